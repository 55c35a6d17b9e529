//! Stands in for a model on a needle task. It reads the task's labels, so it is no policy.

use palimpsest_text::estimate_tokens;

use super::{NeedleTask, Needles, Output, Reader, Scan, Settings};
use crate::Reply;

/// It always knows evidence when it sees it, and never drops evidence to keep filler.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Oracle {
    /// Ends on the last evidence, as GRU-Mem's reward asks. Otherwise it ends as soon as it has an answer.
    pub has_foresight: bool,
    /// Also notes a line from each chunk without evidence: the habit that the update gate is there to stop.
    pub notes_filler: bool,
}

impl Oracle {
    /// The replies' tokens are estimates, of the very prompts that a model would get.
    pub fn read(self, task: &NeedleTask, settings: Settings) -> Scan {
        let mut scan = Scan::new(&task.episode, settings);
        while let Ok(Some(call)) = scan.next(usize::MAX) {
            let text = self.reply(task, &scan);
            let prompt_tokens = (call.tokens() - call.max_tokens) as u32;
            scan.resume(Reply {
                prompt_tokens,
                generated_tokens: estimate_tokens(&text) as u32,
                text,
            });
        }
        scan
    }

    /// To the call that the scan makes next.
    pub fn reply(self, task: &NeedleTask, scan: &Scan) -> String {
        scan.unread()
            .map_or_else(|| answer(task, scan.memory()), |chunk| self.turn(task, scan, chunk))
    }

    fn turn(self, task: &NeedleTask, scan: &Scan, chunk: &str) -> String {
        let mut lines = Vec::from_iter(scan.memory().lines());
        let needle = chunk.lines().find(|line| task.is_evidence(line));
        if needle.is_some() && task.needles == Needles::Changed {
            lines.retain(|line| !task.is_evidence(line));
        }
        lines.extend(needle.or(chunk.lines().next().filter(|_| self.notes_filler)));
        while lines.join("\n").chars().count() > scan.settings.budget {
            lines.remove(lines.iter().position(|line| !task.is_evidence(line)).unwrap_or(0));
        }
        let candidate = lines.join("\n");
        if scan.settings.reader == Reader::Recurrent {
            return candidate;
        }
        let ends = if self.has_foresight {
            !scan.chunks[scan.turns.len() + 1..].iter().any(|later| task.is_evidence(later))
        } else {
            let keys_asked = 1 + usize::from(task.needles == Needles::ManyQueries);
            lines.iter().filter(|line| task.is_evidence(line)).count() >= keys_asked
        };
        Output { thought: "", updates: needle.is_some(), candidate: &candidate, ends }.to_string()
    }
}

fn answer(task: &NeedleTask, memory: &str) -> String {
    match Vec::from_iter(task.codes().filter(|code| memory.contains(code))).join(", ") {
        codes if !codes.is_empty() => codes,
        _ if task.episode.question.is_ascii() => "I don't know".into(),
        _ => "모르겠어요".into(),
    }
}
