//! Which story to play, and how far the game has got.

use leptos::prelude::*;
use palimpsest_agent::{Game, GameError, Story, StoryError, generate, stories};
use palimpsest_policies::Run;
use palimpsest_text::Language;
use palimpsest_ui::{Source, deserialize_fields, parse_scenario, pick, tr};

use crate::state::Notepad;
use crate::typing::describe_overflow;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// A position in the library.
    Written(usize),
    Generated(u32),
    /// The story that the page's author supplied.
    Supplied,
}

#[derive(Default)]
struct File {
    preset: Option<String>,
    /// Each language has stories of its own, so a game that has begun keeps to one.
    lang: Option<Language>,
    story: Option<Story>,
    seed: Option<u32>,
    /// The pad after each conversation already read.
    pads: Vec<String>,
    answers: Option<Vec<String>>,
    /// What is typed but not yet handed in.
    pad: Option<String>,
    typed: Vec<String>,
    moment: Option<(usize, usize)>,
    rival: Option<Run>,
}

deserialize_fields!(File: preset, lang, story, seed, pads, answers, pad, typed, moment, rival);

pub fn library(lang: Language) -> Vec<(&'static str, Story)> {
    stories(lang.pick(Language::English, Language::Korean))
}

impl Choice {
    /// `None` for a supplied story, which only its scenario holds.
    pub fn story(self, lang: Language) -> Option<Story> {
        match self {
            Self::Written(at) => Some(library(lang).swap_remove(at).1),
            Self::Generated(seed) => {
                Some(generate(seed, lang.pick(Language::English, Language::Korean)))
            }
            Self::Supplied => None,
        }
    }
}

pub fn open(source: Source, lang: Language) -> Result<Notepad, String> {
    let names = Vec::from_iter(library(lang).into_iter().map(|(name, _)| name));
    let file = match source {
        Source::Default => File { preset: Some(names[0].into()), ..File::default() },
        Source::Preset(name) => File { preset: Some(name), ..File::default() },
        Source::Scenario(bytes) => parse_scenario(&bytes, lang)?,
    };
    let choice = match (&file.preset, file.seed) {
        (Some(name), _) => Choice::Written(pick("preset", name, &names, lang)?),
        (None, seed) => seed.map_or(Choice::Supplied, Choice::Generated),
    };
    let told_in = file.lang.map_or(lang, |it| {
        if it == Language::Korean { Language::Korean } else { Language::English }
    });
    let story = file.story.xor(choice.story(told_in));
    let Some(story) = story.filter(|_| file.preset.is_none() || file.seed.is_none()) else {
        return Err(tr!(
            lang,
            "Give one of preset, story and seed.",
            "preset, story, seed 가운데 하나만 넣어 주세요."
        ));
    };
    let (questions, conversations) = (story.questions.len(), story.conversations.len());
    let typed = file.answers.clone().unwrap_or(file.typed);
    let notepad =
        Notepad::new(choice, resume(story, &file.pads, file.answers, lang)?, told_in, lang);
    file.pad.into_iter().for_each(|text| notepad.pad.set(text));
    notepad.answers.write().iter_mut().zip(typed).for_each(|(answer, text)| *answer = text);
    let within =
        |(question, at): (usize, usize)| (question.min(questions - 1), at.min(conversations - 1));
    notepad.moment.set(file.moment.map(within));
    if file.rival.is_some_and(|run| !notepad.rival.resume(run)) {
        return Err(tr!(
            lang,
            "rival is not a run on this story with this pad.",
            "rival은 이 이야기와 이 메모장에 대한 실행 기록이 아닙니다."
        ));
    }
    Ok(notepad)
}

fn resume(
    story: Story,
    pads: &[String],
    answers: Option<Vec<String>>,
    lang: Language,
) -> Result<Game, String> {
    story
        .check()
        .map_err(|error| lang.pick(format!("In the story, {error}."), in_korean(&error)))?;
    let describe = |place: String, error| match error {
        GameError::Pad(error) => format!("{place}: {}", describe_overflow(error, lang)),
        GameError::OutOfTurn => tr!(
            lang,
            "{place}: give one pad for each conversation, and then one answer for each question.",
            "{place}: 대화마다 메모 하나를, 그다음에 질문마다 답 하나를 넣어 주세요.",
        ),
    };
    let mut game = Game::new(story);
    for (at, pad) in pads.iter().enumerate() {
        game.write_pad(pad).map_err(|error| describe(format!("pads[{at}]"), error))?;
    }
    answers
        .map_or(Ok(()), |answers| game.answer(answers))
        .map_err(|error| describe("answers".into(), error))?;
    Ok(game)
}

fn in_korean(error: &StoryError) -> String {
    match error {
        StoryError::Empty => "이야기에는 대화와 질문이 하나 이상 있어야 합니다.".into(),
        StoryError::NoValue(question) => {
            format!("{question}번 질문에 history가 없거나, value가 빈 항목이 있습니다.")
        }
        StoryError::QuoteNotFound { question, quote } => {
            format!(
                "{question}번 질문의 인용 “{quote}”: 앞 인용보다 뒤에 오는 대화에서 찾을 수 없습니다."
            )
        }
    }
}
