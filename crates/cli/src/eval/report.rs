//! What `eval` says while it works, and at the end.

use std::collections::BTreeMap;

use palimpsest_agent::gates::{Gate, NeedleTask, Scan};
use palimpsest_agent::{Episode, Purpose, Reply, Verdict};
use palimpsest_completion::Cause;
use palimpsest_policies::{Asked, Run};
use serde::Serialize;

use super::driver::Unanswered;
use crate::output::table;

#[derive(Default)]
pub struct Report {
    items: Vec<Item>,
}

#[derive(Serialize)]
struct Item {
    question_id: String,
    answer: String,
    /// `None` if it is not scored.
    correct: Option<bool>,
    verdict: &'static str,
    notes: String,
    /// A message that `recall` did not show, and that may be the right one.
    #[serde(skip_serializing_if = "String::is_empty")]
    rival: String,
    prompt_tokens: u64,
    generated_tokens: u64,
    /// Why it is not scored, in a word.
    #[serde(skip_serializing_if = "Option::is_none")]
    unscored: Option<&'static str>,
    /// Why it has no answer, in a sentence.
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

impl Report {
    /// `episode` is the run's first.
    pub fn add(&mut self, run: &Run, episode: &Episode, unanswered: &Unanswered) {
        let scanned = |scan: &Scan| Scanned {
            chunks: scan.chunks.len(),
            gates: scan.trail().iter().map(|passed| passed.gate).collect(),
            right_gates: NeedleTask::recover(episode).map(|task| scan.right_gates(&task)),
        };
        let keeps_notes = run.settings.policy.profile().keeps_notes();
        let item = |(at, asked): (usize, &Asked)| {
            let sum = |count: fn(&Reply) -> u32| {
                run.replies_while_reading().chain(&asked.reply).map(|it| u64::from(count(it))).sum()
            };
            let failure = unanswered.get(&at);
            let verdict = asked.verdict().filter(|_| failure.is_none());
            let unscored = match failure.map(|failure| failure.cause) {
                None => verdict.is_none().then_some("no-gold"),
                Some(Cause::PromptCut(_)) => Some("prompt-cut"),
                Some(Cause::ReplyCut) => Some("reply-cut"),
                Some(Cause::Filtered) => Some("filtered"),
                Some(_) => Some("too-long"),
            };
            Item {
                question_id: asked.id.clone(),
                answer: asked.reply.as_ref().map_or("", |reply| reply.text.trim()).to_owned(),
                correct: verdict.map(|verdict| verdict == Verdict::Correct),
                verdict: verdict.map_or("unscored", Verdict::name),
                notes: if keeps_notes { run.latest_notes() } else { &asked.evidence }.to_owned(),
                rival: asked.rival.clone(),
                prompt_tokens: sum(|reply| reply.prompt_tokens),
                generated_tokens: sum(|reply| reply.generated_tokens),
                unscored,
                refused: failure.map(|failure| failure.words.clone()),
                scanned: run.scan.as_ref().map(scanned),
            }
        };
        self.items.extend(run.questions.iter().enumerate().map(item));
    }

    /// What the score leaves out, if anything.
    pub fn shortfall(&self) -> Option<String> {
        let mut counts = BTreeMap::new();
        for why in self.items.iter().filter_map(|item| item.unscored) {
            *counts.entry(why).or_insert(0) += 1;
        }
        let (unscored, all) = (counts.values().sum::<usize>(), self.items.len());
        let causes = Vec::from_iter(counts.iter().map(|(why, count)| format!("{count} {why}")));
        (unscored > 0).then(|| format!("{unscored} of {all} not scored: {}", causes.join(", ")))
    }

    /// How many are right, and how many are scored.
    fn score(&self) -> (usize, usize) {
        let marks = self.items.iter().filter_map(|item| item.correct);
        (marks.clone().filter(|&is_right| is_right).count(), marks.count())
    }

    pub fn to_json(&self) -> String {
        let (right, scored) = self.score();
        serde_json::json!({ "items": self.items, "right": right, "scored": scored }).to_string()
    }

    pub fn to_text(&self) -> String {
        let items = &self.items;
        let outcome = |item: &Item| String::from(item.unscored.unwrap_or(item.verdict));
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
        let summary = match (self.score(), self.shortfall()) {
            ((_, 0), Some(shortfall)) => shortfall,
            ((right, scored), Some(shortfall)) => format!("{right} of {scored} right; {shortfall}"),
            ((right, scored), None) => format!("{right} of {scored} right"),
        };
        format!("{table}\n\n{summary}")
    }
}
