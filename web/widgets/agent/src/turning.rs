//! What went wrong in the conversation on show.

use palimpsest_agent::{Fate, Holding};
use palimpsest_policies::{Asked, Run, Trace};

use crate::marks::marks;
use crate::scenario::{AgentScenario, turning_point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    /// The notes have only an old value, and did not before.
    GoesStale,
    /// They had the answer, and have no value now.
    Lost,
    /// The answer is said here, and they have no value.
    Missed,
    /// They had the value that held, which need not be the answer, and have none now.
    Dropped,
    /// As before, they have only an old value.
    StillStale,
}

pub struct Turning<'a> {
    pub side: usize,
    pub asked: &'a Asked,
    pub mishap: Mishap,
}

/// What is new comes first, and then the question that the reader is following.
pub fn turning(scenario: &AgentScenario) -> Option<Turning<'_>> {
    let followed = scenario.runs[0].questions.get(scenario.question).map(|it| &it.question);
    let mut all = Vec::new();
    for (side, run) in scenario.runs.iter().enumerate() {
        for (asked, mark) in run.questions.iter().zip(marks(run).unwrap_or_default()) {
            let found = mark.trace.and_then(|trace| mishap(&trace, scenario.page));
            all.extend(found.map(|mishap| Turning { side, asked, mishap }));
        }
    }
    all.into_iter()
        .min_by_key(|it| (it.mishap == Mishap::StillStale, Some(&it.asked.question) != followed))
}

/// What a run's notes hold, after a conversation, of a question that may be another run's.
pub fn holding(run: &Run, asked: &Asked, chat: usize) -> Option<Holding> {
    let is_same = |it: &Asked| it.question == asked.question && it.gold == asked.gold;
    let at = run.questions.iter().position(is_same)?;
    marks(run)?.get(at)?.trace.as_ref()?.holdings.get(chat).copied()
}

fn mishap(Trace { holdings, fate }: &Trace, chat: usize) -> Option<Mishap> {
    let before = chat.checked_sub(1).and_then(|earlier| holdings.get(earlier));
    let decided = fate.filter(|&fate| turning_point(fate) == Some(chat));
    Some(match (before, holdings.get(chat)?, decided) {
        (Some(Holding::Stale), Holding::Stale, _) => Mishap::StillStale,
        (_, Holding::Stale, _) => Mishap::GoesStale,
        (_, Holding::Absent, Some(Fate::Lost(_))) => Mishap::Lost,
        (_, Holding::Absent, Some(Fate::NeverNoted(_))) => Mishap::Missed,
        (Some(Holding::Current), Holding::Absent, _) => Mishap::Dropped,
        (_, Holding::Absent, Some(_)) => Mishap::Missed,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use palimpsest_agent::{Difficulty, Key, Reply, generate_episode};
    use palimpsest_policies::{PolicyName, Settings, Tools};
    use palimpsest_text::Language;

    use super::*;
    use crate::scenario::Origin;

    /// Notes that hold the answer, an old value or nothing, as the digits of the seed decide.
    fn scripted(seed: u32) -> AgentScenario {
        let episode = generate_episode(seed, Language::English, &Difficulty::default()).unwrap();
        let notes = [episode.answer.clone(), episode.stale[0].clone(), "Nothing".into()];
        let mut run = Run::new(&[episode], Settings::new(PolicyName::Rewrite, 300));
        let mut digits = seed.wrapping_mul(2_654_435_761) as usize;
        while let Some(call) = run.advance(&Tools::default()).unwrap() {
            run.resume(call.purpose, Reply { text: notes[digits % 3].clone(), ..Reply::default() });
            digits /= 3;
        }
        AgentScenario::new([Arc::new(run)], Origin::Published)
    }

    #[test]
    fn a_mishap_is_true_of_the_notes_and_no_loss_goes_untold() {
        let mut seen = Vec::new();
        for mut scenario in (0..60).map(scripted) {
            let run = scenario.runs[0].clone();
            let asked = &run.questions[0];
            let has = |value: &str, steps| Key::new([value]).is_given_in(run.notes(steps).0);
            for page in 0..run.chats.len() {
                scenario.page = page;
                let (had, has_answer) = (has(&asked.gold, page), has(&asked.gold, page + 1));
                let has_old = asked.stale.iter().any(|old| has(old, page + 1));
                let found = turning(&scenario).map(|it| it.mishap);
                let was_right =
                    page > 0 && holding(&run, asked, page - 1) == Some(Holding::Current);
                let is_true = match found {
                    Some(Mishap::GoesStale | Mishap::StillStale) => has_old && !has_answer,
                    Some(Mishap::Lost) => had && !has_answer && !has_old,
                    Some(Mishap::Missed | Mishap::Dropped) => !has_answer && !has_old,
                    None => {
                        !was_right
                            || has_answer
                            || has_old
                            || holding(&run, asked, page) == Some(Holding::NotYetTold)
                    }
                };
                assert!(is_true, "{} at {page}: {found:?}", asked.id);
                seen.extend(found);
            }
        }
        use Mishap::*;
        assert!([GoesStale, Lost, Missed, Dropped, StillStale].iter().all(|it| seen.contains(it)));
    }
}
