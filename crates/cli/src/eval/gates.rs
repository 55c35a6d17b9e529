//! `palimpsest eval --policy recurrent|gated`. These know the question, so each episode is read on its own.

use std::path::Path;

use palimpsest_agent::gates::{Gate, NeedleTask, Reader, Scan, Settings};
use palimpsest_agent::{Episode, Policy, Verdict};
use serde::{Deserialize, Serialize};

use super::server::{Failure, Server};
use super::{Args, checkpoint, give_up, report};
use crate::Refusal;
use crate::output::{printable, table};

/// What `--policy` names.
#[derive(Clone, Copy)]
pub enum Named {
    Notes(Policy),
    Gates(Reader),
}

impl Named {
    pub fn parse(name: &str) -> Result<Self, String> {
        let all = || Policy::ALL.map(Self::Notes).into_iter().chain(Reader::ALL.map(Self::Gates));
        let expected =
            || format!("expected one of {}", Vec::from_iter(all().map(Self::name)).join(", "));
        all().find(|named| named.name() == name).ok_or_else(expected)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Notes(policy) => policy.name(),
            Self::Gates(reader) => reader.name(),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kept {
    model: String,
    scan: Scan,
}

#[derive(Serialize)]
struct Item {
    #[serde(flatten)]
    graded: report::Item,
    chunks: usize,
    /// One for each chunk that was read.
    gates: Vec<Gate>,
    /// Known only for needle tasks.
    #[serde(skip_serializing_if = "Option::is_none")]
    right_gates: Option<usize>,
}

pub fn run(
    args: &Args,
    reader: Reader,
    episodes: &[Episode],
    server: &Server,
    json: bool,
) -> Result<String, Refusal> {
    let settings = Settings {
        reader,
        exit: reader == Reader::Gated && !args.no_exit,
        budget: args.budget as usize,
    };
    let mut items = Vec::new();
    for (number, episode) in (1..).zip(episodes) {
        let file = args.runs.as_ref().map(|folder| checkpoint::path(folder, number, &episode.id));
        let fresh = Kept { model: args.model.clone(), scan: Scan::new(episode, settings) };
        let mut kept = match &file {
            Some(file) => resume(file, fresh)?,
            None => fresh,
        };
        let label = format!("[{number}/{}] {}", episodes.len(), printable(&episode.id));
        let refused = finish(&mut kept, server, args, &label, file.as_deref())?;
        items.push(item(episode, &kept.scan, refused));
    }
    Ok(if json { report::to_json(&items) } else { to_text(&items) })
}

fn resume(file: &Path, fresh: Kept) -> Result<Kept, Refusal> {
    match checkpoint::read::<Kept>(file)? {
        None => Ok(fresh),
        Some(kept) if kept.model == fresh.model && kept.scan.is_attempt_at(&fresh.scan) => Ok(kept),
        Some(_) => Err(Refusal::at(file, 1, checkpoint::ANOTHER_RUN)),
    }
}

/// Returns why it had to be left unfinished, if it was too long for the model.
fn finish(
    kept: &mut Kept,
    server: &Server,
    args: &Args,
    label: &str,
    file: Option<&Path>,
) -> Result<Option<String>, Refusal> {
    let (mut context, mut servers_word) = (args.context.unwrap_or(usize::MAX), None);
    loop {
        let call = match kept.scan.next(context) {
            Ok(Some(call)) => call,
            Ok(None) => return Ok(None),
            Err(too_long) => {
                let why = servers_word.unwrap_or(too_long.to_string());
                eprintln!("{label}: refused as too long: {}", printable(&why));
                return Ok(Some(why));
            }
        };
        match kept.scan.unread() {
            Some(_) => eprintln!(
                "{label}: chunk {} of {}",
                kept.scan.turns.len() + 1,
                kept.scan.chunks.len()
            ),
            None => eprintln!("{label}: the question"),
        }
        match server.complete(&call) {
            Ok(reply) => kept.scan.resume(reply),
            // Most of a call is not the chunk, so the guess comes down gently.
            Err(Failure::TooLong(why)) => {
                (context, servers_word) = (call.tokens() * 9 / 10, Some(why))
            }
            Err(Failure::Other(why)) => return Err(give_up(server, args, &why)),
        }
        file.map_or(Ok(()), |file| checkpoint::save(file, kept))?;
    }
}

fn item(episode: &Episode, scan: &Scan, refused: Option<String>) -> Item {
    let verdict = scan.verdict(episode).unwrap_or(Verdict::Missing);
    let (prompt_tokens, generated_tokens) = scan.tokens();
    let graded = report::Item {
        question_id: episode.id.clone(),
        answer: scan.answer.as_ref().map_or("", |reply| reply.text.trim()).to_owned(),
        correct: verdict == Verdict::Correct,
        verdict: verdict.name(),
        notes: scan.memory().to_owned(),
        prompt_tokens,
        generated_tokens,
        refused,
    };
    Item {
        graded,
        chunks: scan.chunks.len(),
        gates: scan.trail().iter().map(|passed| passed.gate).collect(),
        right_gates: NeedleTask::recover(episode).map(|task| scan.right_gates(&task)),
    }
}

fn to_text(items: &[Item]) -> String {
    let line = |item: &Item| {
        [
            item.graded.question_id.clone(),
            item.graded.outcome(),
            format!("{} of {}", item.gates.len(), item.chunks),
            item.right_gates.map_or("-".into(), |right| right.to_string()),
            (item.graded.prompt_tokens + item.graded.generated_tokens).to_string(),
            item.graded.answer.chars().take(60).collect(),
        ]
    };
    let header = ["question", "verdict", "chunks read", "right gates", "tokens", "answer"];
    let right = items.iter().filter(|item| item.graded.correct).count();
    format!("{}\n\n{right} of {} right", table(header, items.iter().map(line)), items.len())
}
