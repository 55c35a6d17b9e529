use palimpsest_agent::{Asked, Reply, Run, Verdict};
use serde::Serialize;

use crate::output::table;

#[derive(Serialize)]
pub struct Item {
    pub question_id: String,
    pub answer: String,
    pub correct: bool,
    pub verdict: &'static str,
    pub notes: String,
    pub prompt_tokens: u64,
    pub generated_tokens: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
}

impl Item {
    pub fn outcome(&self) -> String {
        if self.refused.is_some() { "too long" } else { self.verdict }.to_owned()
    }
}

pub fn items(run: &Run, refused: Option<&str>) -> Vec<Item> {
    let item = |asked: &Asked| {
        let sum = |count: fn(&Reply) -> u32| {
            run.steps
                .iter()
                .map(|step| &step.reply)
                .chain(&asked.reply)
                .map(|reply| u64::from(count(reply)))
                .sum()
        };
        let verdict = asked.verdict().unwrap_or(Verdict::Missing);
        Item {
            question_id: asked.id.clone(),
            answer: asked.reply.as_ref().map_or("", |reply| reply.text.trim()).to_owned(),
            correct: verdict == Verdict::Correct,
            verdict: verdict.name(),
            notes: if run.settings.policy.keeps_notes() {
                run.notes(run.steps.len()).0
            } else {
                &asked.evidence
            }
            .to_owned(),
            prompt_tokens: sum(|reply| reply.prompt_tokens),
            generated_tokens: sum(|reply| reply.generated_tokens),
            refused: refused.filter(|_| asked.reply.is_none()).map(String::from),
        }
    };
    run.questions.iter().map(item).collect()
}

pub fn to_json(items: &[impl Serialize]) -> String {
    serde_json::json!({ "items": items }).to_string()
}

pub fn to_text(items: &[Item]) -> String {
    let line = |item: &Item| {
        [item.question_id.clone(), item.outcome(), item.answer.chars().take(70).collect()]
    };
    let right = items.iter().filter(|item| item.correct).count();
    format!(
        "{}\n\n{right} of {} right",
        table(["question", "verdict", "answer"], items.iter().map(line)),
        items.len()
    )
}
