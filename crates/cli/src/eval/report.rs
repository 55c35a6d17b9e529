//! What `eval` says while it works, and at the end.

use palimpsest_agent::gates::{Gate, NeedleTask, Scan};
use palimpsest_agent::{Episode, Purpose, Reply, Verdict};
use palimpsest_policies::{Asked, Run};
use serde::Serialize;

use crate::output::table;

#[derive(Serialize)]
pub struct Item {
    question_id: String,
    answer: String,
    correct: bool,
    verdict: &'static str,
    notes: String,
    prompt_tokens: u64,
    generated_tokens: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
    #[serde(flatten)]
    scanned: Option<Scanned>,
}

/// What more there is to say of a run that read a chunk at a time.
#[derive(Serialize)]
struct Scanned {
    chunks: usize,
    /// One for each chunk that was read.
    gates: Vec<Gate>,
    /// Known only for needle tasks.
    #[serde(skip_serializing_if = "Option::is_none")]
    right_gates: Option<usize>,
}

pub fn progress(run: &Run, purpose: Purpose) -> String {
    match (purpose, &run.scan) {
        (Purpose::Answer(at), _) => format!("question {} of {}", at + 1, run.questions.len()),
        (_, Some(scan)) => format!("chunk {} of {}", scan.turns.len() + 1, scan.chunks.len()),
        (Purpose::Notes { chat, .. } | Purpose::Line(chat), None) => {
            format!("conversation {} of {}", chat + 1, run.chats.len())
        }
    }
}

/// `episode` is the run's first.
pub fn items(run: &Run, episode: &Episode, refused: Option<&str>) -> Vec<Item> {
    let scanned = |scan: &Scan| Scanned {
        chunks: scan.chunks.len(),
        gates: scan.trail().iter().map(|passed| passed.gate).collect(),
        right_gates: NeedleTask::recover(episode).map(|task| scan.right_gates(&task)),
    };
    let keeps_notes = run.settings.policy.profile().keeps_notes();
    let item = |asked: &Asked| {
        let sum = |count: fn(&Reply) -> u32| {
            run.replies_while_reading().chain(&asked.reply).map(|it| u64::from(count(it))).sum()
        };
        let verdict = asked.verdict().unwrap_or(Verdict::Missing);
        Item {
            question_id: asked.id.clone(),
            answer: asked.reply.as_ref().map_or("", |reply| reply.text.trim()).to_owned(),
            correct: verdict == Verdict::Correct,
            verdict: verdict.name(),
            notes: if keeps_notes { run.latest_notes() } else { &asked.evidence }.to_owned(),
            prompt_tokens: sum(|reply| reply.prompt_tokens),
            generated_tokens: sum(|reply| reply.generated_tokens),
            refused: refused.filter(|_| asked.reply.is_none()).map(String::from),
            scanned: run.scan.as_ref().map(scanned),
        }
    };
    run.questions.iter().map(item).collect()
}

pub fn to_json(items: &[Item]) -> String {
    serde_json::json!({ "items": items }).to_string()
}

pub fn to_text(items: &[Item]) -> String {
    let outcome =
        |item: &Item| String::from(if item.refused.is_some() { "too long" } else { item.verdict });
    let answer = |item: &Item, most| String::from_iter(item.answer.chars().take(most));
    let plain = |item: &Item| [item.question_id.clone(), outcome(item), answer(item, 70)];
    let with_gates = |item: &Item| {
        let Scanned { chunks, gates, right_gates } = item.scanned.as_ref()?;
        Some([
            item.question_id.clone(),
            outcome(item),
            format!("{} of {chunks}", gates.len()),
            right_gates.map_or("-".into(), |right| right.to_string()),
            (item.prompt_tokens + item.generated_tokens).to_string(),
            answer(item, 60),
        ])
    };
    let table = if items.iter().any(|item| item.scanned.is_some()) {
        let header = ["question", "verdict", "chunks read", "right gates", "tokens", "answer"];
        table(header, items.iter().filter_map(with_gates))
    } else {
        table(["question", "verdict", "answer"], items.iter().map(plain))
    };
    let right = items.iter().filter(|item| item.correct).count();
    format!("{table}\n\n{right} of {} right", items.len())
}
