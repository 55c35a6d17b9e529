//! The notes after one conversation: what was added, what was dropped, and what the budget cut off.

use palimpsest_model_view::pad::about_tags;
use palimpsest_policies::Run;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::changes::{self, Change};

pub struct Pad {
    pub pieces: Vec<(Change, String)>,
    /// What the budget cut off.
    pub tail: String,
    pub is_growing: bool,
    pub remarks: String,
    /// How to read a ledger.
    pub key: Option<String>,
}

impl Pad {
    /// `None` if the conversation has not been read. `streamed` is a reply that is coming in, and
    /// `played` is how many characters of a recorded one are showing.
    pub fn after(
        run: &Run,
        chat: usize,
        streamed: Option<String>,
        played: Option<usize>,
        lang: Language,
    ) -> Option<Self> {
        let step = run.steps_through(chat).map(|steps| &run.steps[steps - 1]);
        let reply = step.map(|step| step.edit.as_ref().unwrap_or(&step.reply.text));
        let played = played.zip(reply).filter(|(shown, reply)| *shown < reply.chars().count());
        let growing = streamed.or(played.map(|(shown, it)| it.chars().take(shown).collect()));
        let (kept, tail) = run.settings.cut(growing.as_ref().or(reply)?);
        let earlier = chat.checked_sub(1).and_then(|earlier| run.steps_through(earlier));
        let before = if growing.is_some() { kept } else { run.notes(earlier.unwrap_or(0)).0 };
        let policy = run.settings.policy;
        let is_ledger = policy.profile().is_ledger();
        let (used, cut) = (kept.chars().count(), tail.chars().count());
        let parts = run.steps.iter().filter(|step| step.chat == chat).count();
        let remarks = [
            Some(t!(lang, notes.used, used, budget = run.settings.budget)),
            is_babble(kept).then(|| t!(lang, notes.babble).into()),
            (cut > 0).then(|| t!(lang, notes.cut, cut)),
            (parts > 1).then(|| t!(lang, notes.parts, parts)),
            step.and_then(|step| step.edit.as_ref()).map(|_| t!(lang, notes.edited).into()),
        ];
        let tags = about_tags(kept, policy, lang).unwrap_or_default();
        Some(Self {
            pieces: match is_ledger {
                true => changes::by_line(before, kept, policy),
                false => changes::by_word(before, kept),
            },
            key: is_ledger.then(|| format!("{} {tags}", t!(lang, notes.weights))),
            tail: tail.into(),
            is_growing: growing.is_some(),
            remarks: Vec::from_iter(remarks.into_iter().flatten()).join(" · "),
        })
    }
}

/// Whether one line, whatever its number in a list, comes three times running.
fn is_babble(notes: &str) -> bool {
    let bare = |line: &'_ str| line.trim_start_matches(|c: char| !c.is_alphabetic()).to_owned();
    let lines = Vec::from_iter(notes.lines().map(bare).filter(|line| !line.is_empty()));
    lines.windows(3).any(|run| run.iter().all(|line| *line == run[0]))
}

#[cfg(test)]
mod tests {
    use Change::{Added, Dropped, Kept};
    use Language::English;
    use palimpsest_policies::{PolicyName, Tools};
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::scenario::AgentScenario;

    #[test]
    fn a_ledger_that_rules_keep_is_compared_by_line() {
        let told = ["I have 4 beehives.", "I have 6 beehives now."];
        let mut run = Run::clone(&AgentScenario::pasted(&told, PolicyName::LedgerRules).runs[0]);
        assert!(Pad::after(&run, 1, None, None, English).is_none());
        assert!(run.advance(&Tools::default()).unwrap().is_none());
        let pad = Pad::after(&run, 1, None, None, English).unwrap();
        let expected = [
            (Dropped, "5 beehives: 4"),
            (Kept, "\n"),
            (Added, "9 beehives: 6 (was 4)"),
            (Kept, "\n"),
        ];
        assert_eq!(pad.pieces, expected.map(|(change, text)| (change, text.into())));
        assert_eq!(pad.remarks, "21 of 300 characters");
        assert!(pad.key.is_some_and(|key| key.contains("weight") && !key.contains("[words]")));
    }

    #[test]
    fn the_default_screen_marks_one_line_as_replaced() {
        let scenario = AgentScenario::named("gap");
        let pad = Pad::after(&scenario.runs[1], scenario.page, None, None, English).unwrap();
        let of =
            |change| Vec::from_iter(pad.pieces.iter().filter(|it| it.0 == change).map(|it| &*it.1));
        assert_eq!(of(Dropped), ["4 employer: Siemens"]);
        assert_eq!(of(Added), ["9 employer: Airbus (was Siemens)"]);
        assert!(pad.key.is_some_and(|key| key.contains("[words]")));
    }

    #[test]
    fn babble_is_labelled_and_the_default_has_none() {
        let labelled = |preset| {
            let scenario = AgentScenario::named(preset);
            let pads = scenario
                .runs
                .iter()
                .flat_map(|run| (0..run.chats.len()).map(move |chat| (run, chat)));
            pads.filter_map(|(run, chat)| Pad::after(run, chat, None, None, English))
                .any(|pad| pad.remarks.contains("babble"))
        };
        assert_eq!([AgentScenario::PRESETS[0].0, "rewrite"].map(labelled), [false, true]);
    }

    #[test]
    fn a_growing_reply_is_cut_at_the_budget_and_not_compared() {
        let run = &AgentScenario::named("rewrite").runs[0];
        let pad = Pad::after(run, 1, Some("x".repeat(409)), None, English).unwrap();
        assert_eq!((pad.pieces, pad.tail), (vec![(Kept, "x".repeat(300))], "x".repeat(109)));
        assert_eq!(pad.remarks, "300 of 300 characters · 109 cut off");
        let is_growing = |shown| Pad::after(run, 1, None, Some(shown), English).unwrap().is_growing;
        assert!(is_growing(5) && !is_growing(5000));
    }
}
