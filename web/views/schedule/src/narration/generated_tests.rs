//! Each sentence is held against the tables, on generated scripts and on the presets in other orders.

use std::collections::BTreeSet;

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Happening, Outcome, Row, Run, Session, SessionState, Writer};
use palimpsest_text::Language::{English, Korean};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Playback, Scene, Story, narration, presets};

type Check<'a> = &'a dyn Fn(&Run) -> bool;

/// Each is what a reader may be told, and must come up.
const CLAIMS: [&str; 12] = [
    "no row matches",
    "no row is added",
    "has to wait",
    "begins a transaction",
    "already in a transaction",
    "nobody else can see",
    "only a transaction with no isolation",
    "It wrote nothing",
    "Its versions are now",
    "commits by itself",
    "Nothing is written",
    "Nothing that it wrote remains",
];

fn statement(dice: &mut Pcg32) -> String {
    let (id, n) = (dice.random_range(1..4), dice.random_range(1..1000));
    match dice.random_range(0..20) {
        0..4 => format!("select n from t where id = {id}"),
        4..6 => "select sum(n) from t".into(),
        6 => format!("select n from t where id = {id} for update"),
        7..11 => format!("update t set n = {n} where id = {id}"),
        11..14 => format!("update t set n = n + {n} where id = {id}"),
        14 => format!("delete from t where id = {id}"),
        15 => format!("insert into t values ({id}, {n})"),
        16..19 => format!("insert into t values ({id}, {n}) on conflict do nothing"),
        _ => "begin".into(),
    }
}

/// Three sessions of one or two transactions, shuffled together.
fn generated(seed: u64) -> Playback {
    let mut dice = Pcg32::seed_from_u64(seed);
    let mut script = String::from(
        "create table t (id int primary key, n int); insert into t values (1, 0), (2, 0);\n",
    );
    for session in [1, 1, 2, 3].into_iter().skip(dice.random_range(0..2_u32) as usize) {
        let begin = ["begin", "begin", "begin", "begin isolation level repeatable read", ""];
        let begin = *begin.choose(&mut dice).unwrap();
        let count = if begin.is_empty() { 1 } else { dice.random_range(1..4) };
        let mut lines = Vec::from_iter((0..count).map(|_| statement(&mut dice)));
        if !begin.is_empty() {
            lines.insert(0, begin.into());
            lines.push(if dice.random_bool(0.9) { "commit" } else { "rollback" }.into());
        }
        script.extend(lines.iter().map(|line| format!("{line}; -- T{session}\n")));
    }
    let mut playback = Playback::new(Story::read(script.as_bytes(), English).unwrap().into());
    playback.isolation = *Isolation::ALL.choose(&mut dice).unwrap();
    playback.retries = dice.random_bool(0.5);
    shuffle(&mut playback, &mut dice);
    playback
}

fn shuffle(playback: &mut Playback, dice: &mut Pcg32) {
    let mut turns = playback.script(English).turns();
    turns.shuffle(dice);
    playback.reorder(turns, English);
}

fn scene(playback: &Playback, step: usize) -> Scene {
    let mut playback = playback.clone();
    playback.go_to(step, English);
    Scene::new(playback, English)
}

fn told(scene: &Scene) -> String {
    let (sentence, detail) = narration::tell(scene);
    format!("{sentence} {detail}")
}

fn pending(run: &Run, session: Session) -> usize {
    run.stored_versions(0).iter().filter(|it| it.writer == Writer::Pending(session)).count()
}

fn is_true(claim: &str, before: &Run, after: &Run) -> bool {
    let event = after.events().last().unwrap();
    let step = &after.script().steps()[event.step];
    let who = step.session;
    let was_open = before.unfinished().contains(&who);
    let is_unchanged = before.committed_rows(0) == after.committed_rows(0);
    let wrote_nothing = is_unchanged && pending(before, who) == pending(after, who);
    let unisolated = |session: &Session| {
        let own = |at: usize| after.script().steps()[at].session == *session;
        let last = after.events().iter().rfind(|it| own(it.step));
        last.is_some_and(|it| it.isolation == Isolation::None)
    };
    let others = Vec::from_iter(after.unfinished().into_iter().filter(|it| *it != who));
    let sees_it = |other: &Session| before.rows_seen_by(*other, 0) != after.rows_seen_by(*other, 0);
    match claim {
        "no row matches" => wrote_nothing && !step.text.starts_with("insert"),
        "no row is added" => wrote_nothing && step.text.starts_with("insert"),
        "Nothing is written" => wrote_nothing,
        "has to wait" => matches!(after.state(who), SessionState::Waiting(holder) if holder != who),
        "begins a transaction" => !was_open,
        "already in a transaction" => was_open,
        "nobody else can see" => is_unchanged && !others.iter().any(sees_it),
        "only a transaction with no isolation" => {
            is_unchanged && others.iter().filter(|it| sees_it(it)).all(unisolated)
        }
        "It wrote nothing" => is_unchanged && pending(before, who) == 0,
        "Its versions are now" => was_open && pending(after, who) == 0 && has_written(before, who),
        "commits by itself" => after.state(who) == SessionState::Committed,
        _ => is_unchanged && pending(after, who) == 0,
    }
}

/// A row that it added and deleted again leaves no version.
fn has_written(run: &Run, session: Session) -> bool {
    let own = run.transactions().iter().rfind(|it| it.name.session == session).unwrap();
    own.steps.iter().any(|&at| matches!(run.outcome(at), Some(Outcome::Count(1..))))
}

#[test]
fn what_is_said_of_a_step_is_what_the_tables_show() {
    let mut met = BTreeSet::new();
    for seed in 0..150 {
        let playback = generated(seed);
        let mut before = scene(&playback, 0);
        for step in 1..before.length() {
            let after = scene(&playback, step);
            let told = told(&after);
            for claim in CLAIMS.into_iter().filter(|claim| told.contains(claim)) {
                let is_true = is_true(claim, &before.run, &after.run);
                assert!(is_true, "{seed}, step {step}: {told}\n{}", playback.text(English));
                met.insert(claim);
            }
            before = after;
        }
    }
    assert_eq!(met, CLAIMS.into());
}

/// What the committed transactions read and leave, if they run alone in this order.
fn in_turn(run: &Run, order: &[&[usize]]) -> (Vec<Option<Outcome>>, Vec<Row>) {
    let mut script = run.script().setup_statements().join(";\n") + ";\n";
    let steps = order.concat();
    script.extend(steps.iter().map(|&at| format!("{}; -- T1\n", run.script().steps()[at].text)));
    let script = palimpsest_schedule::Script::parse(&(script + "select 1 from t; -- T1")).unwrap();
    let serial = Run::new(script, Isolation::ReadCommitted).finish();
    ((0..steps.len()).map(|at| serial.outcome(at).cloned()).collect(), serial.committed_rows(0))
}

fn has_serial_order<'a>(run: &Run, done: &[&'a [usize]], left: &[&'a [usize]]) -> bool {
    if left.is_empty() {
        let results = done.concat().into_iter().map(|at| run.outcome(at).cloned()).collect();
        return in_turn(run, done) == (results, run.committed_rows(0));
    }
    (0..left.len()).any(|at| {
        has_serial_order(
            run,
            &[done, &[left[at]]].concat(),
            &[&left[..at], &left[at + 1..]].concat(),
        )
    })
}

#[test]
fn an_ending_is_true_of_the_run() {
    let endings = ["same result", "tried again", "still to do", "went on to", "This run shows"];
    let mut met = BTreeSet::new();
    for seed in 0..500 {
        let playback = generated(seed);
        let end = scene(&playback, usize::MAX);
        let (run, told) = (&end.run, told(&end));
        let context =
            format!("{seed} at {:?}: {told}\n{}", run.isolation(), playback.text(English));
        let (committed, others): (Vec<_>, Vec<_>) =
            run.transactions().iter().partition(|it| it.committed);
        if told.contains("is sound") {
            let steps = Vec::from_iter(committed.iter().map(|it| &it.steps[..]));
            assert!(has_serial_order(run, &[], &steps), "{context}");
        }
        let aborted = Vec::from_iter(others.iter().filter(|it| it.failure.is_some()));
        let is_redone = |steps: &[usize]| committed.iter().any(|it| it.steps == steps);
        let named =
            || aborted.iter().filter(|it| told.contains(&format!("{} was", it.name.session)));
        let wrote_since = |session, from: usize| {
            let later = committed.iter().filter(|it| it.name.session == session);
            let mut steps = later.flat_map(|it| &it.steps).filter(|&&at| at > from);
            steps.any(|&at| matches!(run.outcome(at), Some(Outcome::Count(1..))))
        };
        for ending in endings.into_iter().filter(|ending| told.contains(ending)) {
            let is_true = match ending {
                "same result" => aborted.is_empty(),
                "tried again" => {
                    named().count() > 0 && aborted.iter().all(|it| is_redone(&it.steps))
                }
                "still to do" => named().any(|it| !wrote_since(it.name.session, it.steps[0])),
                "went on to" => named().any(|it| wrote_since(it.name.session, it.steps[0])),
                _ => !run.verdict().anomalies.is_empty(),
            };
            assert!(is_true, "{context}");
            met.insert(ending);
        }
        assert!(!narration::tell(&Scene::new(end.playback.clone(), Korean)).0.is_ascii());
    }
    assert_eq!(met, endings.into());
}

#[test]
fn a_storys_own_words_are_true_in_any_order_at_any_level() {
    let cells = |run: &Run, column: usize| {
        Vec::from_iter(run.committed_rows(0).iter().map(|row| row[column].to_string())).join(" ")
    };
    let waited =
        |run: &Run| run.events().iter().any(|it| matches!(it.happening, Happening::Waits(_)));
    let missed = |run: &Run| {
        run.events().iter().any(|it| it.happening == Happening::Ends(Outcome::Count(0)))
    };
    let current = |run: &Run| cells(run, 2).matches("false").count();
    let claims: [(&str, &str, Check); 7] = [
        ("lost-update", "rose by one", &|run| cells(run, 2) == "2"),
        ("double-supersede", "two current prescriptions", &|run| current(run) == 2),
        ("write-skew", "no prescription at all", &|run| current(run) == 0),
        ("duplicate", "stored twice", &|run| run.committed_rows(0).len() == 2),
        ("relative-update", "the count is 3", &|run| cells(run, 2) == "3"),
        ("for-update", "waits for the lock", &|run| waited(run) && cells(run, 2) == "3"),
        ("version-column", "matches no row", &|run| missed(run) && cells(run, 2) == "3"),
    ];
    let mut dice = Pcg32::seed_from_u64(1);
    for (name, words, is_true) in claims {
        let mut times = 0;
        for round in 0..80 {
            let mut playback = Playback::new(presets::named(name));
            (playback.isolation, playback.retries) = (Isolation::ALL[round % 4], round % 8 < 4);
            if round >= 8 {
                shuffle(&mut playback, &mut dice);
            }
            let end = scene(&playback, usize::MAX);
            if told(&end).contains(words) {
                assert!(is_true(&end.run), "{:?}\n{}", playback.isolation, playback.text(English));
                times += 1;
            }
        }
        assert!(times > 0, "{name}");
    }
}

#[test]
fn the_first_rule_is_of_the_level_that_the_script_names() {
    let script = "begin; set transaction isolation level serializable; select * from test; -- T1";
    let playback = Playback::new(Story::read(script.as_bytes(), English).unwrap().into());
    assert!(told(&scene(&playback, 0)).contains("Serializable works"));
}

#[test]
fn a_verdict_from_the_log_is_not_said_to_be_logged_again() {
    let mut playback = Playback::new(presets::named("n1-race"));
    playback.reorder([1, 1, 1, 1, 2, 2, 2, 2].map(Session).into(), English);
    let second = told(&scene(&playback, 7));
    assert!(second.starts_with("T2 seeks a verdict. The log says"), "{second}");
}
