use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Code, Run, Script};

/// More than the limits on statements, replays and retries allow.
const ENDLESS: usize = 50_000;

/// A script is refused at a place in its text, or else runs to an end at every level, and prints
/// as a script that runs alike.
pub fn scripts(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let script = match Script::parse(&text) {
        Ok(script) => script,
        Err(problems) => {
            assert!(!problems.is_empty());
            assert!(problems.iter().all(|problem| text.get(problem.span.clone()).is_some()));
            return false;
        }
    };
    for (level, retries) in Isolation::ALL.into_iter().zip([false, true, true, false]) {
        let run = finish(Run::new(script.clone(), level).retrying(retries));
        let anomalies = run.verdict().anomalies;
        if level == Isolation::Serializable && !script.names_a_level() {
            assert!(anomalies.iter().all(|found| matches!(found.code, Code::N1 | Code::N3)));
        }
        run.to_psql();
        (0..script.tables().len()).for_each(|table| drop(run.stored_versions(table)));
    }
    let printed = Script::parse(&script.to_string()).expect("a printed script parses");
    let [first, second] =
        [script, printed].map(|script| finish(Run::new(script, Isolation::Snapshot)));
    assert_eq!(first.events(), second.events());
    true
}

fn finish(mut run: Run) -> Run {
    assert!((0..ENDLESS).any(|_| run.advance().is_none()), "the run does not end");
    run
}
