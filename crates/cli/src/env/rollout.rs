//! One episode, played by somebody else's model.

use palimpsest_agent::gates::{NeedleTask, Needles};
use palimpsest_agent::{Call, Difficulty, Episode, Purpose, Reply, generate_episode};
use palimpsest_formats::{Unicode, UnicodeTables};
use palimpsest_grpo::train::{Settings, Task};
use palimpsest_grpo::{AnswerReward, ExitRewards, GateRewards, Grader};
use palimpsest_policies::{self as policies, PolicyName, Prompting, Run, Tools};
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
    /// The chunks that hold evidence, in a needle task.
    evidence: Vec<usize>,
    run: Run,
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
        let started = match setup.task {
            Task::Notes => generate_episode(seed, lang, &setup.difficulty)
                .map(|episode| (PolicyName::Rewrite, episode, Vec::new())),
            Task::Gates => NeedleTask::generate(seed, lang, needles, chunks)
                .map(|task| (PolicyName::Gated, task.episode, task.evidence)),
        };
        let (policy, episode, evidence) = started.map_err(|error| error.to_string())?;
        let settings = policies::Settings {
            prompt: Prompting::Paper,
            ..policies::Settings::new(policy, budget as usize)
        };
        let run = Run::new(std::slice::from_ref(&episode), settings);
        Ok(Self { setup, episode, evidence, run })
    }

    /// What the model is to be shown next: as chat messages, and in parts for a prompt of one's own.
    pub fn observe(&mut self) -> Value {
        let call = self.call();
        let (notes, text) = (self.run.latest_notes(), self.run.unread_text());
        let Some(Call { messages, max_tokens, grammar, purpose }) = call else {
            return json!({ "phase": "done", "notes": notes });
        };
        let is_answering = matches!(purpose, Purpose::Answer(_));
        let is_blind = self.run.settings.policy.profile().is_blind();
        let question = (is_answering || !is_blind).then_some(&self.episode.question);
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
        self.run.resume(call.purpose, reply);
        Ok(())
    }

    pub fn reward(&self) -> Result<Value, String> {
        let answer = self.run.questions.first().and_then(|asked| asked.reply.as_ref());
        let answer =
            answer.ok_or("the rollout has not answered yet; step until its phase is done")?;
        let graded = AnswerReward::new(&self.episode, &answer.text, self.setup.grader);
        let mut reward = match &self.run.scan {
            None => {
                json!({ "reward": graded.total(self.setup.lambda), "current": graded.current, "stale": graded.stale })
            }
            Some(scan) => {
                let turns = Vec::from_iter(scan.trail().iter().map(|passed| passed.gate));
                let rewards = GateRewards::new(
                    graded.current == 1.0,
                    &turns,
                    &self.evidence,
                    self.setup.exit,
                );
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
        self.run.advance(&Tools::default()).ok()?
    }
}
