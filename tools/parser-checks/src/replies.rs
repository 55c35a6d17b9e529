//! What a model says, and the files that record it.

use palimpsest_agent::gates::{self, Output, Reader, Scan};
use palimpsest_agent::{Chat, Episode, Reply, Turn, explain_strict, grade_supersede};
use palimpsest_policies::{PolicyName, Run, Settings, Tools};

const BUDGET: usize = 120;
/// More calls than any input of a few kilobytes needs.
const ENDLESS: usize = 5000;

/// The lines are a question, its gold, a stale value and then the answer. Both graders give a verdict.
pub fn answers(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let [question, gold, stale, answer] = Vec::from_iter(text.splitn(4, '\n'))[..] else {
        return false;
    };
    explain_strict(question, gold, &[stale.to_owned()], answer);
    grade_supersede(gold, &[stale.to_owned()], answer);
    true
}

/// Tags that parse are written back the same, and no reply takes the memory past its budget.
pub fn gates(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    for reader in Reader::ALL {
        let settings = gates::Settings { reader, exit: true, budget: BUDGET };
        let mut scan = Scan::new(&episode(&[&text, "More."], "Why?"), settings);
        while let Ok(Some(_)) = scan.next(900) {
            scan.resume(reply(&text));
            assert!(scan.memory().chars().count() <= BUDGET);
        }
    }
    let Some(output) = Output::parse(&text) else { return false };
    assert_eq!(Output::parse(&output.to_string()), Some(output));
    true
}

/// The lines are a question, what the model replies, the reader's edit of the notes, and then one
/// conversation each. Whatever they say, the ledger and recall finish within the budget.
pub fn ledger(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let [question, answer, edit, ref said @ ..] = Vec::from_iter(text.lines().take(12))[..] else {
        return false;
    };
    for policy in [PolicyName::Ledger, PolicyName::Recall] {
        let mut run = Run::new(&[episode(said, question)], Settings::new(policy, BUDGET));
        play(&mut run, answer, usize::MAX);
        run.edit(0, &edit.replace('|', "\n"));
        play(&mut run, answer, usize::MAX);
        assert!(run.is_finished());
        assert!(run.steps.iter().all(|step| step.reply.text.chars().count() <= BUDGET));
    }
    true
}

/// A run that passes its check can be shown and carried on, and then still passes.
pub fn runs(bytes: &[u8]) -> bool {
    let run = serde_json::from_slice::<Run>(bytes).ok();
    let Some(mut run) = run.filter(|run| run.check().is_ok()) else { return false };
    _ = (run.work_left(), run.right());
    run.questions.iter().for_each(|asked| drop(run.trace(asked)));
    play(&mut run, "city: York", 700);
    assert_eq!(run.check(), Ok(()));
    true
}

fn play(run: &mut Run, text: &str, context: usize) {
    for _ in 0..ENDLESS {
        let Ok(Some(call)) = run.advance(&Tools { context, ..Tools::default() }) else { return };
        run.resume(call.purpose, reply(text));
    }
    panic!("the run does not end");
}

/// With the largest counts that a server could claim.
fn reply(text: &str) -> Reply {
    Reply { text: text.into(), prompt_tokens: u32::MAX, generated_tokens: u32::MAX }
}

fn episode(said: &[&str], question: &str) -> Episode {
    let chat = |(text, month): (&&str, usize)| Chat {
        date: format!("2024-{month:02}-01"),
        turns: vec![Turn::User((*text).into())],
        ..Chat::default()
    };
    let chats = said.iter().zip(1..).map(chat).collect();
    Episode { chats, question: question.into(), ..Episode::default() }
}
