//! One episode, played by somebody else's model.

use palimpsest_agent::gates::{NeedleTask, Needles, Oracle};
use palimpsest_agent::{Call, Difficulty, Episode, Purpose, Reply, generate_episode};
use palimpsest_chats::Contents;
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
    /// For notes.
    policy: PolicyName,
    prompt: Prompting,
    /// For notes: one in LongMemEval's format, in place of a generated one.
    episode: Option<Value>,
    /// For gates: whether each observation has the right reply.
    oracle: bool,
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
            policy: PolicyName::Rewrite,
            prompt: Prompting::Paper,
            episode: None,
            oracle: false,
        }
    }
}

impl Setup {
    fn check(&self) -> Result<(), String> {
        let Self { budget, lambda, exit, chunks, .. } = *self;
        let difficulty = self.difficulty.clone();
        let settings = Settings { budget, lambda, exit, chunks, difficulty, ..Settings::default() };
        settings.check().map_err(|error| error.to_string())?;
        let is_own = self.episode.is_some() || self.policy != PolicyName::Rewrite;
        match self.task {
            Task::Notes if self.oracle => Err("only the task gates has an oracle".into()),
            Task::Notes if !self.policy.profile().is_blind() => {
                Err("for a policy that reads in chunks, set task to gates".into())
            }
            Task::Gates if is_own => Err("only the task notes takes a policy or an episode".into()),
            _ => Ok(()),
        }
    }

    fn episode(&self) -> Result<Episode, String> {
        let Some(given) = &self.episode else {
            return generate_episode(self.seed, self.lang, &self.difficulty)
                .map_err(|error| error.to_string());
        };
        match palimpsest_chats::read(json!([given]).to_string().as_bytes(), &UnicodeTables) {
            Ok(Contents::Episodes(mut read)) if read.len() == 1 && !read[0].answer.is_empty() => {
                Ok(read.remove(0))
            }
            Ok(_) => Err("episode: expected one in LongMemEval's format, with its answer".into()),
            Err(problem) => Err(format!("episode: {}", problem.cause)),
        }
    }
}

pub struct Rollout {
    setup: Setup,
    episode: Episode,
    needles: Option<NeedleTask>,
    run: Run,
}

impl Rollout {
    pub fn new(setup: Setup) -> Result<Self, String> {
        setup.check()?;
        let (policy, episode, needles) = match setup.task {
            Task::Notes => (setup.policy, setup.episode()?, None),
            Task::Gates => {
                let task =
                    NeedleTask::generate(setup.seed, setup.lang, setup.needles, setup.chunks)
                        .map_err(|error| error.to_string())?;
                (PolicyName::Gated, task.episode.clone(), Some(task))
            }
        };
        let settings = policies::Settings {
            prompt: setup.prompt,
            ..policies::Settings::new(policy, setup.budget as usize)
        };
        let run = Run::new(std::slice::from_ref(&episode), settings);
        Ok(Self { setup, episode, needles, run })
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
        let mut observation = json!({
            "phase": if is_answering { "answer" } else { "read" },
            "notes": notes,
            "text": text,
            "question": question,
            "messages": messages,
            "max_tokens": max_tokens,
            "grammar": grammar,
        });
        if let (true, Some(task), Some(scan)) = (self.setup.oracle, &self.needles, &self.run.scan) {
            let oracle = Oracle { has_foresight: true, notes_filler: false };
            observation["oracle"] = oracle.reply(task, scan).into();
        }
        observation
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
        let mut reward = match self.run.scan.as_ref().zip(self.needles.as_ref()) {
            None => {
                json!({ "reward": graded.total(self.setup.lambda), "current": graded.current, "stale": graded.stale })
            }
            Some((scan, task)) => {
                let turns = Vec::from_iter(scan.trail().iter().map(|passed| passed.gate));
                let rewards = GateRewards::new(
                    graded.current == 1.0,
                    &turns,
                    &task.evidence,
                    self.setup.exit,
                );
                let GateRewards { outcome, exit, format, updates } = &rewards;
                json!({ "reward": rewards.trajectory().reward, "outcome": outcome, "exit": exit, "format": format, "updates": updates })
            }
        };
        reward["verdict"] = graded.verdict.name().into();
        reward["question"] = self.episode.question.as_str().into();
        reward["gold"] = self.episode.answer.as_str().into();
        Ok(reward)
    }

    /// No call is too long for an endless context.
    fn call(&mut self) -> Option<Call> {
        self.run.advance(&Tools::default()).ok()?
    }
}
