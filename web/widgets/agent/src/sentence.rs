//! The headline.

use std::sync::Arc;

use palimpsest_agent::{Fate, Holding, Purpose, Verdict};
use palimpsest_policies::{Asked, PolicyName, Run};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::changes::tells;
use crate::marks::marks;
use crate::scenario::{AgentScenario, turning_point};
use crate::words;

/// `call` is what the model is doing now.
pub fn headline(scenario: &AgentScenario, call: Option<Purpose>, lang: Language) -> String {
    let total = scenario.chats().len();
    match call {
        Some(Purpose::Notes { chat, .. }) => t!(lang, sentence.reading, number = chat + 1, total),
        Some(Purpose::Line(chat)) => t!(lang, sentence.naming, number = chat + 1, total),
        Some(Purpose::Answer(_)) => t!(lang, sentence.answering).into(),
        None if scenario.page == scenario.answers_page() => score(scenario, lang),
        None => moment(scenario, lang),
    }
}

/// What the last sentence did to the pad.
pub fn of_talk(scenario: &AgentScenario, call: Option<Purpose>, lang: Language) -> String {
    let run = &scenario.runs[0];
    let [before, now] =
        [run.steps.len().saturating_sub(1), run.steps.len()].map(|steps| run.notes(steps).0);
    String::from(match call {
        _ if !scenario.is_talk => t!(lang, talk.begin),
        Some(Purpose::Answer(_)) => t!(lang, sentence.answering),
        Some(_) => t!(lang, talk.reading),
        None if !run.has_read_all() => t!(lang, talk.unread),
        None if !run.settings.policy.profile().keeps_notes() => t!(lang, sentence.ungraded),
        None if now.lines().all(|line| tells(before, line, run.settings.policy)) => {
            t!(lang, talk.unchanged)
        }
        None => t!(lang, talk.changed),
    })
}

pub fn detail(run: &Run, lang: Language) -> String {
    let protocol = t!(lang, sentence.protocol);
    match run.command.is_empty() {
        true => protocol.into(),
        false => format!("{} {protocol}", t!(lang, sentence.recorded)),
    }
}

fn score(scenario: &AgentScenario, lang: Language) -> String {
    let graded = scenario.runs[0].questions.iter().filter(|asked| !asked.gold.is_empty()).count();
    let name = |run: &Run| words::policy(run.settings.policy, lang);
    let right = |run: &Arc<Run>| {
        Some(marks(run)?.iter().filter(|mark| mark.verdict == Some(Verdict::Correct)).count())
    };
    let scores: Option<Vec<usize>> = scenario.runs.iter().map(right).collect();
    match scores.as_deref() {
        _ if !scenario.is_finished() => t!(lang, sentence.unfinished).into(),
        _ if graded == 0 => t!(lang, sentence.ungraded).into(),
        None => t!(lang, sentence.unmarked).into(),
        Some(&[one, other]) => {
            let (first, second) = (name(&scenario.runs[0]), name(&scenario.runs[1]));
            t!(lang, sentence.two_scores, first, second, one, other, graded)
        }
        Some(scores) => t!(lang, sentence.score, right = scores[0], graded),
    }
}

fn moment(scenario: &AgentScenario, lang: Language) -> String {
    let (run, chat, number) = (&scenario.runs[0], scenario.page, scenario.page + 1);
    let marks = marks(run).unwrap_or_default();
    let fault_here = |at: usize| {
        let asked = run.questions.get(at)?;
        let fate = marks
            .get(at)?
            .trace
            .as_ref()?
            .fate
            .filter(|&fate| turning_point(fate) == Some(chat))?;
        Some((&asked.gold, fate, asked))
    };
    let fault = [scenario.question].into_iter().chain(0..run.questions.len()).find_map(fault_here);
    let policy = run.settings.policy;
    match (fault, run.steps_through(chat)) {
        (Some((gold, Fate::Stale(_), asked)), _) => match keeper(scenario, asked) {
            Some(other) => {
                let (first, second) = (words::policy(policy, lang), words::policy(other, lang));
                t!(lang, sentence.gap, gold, first, second)
            }
            None => t!(lang, sentence.stale, gold),
        },
        (Some((gold, Fate::Lost(_), _)), _) => t!(lang, sentence.lost, gold),
        (Some((gold, ..)), _) => t!(lang, sentence.missed, gold),
        _ if policy == PolicyName::Empty => t!(lang, sentence.forgotten, number),
        _ if !policy.profile().keeps_notes() => t!(lang, sentence.kept_whole, number),
        (None, None) => t!(lang, sentence.unread, number),
        (None, Some(steps)) => {
            let used = run.notes(steps).0.chars().count();
            t!(lang, sentence.used, number, used, budget = run.settings.budget)
        }
    }
}

/// The second run's policy, if its notes have the answer after the conversation on show.
fn keeper(scenario: &AgentScenario, asked: &Asked) -> Option<PolicyName> {
    let run = scenario.runs.get(1)?;
    let at = run
        .questions
        .iter()
        .position(|it| it.question == asked.question && it.gold == asked.gold)?;
    let holding = *marks(run)?.get(at)?.trace.as_ref()?.holdings.get(scenario.page)?;
    (holding == Holding::Current).then_some(run.settings.policy)
}

#[cfg(test)]
mod tests {
    use Language::English;

    use super::*;

    fn on_page(scenario: AgentScenario, page: usize) -> String {
        let page = page.min(scenario.answers_page());
        headline(&AgentScenario { page, ..scenario }, None, English)
    }

    #[test]
    fn it_opens_at_the_moment_an_answer_went_wrong() {
        let scenario = AgentScenario::named("rewrite");
        assert!(headline(&scenario, None, English).starts_with("Here "));
        assert!(
            detail(&scenario.runs[0], English).starts_with("A recorded run of a real model. W")
        );
        let reading = Some(Purpose::Notes { chat: 2, upto: None });
        assert!(headline(&scenario, reading, English).contains("reading conversation 3 of 10"));
    }

    #[test]
    fn the_last_page_has_the_score() {
        let score = |scenario| on_page(scenario, usize::MAX);
        let [one, two] = ["rewrite", "compare"].map(AgentScenario::named);
        assert!(score(one.restarted()).starts_with("The answers come once"));
        assert_eq!(score(one), "The model got 0 of 3 right.");
        assert_eq!(score(two), "“Rewrite” got 0 of 3 right, and “Ledger” 3.");
    }

    #[test]
    fn in_a_talk_new_tags_are_no_change() {
        let told = |now: &str| {
            let mut talk = AgentScenario::named("gap");
            let mut run = Run::clone(&talk.runs[1]);
            let [.., before, last] = &mut run.steps[..] else { unreachable!() };
            (before.edit, last.edit) = (Some("4 employer: Google [work]".into()), Some(now.into()));
            talk.runs.to_mut()[0] = Arc::new(run);
            of_talk(&AgentScenario { is_talk: true, ..talk }, None, English)
        };
        assert!(told("5 employer: Google [work still]").contains("changed no fact"));
        assert!(told("9 employer: Spotify (was Google) [work]").contains("has changed"));
    }

    #[test]
    fn a_quiet_conversation_says_what_became_of_it() {
        let first = |policy| on_page(AgentScenario::pasted(&["Bees"], policy), 0);
        assert_eq!(first(PolicyName::Empty), "Conversation 1 is forgotten at once.");
        assert!(first(PolicyName::Full).contains("is kept whole"));
        assert!(first(PolicyName::Rewrite).contains("has not read conversation 1"));
        assert!(on_page(AgentScenario::named("ledger"), 0).starts_with("After conversation 1"));
    }
}
