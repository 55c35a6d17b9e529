//! One episode. The policy is given its text; only the scoring here reads its labels.

use palimpsest_agent::gates::NeedleTask;
use palimpsest_agent::{Episode, Verdict, generate_episode};
use palimpsest_text::Language;

use super::policy::{Actor, Policy, Tape};
use super::record::{Exam, Play, Rollout, Sampled};
use super::text::Text;
use super::{Settings, Task, gates, notes};
use crate::{AnswerReward, Gate, GateRewards, Group, Trajectory, mixed_terms};

const ANSWERS_REMEMBERED: usize = 16;

pub struct Case {
    text: Text,
    episode: Episode,
    evidence: Vec<usize>,
    /// Grading costs more than playing, and a policy soon repeats itself.
    graded: Vec<(String, AnswerReward)>,
}

impl Case {
    /// `settings` must have passed their check.
    pub fn new(seed: u32, language: Language, settings: &Settings, is_harder: bool) -> Self {
        let difficulty =
            settings.harder.as_ref().filter(|_| is_harder).unwrap_or(&settings.difficulty);
        let generated = match settings.task {
            Task::Notes => {
                generate_episode(seed, language, difficulty).map(|episode| (episode, Vec::new()))
            }
            Task::Gates => NeedleTask::generate(seed, language, settings.needles, settings.chunks)
                .map(|task| (task.episode, task.evidence)),
        };
        let (mut episode, evidence) = generated.expect("the settings were checked");
        let text = Text::new(&std::mem::take(&mut episode.chats), &episode.question);
        Self { text, episode, evidence, graded: Vec::new() }
    }

    /// A rollout for each seed, with its advantages and its tape.
    pub fn sample(
        &mut self,
        policy: &Policy,
        settings: &Settings,
        seeds: &[u64],
    ) -> (Sampled, Vec<Tape>) {
        let (mut rollouts, mut tapes, mut trajectories) = (Vec::new(), Vec::new(), Vec::new());
        for &seed in seeds {
            let mut actor = Actor::new(policy, seed);
            let (answer, gates) = match settings.task {
                Task::Notes => (
                    notes::play(&mut actor, &self.text, settings.budget as usize, None),
                    Vec::new(),
                ),
                Task::Gates => {
                    let reading =
                        gates::play(&mut actor, &self.text, settings.budget as usize, true, None);
                    (reading.answer, reading.turns)
                }
            };
            let graded = self.grade(&answer, settings);
            let trajectory = self.trajectory(graded, &gates, settings);
            let reward = trajectory.reward;
            rollouts.push(Rollout {
                answer,
                verdict: graded.verdict,
                reward,
                advantages: Vec::new(),
                gates,
            });
            tapes.push(actor.tape);
            trajectories.push(trajectory);
        }
        let advantages: Vec<Vec<f64>> = match settings.task {
            Task::Notes => {
                let group = Group(rollouts.iter().map(|rollout| rollout.reward).collect());
                group
                    .advantages(settings.variant)
                    .into_iter()
                    .map(|advantage| vec![advantage])
                    .collect()
            }
            Task::Gates => {
                let terms = mixed_terms(&trajectories, settings.alpha);
                terms
                    .iter()
                    .map(|turns| turns.iter().map(|terms| terms.advantage).collect())
                    .collect()
            }
        };
        rollouts
            .iter_mut()
            .zip(advantages)
            .for_each(|(rollout, advantages)| rollout.advantages = advantages);
        let (question, gold) = (self.episode.question.clone(), self.episode.answer.clone());
        (Sampled { question, gold, evidence: self.evidence.clone(), rollouts }, tapes)
    }

    /// Adds one rollout's results to the totals.
    pub fn examine(
        &mut self,
        policy: &Policy,
        settings: &Settings,
        seed: u64,
        totals: &mut Totals,
    ) {
        let (budget, actor) = (settings.budget as usize, || Actor::new(policy, seed));
        let (answer, gates) = match settings.task {
            Task::Notes => (notes::play(&mut actor(), &self.text, budget, None), Vec::new()),
            Task::Gates => {
                // One seed makes the same choices both times, up to the exit.
                let [reading, whole] = [true, false]
                    .map(|exits| gates::play(&mut actor(), &self.text, budget, exits, None));
                let updates =
                    GateRewards::new(false, &whole.turns, &self.evidence, settings.exit).updates;
                totals.right_gates += updates.iter().filter(|&&reward| reward > 0.0).count();
                totals.gates += updates.len();
                totals.tokens_with_exit += reading.tokens;
                totals.tokens_without += whole.tokens;
                (reading.answer, reading.turns)
            }
        };
        let graded = self.grade(&answer, settings);
        totals.episodes += 1;
        totals.reward += self.trajectory(graded, &gates, settings).reward;
        totals.correct += usize::from(graded.verdict == Verdict::Correct);
        totals.hedged += usize::from(graded.verdict == Verdict::Hedged);
        totals.stale += usize::from(graded.verdict == Verdict::Stale || graded.stale < 0.0);
    }

    pub fn play(&mut self, policy: &Policy, settings: &Settings, seed: u64) -> Play {
        let (mut actor, mut moves, budget) =
            (Actor::new(policy, seed), Vec::new(), settings.budget as usize);
        let answer = match settings.task {
            Task::Notes => notes::play(&mut actor, &self.text, budget, Some(&mut moves)),
            Task::Gates => {
                gates::play(&mut actor, &self.text, budget, true, Some(&mut moves)).answer
            }
        };
        let verdict = self.grade(&answer, settings).verdict;
        Play {
            question: self.episode.question.clone(),
            gold: self.episode.answer.clone(),
            moves,
            answer,
            verdict,
        }
    }

    /// With notes, the reward is all there is to it.
    fn trajectory(&self, graded: AnswerReward, gates: &[Gate], settings: &Settings) -> Trajectory {
        match settings.task {
            Task::Notes => {
                Trajectory { reward: graded.total(settings.lambda), updates: Vec::new() }
            }
            Task::Gates => {
                GateRewards::new(graded.current == 1.0, gates, &self.evidence, settings.exit)
                    .trajectory()
            }
        }
    }

    fn grade(&mut self, answer: &str, settings: &Settings) -> AnswerReward {
        if let Some((_, graded)) = self.graded.iter().find(|(known, _)| known == answer) {
            return *graded;
        }
        if self.graded.len() == ANSWERS_REMEMBERED {
            self.graded.remove(0);
        }
        let graded = AnswerReward::new(&self.episode, answer, settings.grader);
        self.graded.push((answer.to_owned(), graded));
        graded
    }
}

/// An exam in progress.
#[derive(Default)]
pub struct Totals {
    pub episodes: usize,
    reward: f64,
    correct: usize,
    stale: usize,
    hedged: usize,
    gates: usize,
    right_gates: usize,
    tokens_with_exit: usize,
    tokens_without: usize,
}

impl Totals {
    pub fn exam(&self, step: usize, harder: bool) -> Exam {
        let share = |part: f64, whole: usize| part / whole.max(1) as f64;
        Exam {
            step,
            harder,
            reward: share(self.reward, self.episodes),
            accuracy: share(self.correct as f64, self.episodes),
            stale: share(self.stale as f64, self.episodes),
            hedged: share(self.hedged as f64, self.episodes),
            gate_accuracy: share(self.right_gates as f64, self.gates),
            tokens_saved: share(
                self.tokens_without as f64 - self.tokens_with_exit as f64,
                self.tokens_without,
            ),
        }
    }
}
