//! Takes one run as far as the server lets it go.

use std::collections::BTreeMap;

use palimpsest_agent::{Purpose, Reply};
use palimpsest_completion::{Cause, Prompt};
use palimpsest_policies::{Run, Tools};

use super::checkpoint::Checkpoint;
use super::report;
use super::server::{Failure, Server};
use crate::Refusal;
use crate::output::say;

/// Why questions have no answer, by their places in the run.
pub type Unanswered = BTreeMap<usize, Failure>;

pub struct Driver<'a> {
    pub server: &'a mut Server,
    pub tools: &'a mut Tools,
    /// From `--context`.
    pub context: Option<usize>,
    pub checkpoint: Option<Checkpoint>,
    pub label: String,
}

impl Driver<'_> {
    /// A fault of one prompt costs only the questions that depend on it. Any other ends the command.
    pub fn finish(&mut self, run: &mut Run) -> Result<Unanswered, Refusal> {
        let (mut unanswered, mut last_failure) = (Unanswered::new(), None);
        self.tools.context = run.context.or(self.context).unwrap_or(usize::MAX);
        loop {
            self.tools.now = now();
            let call = match run.advance(self.tools) {
                Ok(Some(call)) => call,
                Ok(None) => break,
                Err(too_long) => {
                    let ours = || Failure { cause: Cause::TooLong, words: too_long.to_string() };
                    let failure = last_failure.take().unwrap_or_else(ours);
                    if self.give_up(run, failure, &mut unanswered) { continue } else { break }
                }
            };
            say(format_args!("{}: {}", self.label, report::progress(run, call.purpose)));
            let prompt = Prompt::of(&call, run.settings.used_of(call.purpose));
            match self.server.complete(prompt, &self.label) {
                Ok(reply) => {
                    // Kept only once it has worked, so that a server that has since grown is asked again.
                    if last_failure.take().is_some() {
                        run.context = Some(self.tools.context);
                    }
                    run.resume(call.purpose, reply);
                    self.save(run, &unanswered)?;
                }
                Err(failure) if failure.cause.is_lack_of_room() && !run.has_read_all() => {
                    say(format_args!("{}: that does not fit, so it is read in parts", self.label));
                    self.tools.context = run.context_after_refusal(&call);
                    last_failure = Some(failure);
                }
                Err(failure)
                    if failure.cause.is_lack_of_room() || failure.cause == Cause::Filtered =>
                {
                    if !self.give_up(run, failure, &mut unanswered) {
                        break;
                    }
                }
                Err(failure) => return Err(self.stop(&failure)),
            }
        }
        // A ledger or recall may have got on without a call.
        if run.is_finished() {
            self.save(run, &unanswered)?;
        }
        Ok(unanswered)
    }

    /// Leaves the next question unanswered, or all of them if the reading is what failed. Says whether
    /// the run can go on.
    fn give_up(&self, run: &mut Run, failure: Failure, unanswered: &mut Unanswered) -> bool {
        say(format_args!("{}: not scored: {}", self.label, failure.words));
        let mut open = (0..run.questions.len()).filter(|&at| run.questions[at].reply.is_none());
        if !run.has_read_all() || run.scan.is_some() {
            unanswered.extend(open.map(|at| (at, failure.clone())));
            return false;
        }
        let Some(at) = open.next() else { return false };
        // The policy passes over a question only if it has a reply. This one is never saved or scored.
        run.resume(Purpose::Answer(at), Reply::default());
        unanswered.insert(at, failure);
        true
    }

    fn save(&mut self, run: &Run, unanswered: &Unanswered) -> Result<(), Refusal> {
        let Some(checkpoint) = &mut self.checkpoint else { return Ok(()) };
        let mut run = run.clone();
        unanswered.keys().for_each(|&at| run.questions[at].reply = None);
        checkpoint.save(run)
    }

    fn stop(&self, failure: &Failure) -> Refusal {
        let advice = match self.checkpoint {
            Some(_) => "the same command will resume",
            None => "with --runs FOLDER, a run can be resumed",
        };
        Refusal(format!("{}\nno score is given; {advice}", failure.words))
    }
}

fn now() -> f64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0.0, |time| time.as_secs() as f64 * 1000.0)
}
