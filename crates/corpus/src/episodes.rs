//! Episodes in which one thread is asked about, and others compete for the pad.

use palimpsest_agent::{Chat, Episode};
use palimpsest_policies::ledger_tuned::Answer;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::thread::Thread;

/// Of each other thread, this many messages at most.
const MOST_ASIDES: usize = 2;

/// Endless, unless no thread has a question that it answers. Each message of the asked thread begins
/// a conversation, and those of `others` more threads are dealt among them.
pub fn episodes(threads: &[Thread], others: usize, seed: u64) -> impl Iterator<Item = Episode> {
    let mut dice = Pcg32::seed_from_u64(seed);
    let asked = Vec::from_iter(threads.iter().flat_map(questions));
    (0..).map_while(move |number| {
        let (thread, episode) = asked.get(dice.random_range(0..asked.len().max(1)))?;
        let mut chats = Vec::from_iter(thread.remarks.iter().map(|remark| remark.chat.clone()));
        for _ in 0..others {
            let other = &threads[dice.random_range(0..threads.len())];
            if !shares_a_key(thread, other) {
                deal(other, &mut chats, &mut dice);
            }
        }
        Some(Episode { id: format!("corpus-{seed}-{number}"), chats, ..episode.clone() })
    })
}

/// Each without its conversations.
fn questions(thread: &Thread) -> Vec<(&Thread, Episode)> {
    let lines = thread.lines_after(thread.remarks.len());
    let episodes = thread.questions.iter().filter_map(|question| {
        let (matter, line) = lines.iter().find(|(matter, _)| Some(*matter) == question.matter)?;
        let is_a_value = matches!(question.answer, Answer::Current | Answer::Earlier);
        let answer = question.answer.text(line).filter(|_| is_a_value)?;
        let values = thread.facts_on(*matter).map(|fact| fact.value.clone());
        Some(Episode {
            kind: "knowledge-update".into(),
            question: question.text.clone(),
            stale: values.filter(|value| !value.eq_ignore_ascii_case(&answer)).collect(),
            answer,
            ..Episode::default()
        })
    });
    episodes.map(|episode| (thread, episode)).collect()
}

fn shares_a_key(one: &Thread, other: &Thread) -> bool {
    let lines = |thread: &Thread| thread.lines_after(thread.remarks.len());
    let theirs = lines(other);
    lines(one).iter().any(|(_, own)| theirs.iter().any(|(_, line)| line.key == own.key))
}

fn deal(other: &Thread, chats: &mut [Chat], dice: &mut Pcg32) {
    let mut from = 0;
    for remark in other.remarks.iter().take(MOST_ASIDES) {
        from = dice.random_range(from..chats.len());
        chats[from].turns.extend(remark.chat.turns.iter().cloned());
    }
}
