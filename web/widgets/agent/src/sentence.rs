//! The headline.

use std::sync::Arc;

use palimpsest_agent::{Holding, Purpose, Verdict};
use palimpsest_policies::{PolicyName, Run, Settings};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::changes::tells;
use crate::marks::marks;
use crate::scenario::AgentScenario;
use crate::turning::{Mishap, Turning, holding, turning};
use crate::words;

const LONGEST_QUOTED: usize = 44;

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

/// A figure has no model to run, so it says only what there is.
pub fn of_figure(scenario: &AgentScenario, lang: Language) -> String {
    let (page, runs) = (scenario.page, &scenario.runs);
    let is_unread = |run: &Arc<Run>| {
        run.settings.policy.profile().keeps_notes() && run.steps_through(page).is_none()
    };
    match page == scenario.answers_page() {
        true if runs[0].questions.is_empty() => t!(lang, figure.no_questions).into(),
        true if !is_scored(scenario) && !scenario.is_finished() => {
            t!(lang, figure.unanswered).into()
        }
        true if !is_scored(scenario) => t!(lang, figure.ungraded).into(),
        false if runs.iter().all(is_unread) => t!(lang, figure.unread, number = page + 1),
        _ => headline(scenario, None, lang),
    }
}

/// Whether there are questions with a known answer, and every run has answered those.
fn is_scored(scenario: &AgentScenario) -> bool {
    let all = scenario.runs.iter().flat_map(|run| &run.questions);
    let mut graded = all.filter(|asked| !asked.gold.is_empty()).peekable();
    graded.peek().is_some() && graded.all(|asked| asked.reply.is_some())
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
        _ if !scenario.is_finished() && !is_scored(scenario) => {
            t!(lang, sentence.unfinished).into()
        }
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
    let Some(Turning { side, asked, mishap }) = turning(scenario) else {
        return quiet(scenario, lang);
    };
    let (name, number) = (|run: &Run| words::policy(run.settings.policy, lang), scenario.page + 1);
    let (first, other) = (name(&scenario.runs[side]), scenario.runs.get(1 - side));
    let notes = match other {
        Some(_) => t!(lang, sentence.notes_of, policy = first),
        None => t!(lang, sentence.notes).into(),
    };
    let gold = shorten(&asked.gold, LONGEST_QUOTED);
    let keeper = other.filter(|run| holding(run, asked, scenario.page) == Some(Holding::Current));
    match (mishap, keeper) {
        (Mishap::GoesStale, Some(run)) => t!(lang, sentence.gap, gold, first, second = name(run)),
        (Mishap::GoesStale, None) => t!(lang, sentence.stale, notes, gold),
        (Mishap::Lost, _) => t!(lang, sentence.lost, notes, gold),
        (Mishap::Missed, _) => t!(lang, sentence.missed, notes, gold),
        (Mishap::Dropped, _) => {
            t!(lang, sentence.dropped, notes, question = shorten(&asked.question, LONGEST_QUOTED))
        }
        (Mishap::StillStale, _) => t!(lang, sentence.still_stale, number, notes, gold),
    }
}

/// For a conversation in which nothing goes wrong.
fn quiet(scenario: &AgentScenario, lang: Language) -> String {
    let (chat, number) = (scenario.page, scenario.page + 1);
    let used = |run: &Run| Some(run.notes(run.steps_through(chat)?).0.chars().count());
    let clause = |run: &Run| {
        let Settings { policy: kind, budget, .. } = run.settings;
        let policy = words::policy(kind, lang);
        match used(run) {
            _ if kind == PolicyName::Empty => t!(lang, clause.nothing, policy),
            _ if !kind.profile().keeps_notes() => t!(lang, clause.everything, policy),
            Some(used) => t!(lang, clause.used, policy, used, budget),
            None => t!(lang, clause.unread, policy),
        }
    };
    let run = &scenario.runs[0];
    let Settings { policy, budget, .. } = run.settings;
    match (scenario.runs.get(1), used(run)) {
        (Some(other), _) => {
            t!(lang, sentence.both, number, first = clause(run), second = clause(other))
        }
        _ if policy == PolicyName::Empty => t!(lang, sentence.forgotten, number),
        _ if !policy.profile().keeps_notes() => t!(lang, sentence.kept_whole, number),
        (_, Some(used)) => t!(lang, sentence.used, number, used, budget),
        (_, None) => t!(lang, sentence.unread, number),
    }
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
    fn a_comparison_names_the_policy_that_it_speaks_of() {
        for name in ["gap", "compare"] {
            let scenario = AgentScenario::named(name);
            for page in 0..=scenario.answers_page() {
                let told = on_page(scenario.clone(), page);
                assert!(told.contains("“Rewrite”") || told.contains("“Ledger"), "{told}");
            }
        }
    }

    #[test]
    fn a_figure_with_no_recording_says_so_and_asks_for_no_model() {
        let unrun = AgentScenario::named("compare").restarted();
        for page in 0..=unrun.answers_page() {
            let told = of_figure(&AgentScenario { page, ..unrun.clone() }, English);
            assert!(told.starts_with("There is no recording"), "{told}");
        }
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
