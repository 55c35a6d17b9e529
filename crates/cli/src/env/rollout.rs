//! One episode, played by somebody else's model.

use palimpsest_agent::gates::{self, NeedleTask, Needles, Reader, Scan};
use palimpsest_agent::{
    Call, Difficulty, Episode, Policy, Prompting, Purpose, Reply, Run, generate_episode,
};
use palimpsest_formats::{Unicode, UnicodeTables};
use palimpsest_grpo::train::{Settings, Task};
use palimpsest_grpo::{AnswerReward, ExitRewards, GateRewards, Grader};
use palimpsest_text::Language;
use serde::Deserialize;
use serde_json::{Value, json};

/// The fields of `reset`. They mean what they do for the trainer, but `seed` picks the episode.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    task: Task,
    seed: u32,
    lang: Language,
    budget: u32,
    grader: Grader,
    lambda: f64,
    difficulty: Difficulty,
    exit: ExitRewards,
    needles: Needles,
    chunks: u32,
}

impl Default for Setup {
    fn default() -> Self {
        let Settings {
            task, seed, budget, grader, lambda, difficulty, exit, needles, chunks, ..
        } = Settings::default();
        Self {
            task,
            seed,
            lang: Language::English,
            budget,
            grader,
            lambda,
            difficulty,
            exit,
            needles,
            chunks,
        }
    }
}

pub struct Rollout {
    setup: Setup,
    episode: Episode,
    play: Play,
}

enum Play {
    Notes(Run),
    Gates { scan: Scan, evidence: Vec<usize> },
}

impl Rollout {
    pub fn new(setup: Setup) -> Result<Self, String> {
        let Setup { seed, lang, budget, lambda, exit, needles, chunks, .. } = setup;
        let settings = Settings {
            budget,
            lambda,
            exit,
            chunks,
            difficulty: setup.difficulty.clone(),
            ..Settings::default()
        };
        settings.check().map_err(|error| error.to_string())?;
        let budget = budget as usize;
        let started = match setup.task {
            Task::Notes => generate_episode(seed, lang, &setup.difficulty).map(|episode| {
                let settings = palimpsest_agent::Settings {
                    prompt: Prompting::Paper,
                    ..palimpsest_agent::Settings::new(Policy::Rewrite, budget)
                };
                (Play::Notes(Run::new(std::slice::from_ref(&episode), settings)), episode)
            }),
            Task::Gates => NeedleTask::generate(seed, lang, needles, chunks).map(
                |NeedleTask { episode, evidence, .. }| {
                    let scan = Scan::new(
                        &episode,
                        gates::Settings { reader: Reader::Gated, exit: true, budget },
                    );
                    (Play::Gates { scan, evidence }, episode)
                },
            ),
        };
        let (play, episode) = started.map_err(|error| error.to_string())?;
        Ok(Self { setup, episode, play })
    }

    /// What the model is to be shown next: as chat messages, and in parts for a prompt of one's own.
    pub fn observe(&mut self) -> Value {
        let call = self.call();
        let (notes, text) = match &self.play {
            Play::Notes(run) => (
                run.notes(run.steps.len()).0,
                run.chats.get(run.steps.len()).map(palimpsest_agent::transcript),
            ),
            Play::Gates { scan, .. } => (scan.memory(), scan.unread().map(String::from)),
        };
        let Some(Call { messages, max_tokens, grammar, purpose }) = call else {
            return json!({ "phase": "done", "notes": notes });
        };
        let is_answering = matches!(purpose, Purpose::Answer(_));
        let question =
            (is_answering || self.setup.task == Task::Gates).then_some(&self.episode.question);
        json!({
            "phase": if is_answering { "answer" } else { "read" },
            "notes": notes,
            "text": text,
            "question": question,
            "messages": messages,
            "max_tokens": max_tokens,
            "grammar": grammar,
        })
    }

    pub fn step(&mut self, text: String) -> Result<(), String> {
        let call = self.call().ok_or("the rollout is done; ask for its reward")?;
        let reply = Reply { text: UnicodeTables.nfc(&text), ..Reply::default() };
        match &mut self.play {
            Play::Notes(run) => run.resume(call.purpose, reply),
            Play::Gates { scan, .. } => scan.resume(reply),
        }
        Ok(())
    }

    pub fn reward(&self) -> Result<Value, String> {
        let answer = match &self.play {
            Play::Notes(run) => run.questions.first().and_then(|asked| asked.reply.as_ref()),
            Play::Gates { scan, .. } => scan.answer.as_ref(),
        };
        let answer =
            answer.ok_or("the rollout has not answered yet; step until its phase is done")?;
        let graded = AnswerReward::new(&self.episode, &answer.text, self.setup.grader);
        let mut reward = match &self.play {
            Play::Notes(_) => {
                json!({ "reward": graded.total(self.setup.lambda), "current": graded.current, "stale": graded.stale })
            }
            Play::Gates { scan, evidence } => {
                let turns = Vec::from_iter(scan.trail().iter().map(|passed| passed.gate));
                let rewards =
                    GateRewards::new(graded.current == 1.0, &turns, evidence, self.setup.exit);
                let GateRewards { outcome, exit, format, updates } = &rewards;
                json!({ "reward": rewards.trajectory().reward, "outcome": outcome, "exit": exit, "format": format, "updates": updates })
            }
        };
        reward["verdict"] = graded.verdict.name().into();
        reward["gold"] = self.episode.answer.as_str().into();
        Ok(reward)
    }

    /// No call is too long for an endless context.
    fn call(&mut self) -> Option<Call> {
        match &mut self.play {
            Play::Notes(run) => run.next(usize::MAX).ok()?,
            Play::Gates { scan, .. } => scan.next(usize::MAX).ok()?,
        }
    }
}
