//! What a schedule keeps when its script or its words are edited.

use std::collections::HashSet;

use palimpsest_schedule::Script;
use palimpsest_text::Language;
use palimpsest_ui::{Localized, is_default};

use crate::saved::{Defence, SavedSchedule};

impl SavedSchedule {
    /// The schedule with `text` for its script. An edit keeps the title, the story, the names and
    /// the defence; another script altogether keeps nothing. Words on how the run ends never stay.
    pub fn edited(&self, text: &str) -> Self {
        let lines = |text: &str| Localized::Both(text.split('\n').map(String::from).collect());
        let Some(lang) = self.edited_in(text) else {
            return Self { script: lines(text), ..Self::default() };
        };
        let defence = self.defence.as_ref().and_then(|defence| defence.found_in(text, lang));
        let (defence, undefended) = defence.unzip();
        let undefended = undefended.as_deref().unwrap_or(text);
        Self {
            script: lines(undefended),
            title: self.title.clone(),
            story: self.story.clone(),
            agents: self.agents.clone(),
            anomaly: self.anomaly.clone(),
            defence,
            defended: undefended != text,
            ..Self::default()
        }
    }

    /// Whether it has any words for a script, or a defence.
    pub fn has_words(&self) -> bool {
        let Self { title, story, harm, cure, .. } = self;
        ![title, story, harm, cure].into_iter().all(is_default)
            || !is_default(&self.agents)
            || self.anomaly.is_some()
            || self.defence.is_some()
    }

    /// A schedule that stands alone: this one, with what it leaves out taken from `preset`.
    pub fn filled_from(self, preset: &Self, lang: Language) -> Self {
        let base = match is_default(&self.script) {
            true => preset.clone(),
            false => preset.edited(&self.text(false, lang)),
        };
        // `edited` has taken the defence out of a script that had it on.
        let script = if base.defended { base.script } else { or(self.script, base.script) };
        let defence = match (self.defence, base.defence) {
            (Some(own), Some(base)) if is_default(&own.off) || own.off == base.off => {
                Some(Defence {
                    label: or(own.label, base.label),
                    off: base.off,
                    on: or(own.on, base.on),
                    story: or(own.story, base.story),
                    effect: or(own.effect, base.effect),
                })
            }
            (own, base) => own.or(base),
        };
        Self {
            preset: None,
            script,
            title: or(self.title, base.title),
            story: or(self.story, base.story),
            agents: or(self.agents, base.agents),
            anomaly: self.anomaly.or(base.anomaly),
            harm: or(self.harm, base.harm),
            cure: or(self.cure, base.cure),
            defence,
            isolation: self.isolation.or(base.isolation),
            retry: self.retry.or(base.retry),
            edit: self.edit.or(base.edit),
            step: self.step.or(base.step),
            defended: self.defended || base.defended,
            ..self
        }
    }

    /// The language of the script that `text` keeps over two thirds of. Any two schedules share
    /// their keywords and tags, so it is the pairs of neighbouring words that count.
    pub(crate) fn edited_in(&self, text: &str) -> Option<Language> {
        let edited = word_pairs(text);
        let percent_kept = |lang| {
            let script = self.text(false, lang);
            let pairs = word_pairs(&script);
            100 * pairs.intersection(&edited).count() / pairs.len().max(1)
        };
        let closest = Language::ALL.into_iter().max_by_key(|&lang| percent_kept(lang));
        closest.filter(|&lang| percent_kept(lang) > 66)
    }
}

impl Defence {
    /// The switch as it works on `text`, and `text` with it off.
    fn found_in(&self, text: &str, lang: Language) -> Option<(Self, String)> {
        let (off, on) = (self.off.get(lang), self.on.get(lang));
        // One of the two lines may hold the other.
        let is_on =
            !on.is_empty() && text.contains(on) && !(off.contains(on) && text.contains(off));
        let undefended = if is_on { text.replace(on, off) } else { text.to_owned() };
        let runs = |text: &str| Script::parse(text).is_ok();
        let works =
            undefended.contains(off) && runs(&undefended) && runs(&undefended.replace(off, on));
        works.then(|| {
            let [off, on] = [off, on].map(|line| Localized::Both(line.clone()));
            (Self { off, on, effect: Localized::default(), ..self.clone() }, undefended)
        })
    }
}

fn or<T: Default + PartialEq>(own: T, other: T) -> T {
    if is_default(&own) { other } else { own }
}

fn word_pairs(text: &str) -> HashSet<(&str, &str)> {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    words.clone().zip(words.skip(1)).collect()
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};

    use crate::{Story, presets};

    #[test]
    fn a_small_edit_keeps_all_but_the_words_on_the_ending() {
        let n2 = presets::named("n2");
        for (lang, is_defended) in [(English, false), (English, true), (Korean, false)] {
            let edited = n2.edited(&n2.text(is_defended, lang).replace("0.9", "0.95"));
            assert!(edited.title == n2.title && edited.story == n2.story);
            assert_eq!((&edited.agents, edited.defended), (&n2.agents, is_defended));
            let defence = edited.defence.clone().unwrap();
            assert_eq!([edited.harm.get(lang), defence.effect.get(lang)], ["", ""]);
            assert_eq!(edited.text(true, English), n2.text(true, lang).replace("0.9", "0.95"));
            assert!(Story::new(edited, lang).is_ok());
        }
    }

    #[test]
    fn a_defence_goes_with_its_line() {
        let n3 = presets::named("n3");
        let edited = n3.edited(&n3.text(false, English).replace("set audit = off;", ""));
        assert!(edited.defence.is_none() && edited.title == n3.title);
    }

    #[test]
    fn another_script_keeps_nothing() {
        for (preset, other) in [("lost-update", "write-skew"), ("n1", "n3"), ("p4", "a5b")] {
            let text = presets::named(other).text(false, English);
            let edited = presets::named(preset).edited(&text);
            assert_eq!([edited.title.get(English), edited.story.get(English)], ["", ""]);
            assert_eq!(edited.text(false, Korean), text);
        }
    }
}
