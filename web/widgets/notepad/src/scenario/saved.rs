//! The JSON of files and links.

use std::sync::Arc;

use palimpsest_agent::{Conversation, Question, Stage, Story};
use palimpsest_policies::{PolicyName, Run};
use palimpsest_text::Language;
use palimpsest_ui::{Scenario, is_default, preset_position};
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use super::{Choice, Moment, NotepadScenario};
use crate::faults;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Saved {
    /// One of the written stories.
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    /// Makes up a story, in place of a preset.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    /// A story of your own. Beside a preset or a seed, only the fields that differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    story: Option<StoryFields>,
    /// The language of a preset or a made-up story. Each language has stories of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    lang: Option<Language>,
    /// The pad after each conversation already read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pads: Vec<String>,
    /// The model's run on the same story.
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<Run>,
    /// The pad as typed beside the conversation on show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pad: Option<String>,
    /// The answers as typed, before they are handed in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    typed: Vec<String>,
    /// One for each question. They end the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<String>>,
    /// For each answer, the player's own mark, or null where the grader's stands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Option<bool>>,
    /// The question and the conversation that the replay shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    moment: Option<Moment>,
    /// The story in the editor, which may be unfinished.
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<StoryFields>,
    /// Whether the story editor is open.
    #[serde(skip_serializing_if = "is_default")]
    edit: bool,
    /// The story is a reader's own, so Share asks before it makes a link.
    #[serde(skip_serializing_if = "is_default")]
    private: bool,
}

/// A story, or some of one.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
struct StoryFields {
    /// What a reader picks it by.
    title: Option<String>,
    /// Oldest first.
    conversations: Option<Vec<Conversation>>,
    /// Asked after the last conversation.
    questions: Option<Vec<Question>>,
}

impl StoryFields {
    fn of(story: &Story) -> Self {
        let Story { title, conversations, questions } = story.clone();
        Self { title: Some(title), conversations: Some(conversations), questions: Some(questions) }
    }

    fn over(self, base: Story) -> Story {
        Story {
            title: self.title.unwrap_or(base.title),
            conversations: self.conversations.unwrap_or(base.conversations),
            questions: self.questions.unwrap_or(base.questions),
        }
    }
}

macro_rules! presets {
    ($($name:literal),+) => { &[$(($name, concat!(r#"{"preset": ""#, $name, r#""}"#))),+] };
}

/// The fields that tell how far a game has got, and these.
macro_rules! progress_and {
    ($($name:literal),*) => { &["pads", "pad", "typed", "answers", "marks", "moment", "rival", $($name),*] };
}

impl Scenario for NotepadScenario {
    type Saved = Saved;

    /// In the order of [`palimpsest_agent::stories`].
    const PRESETS: &[(&str, &str)] = presets!("party", "moving", "trip", "shop", "pet", "stage");

    const OUTDATES: &[(&str, &[&str])] = &[
        ("seed", progress_and!("preset", "story")),
        ("story", progress_and!()),
        ("lang", &["rival"]),
        ("pads", &["pad", "typed", "answers", "marks", "moment"]),
        ("typed", &["answers", "marks", "moment"]),
        ("answers", &["typed", "marks"]),
    ];

    fn from_saved(mut saved: Saved, lang: Language) -> Result<Self, String> {
        let told_in = saved.lang.unwrap_or(lang);
        let (choice, story) = saved.take_story(told_in, lang)?;
        let mut now = Self::new(choice, story, told_in);
        now.replay(&saved, lang)?;
        now.pad = saved.pad.unwrap_or_else(|| now.last_pad().into());
        let typed = saved.answers.unwrap_or(saved.typed);
        now.answers.iter_mut().zip(typed).for_each(|(answer, text)| *answer = text);
        let story = now.game.story();
        let last = (story.questions.len() - 1, story.conversations.len() - 1);
        now.moment = saved.moment.map(|(question, at)| (question.min(last.0), at.min(last.1)));
        now.draft = saved.draft.map(|draft| draft.over(story.clone()));
        if saved.edit {
            now.open_editor(None);
        }
        if let Some(run) = saved.rival {
            now.choose_rival(run.settings.policy == PolicyName::LedgerTuned);
            if run.check().is_err() || !run.is_attempt_at(&now.rival) {
                return Err(t!(lang, scenario.rival).into());
            }
            now.rival = Arc::new(run);
        }
        Ok(now)
    }

    fn to_saved(&self, lang: Language) -> Saved {
        let is_ours = matches!(self.choice, Choice::Written(_) | Choice::Generated(_));
        let is_pinned = is_ours && (self.has_begun() || self.told_in != lang);
        let mut saved = Saved {
            lang: is_pinned.then_some(self.told_in),
            pads: self.game.pads().iter().map(|pad| pad.text().into()).collect(),
            rival: self.rival.has_begun().then(|| Run::clone(&self.rival)),
            draft: self.own_draft().map(StoryFields::of),
            edit: self.is_editing,
            private: self.choice == Choice::Own,
            ..Saved::default()
        };
        match self.choice {
            Choice::Written(at) => saved.preset = Some(Self::PRESETS[at].0.into()),
            Choice::Generated(seed) => saved.seed = Some(seed),
            Choice::Supplied | Choice::Own => {
                saved.story = Some(StoryFields::of(self.game.story()))
            }
        }
        match self.game.stage() {
            Stage::Reading(_) => {
                saved.pad = Some(self.pad.clone()).filter(|it| it != self.last_pad())
            }
            Stage::Answering if self.has_answered() => saved.typed = self.answers.clone(),
            Stage::Answering => {}
            Stage::Reviewing => {
                (saved.answers, saved.moment) = (Some(self.answers.clone()), self.moment);
                if self.game.marks().iter().any(Option::is_some) {
                    saved.marks = self.game.marks().to_vec();
                }
            }
        }
        saved
    }

    fn translate(&mut self, _: Language, to: Language) {
        if !self.has_begun() {
            let was_editing = self.is_editing;
            *self = self.started(self.choice, to);
            if was_editing {
                self.open_editor(None);
            }
        }
    }

    fn is_private(&self) -> bool {
        let is_written = self.game.pads().iter().any(|pad| !pad.text().is_empty());
        is_written || !self.pad.is_empty() || self.has_answered() || self.own_story().is_some()
    }

    fn work_title(&self, lang: Language) -> Option<String> {
        let story = self.own_story().or(self.is_private().then(|| self.game.story()))?;
        Some(
            if story.title.trim().is_empty() { t!(lang, picker.untitled) } else { &story.title }
                .into(),
        )
    }
}

impl Saved {
    fn take_story(&mut self, told_in: Language, lang: Language) -> Result<(Choice, Story), String> {
        let named = match (&self.preset, self.seed, &self.story) {
            (Some(name), None, _) => {
                Choice::Written(preset_position::<NotepadScenario>(name, lang)?)
            }
            (None, Some(seed), _) => Choice::Generated(seed),
            (None, None, Some(_)) => Choice::Supplied,
            // A file that holds only an unfinished story.
            (None, None, None) if self.draft.is_some() || self.edit => Choice::Written(0),
            _ => return Err(t!(lang, scenario.one_story).into()),
        };
        let base = match named {
            Choice::Supplied => {
                Story { title: String::new(), conversations: vec![], questions: vec![] }
            }
            _ => named.story(told_in).ok_or(t!(lang, scenario.no_generator))?,
        };
        let Some(fields) = self.story.take() else { return Ok((named, base)) };
        let story = fields.over(base);
        story.check().map_err(|error| faults::story(&error, lang))?;
        Ok((if self.private { Choice::Own } else { Choice::Supplied }, story))
    }
}

impl NotepadScenario {
    /// Makes the saved moves. Answers skip the conversations that are left, with the pad as it is.
    fn replay(&mut self, saved: &Saved, lang: Language) -> Result<(), String> {
        for (at, pad) in saved.pads.iter().enumerate() {
            let refused = |error| faults::refused_move(&format!("pads[{at}]"), error, lang);
            self.game.write_pad(pad).map_err(refused)?;
        }
        if saved.answers.is_some() || !saved.typed.is_empty() {
            let last = saved.pad.as_ref().or(saved.pads.last()).map_or("", |pad| pad);
            while let Stage::Reading(_) = self.game.stage() {
                self.game
                    .write_pad(last)
                    .map_err(|error| faults::refused_move("pad", error, lang))?;
            }
        }
        if let Some(answers) = saved.answers.clone() {
            self.game
                .answer(answers)
                .map_err(|error| faults::refused_move("answers", error, lang))?;
        }
        for (at, &mark) in saved.marks.iter().enumerate() {
            let refused = |error| faults::refused_move(&format!("marks[{at}]"), error, lang);
            self.game.mark(at, mark).map_err(refused)?;
        }
        Ok(())
    }
}
