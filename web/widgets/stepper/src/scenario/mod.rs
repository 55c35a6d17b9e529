#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use palimpsest_schedule_view::{Draft, Playback, SavedSchedule, Story, presets};
use palimpsest_text::Language;
use palimpsest_ui::{Localized, Scenario, is_default, preset_position};

const OF_ONE_RUN: &[&str] = &["finding", "sound", "right", "wrong"];

#[derive(Clone, PartialEq)]
pub struct StepperScenario {
    /// Its position in the menu. A schedule that is no preset has no menu.
    pub preset: Option<usize>,
    pub playback: Playback,
    pub folds: Folds,
    /// What opening a file or restoring the original has put aside.
    pub shelved: Option<Arc<Draft>>,
    /// The draft and the shelved draft of each other preset, so that looking at another loses nothing.
    elsewhere: BTreeMap<usize, [Option<Arc<Draft>>; 2]>,
}

/// Which of the folds under the picture are open.
#[derive(Clone, Copy, PartialEq)]
pub struct Folds {
    pub editor: bool,
    pub comparison: bool,
    pub survey: bool,
}

impl Scenario for StepperScenario {
    type Saved = SavedSchedule;

    const PRESETS: &[(&str, &str)] = presets::PRESETS;

    /// A place in one run is none in another, and words on the ending are about one script.
    #[rustfmt::skip]
    const OUTDATES: &[(&str, &[&str])] = &[
        ("script", &["draft", "order", "harm", "cure", "defence", "defended", "finding", "sound", "right", "wrong"]),
        ("order", OF_ONE_RUN), ("isolation", OF_ONE_RUN), ("retry", OF_ONE_RUN),
        ("defence", OF_ONE_RUN), ("defended", OF_ONE_RUN),
    ];

    fn from_saved(mut saved: SavedSchedule, lang: Language) -> Result<Self, String> {
        saved.check_names(lang)?;
        let preset = saved.preset.as_ref().map(|name| preset_position::<Self>(name, lang));
        let mut preset = preset.transpose()?;
        if let Some(at) = preset.take_if(|_| saved.has_words()) {
            saved = saved.filled_from(&presets::all()[at], lang);
        }
        let story = match preset {
            Some(at) => presets::all()[at].clone(),
            None => Story::new(saved.clone(), lang)?.into(),
        };
        let editor = saved.edit.or(story.edit) == Some(true);
        let folds = Folds { editor, comparison: saved.compare, survey: saved.survey };
        let mut playback = Playback::new(story);
        playback.defend(saved.defended, lang);
        let edit =
            (preset.is_some() && !is_default(&saved.script)).then(|| saved.text(false, lang));
        for text in edit.into_iter().chain(saved.draft.clone()) {
            playback.type_over(text, lang);
        }
        if saved.defended {
            playback.defend(true, lang);
        }
        playback.resume(&saved, lang);
        let (shelved, elsewhere) = Default::default();
        Ok(Self { preset, playback, folds, shelved, elsewhere })
    }

    fn to_saved(&self, lang: Language) -> SavedSchedule {
        let (story, draft) = (&self.playback.original, self.playback.draft());
        let mut saved = match (self.preset, draft) {
            (Some(at), _) => SavedSchedule {
                preset: Some(Self::PRESETS[at].0.into()),
                // What the preset sets must be said even when it is off.
                retry: story.retry.and(Some(false)),
                edit: story.edit.and(Some(false)),
                ..Default::default()
            },
            (None, None) => story.without_place(),
            (None, Some(draft)) => {
                SavedSchedule { title: story.title.clone(), ..draft.framing.clone() }
            }
        };
        let is_defended = self.playback.is_defended();
        match draft.filter(|_| self.preset.is_some()) {
            // An edit of a preset is saved as it was typed, with its defence on or off.
            Some(draft) => {
                let text = draft.framing.text(is_defended, lang);
                saved.script = Localized::Both(text.split('\n').map(String::from).collect());
            }
            None => saved.defended = is_defended,
        }
        saved.draft = draft.filter(|it| !it.problems.is_empty()).map(|it| it.text.clone());
        saved.private = self.preset.is_none() && self.is_private();
        saved.edit = self.folds.editor.then_some(true).or(saved.edit);
        (saved.compare, saved.survey) = (self.folds.comparison, self.folds.survey);
        self.playback.save_place(saved, lang)
    }

    fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        Self::from_saved(SavedSchedule::read(bytes, lang)?, lang)
    }

    fn preset(at: usize, lang: Language) -> Result<Self, String> {
        let preset = Some(Self::PRESETS[at].0.into());
        Self::from_saved(SavedSchedule { preset, ..Default::default() }, lang)
    }

    fn is_private(&self) -> bool {
        self.playback.draft().is_some() || self.playback.original.private
    }

    fn work_slot(&self) -> Option<u32> {
        self.playback.draft().map(|draft| draft.number)
    }

    fn work_title(&self, lang: Language) -> Option<String> {
        self.playback.draft()?;
        let title = self.playback.original.title.get(lang);
        Some(if title.is_empty() { "…".into() } else { title.clone() })
    }
}

impl StepperScenario {
    /// Goes to the start of another preset, with whatever the reader had typed there.
    pub fn choose(&mut self, at: usize) {
        let left = [self.playback.draft().cloned(), self.shelved.take()];
        self.elsewhere.extend(self.preset.replace(at).map(|before| (before, left)));
        let [draft, shelved] = self.elsewhere.remove(&at).unwrap_or_default();
        let mut playback = Playback::new(presets::all()[at].clone());
        playback.predicts = self.playback.predicts;
        playback.set_draft(draft);
        self.folds.editor |= playback.original.edit == Some(true);
        (self.playback, self.shelved) = (playback, shelved);
    }

    /// Begins another draft, so that the present one is not lost.
    pub fn open_draft(&mut self, text: String, lang: Language) {
        self.replace_draft(Some(self.playback.new_draft(text, lang).into()));
    }

    /// Puts the present draft aside, from where it can be had back. `None` is the original.
    pub fn replace_draft(&mut self, draft: Option<Arc<Draft>>) {
        let aside = self.playback.draft().cloned().or(self.shelved.take());
        self.shelved = aside.filter(|aside| draft.as_ref().is_none_or(|it| it.text != aside.text));
        self.playback.set_draft(draft);
    }
}
