//! Which story to play.

use palimpsest_agent::{Game, GameError, Language, Story, StoryError, generate, stories};
use palimpsest_ui::{Lang, Source, parse_scenario, pick, tr};
use serde::Deserialize;

use crate::typing::describe_overflow;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// A position in the library.
    Written(usize),
    Generated(u32),
    /// The story that the page's author supplied.
    Supplied,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    story: Option<Story>,
    seed: Option<u32>,
    /// The pad after each conversation already read.
    #[serde(default)]
    pads: Vec<String>,
    answers: Option<Vec<String>>,
}

pub fn library(lang: Lang) -> Vec<(&'static str, Story)> {
    stories(lang.pick(Language::English, Language::Korean))
}

impl Choice {
    /// `None` for a supplied story, which only its scenario holds.
    pub fn story(self, lang: Lang) -> Option<Story> {
        match self {
            Self::Written(at) => Some(library(lang).swap_remove(at).1),
            Self::Generated(seed) => {
                Some(generate(seed, lang.pick(Language::English, Language::Korean)))
            }
            Self::Supplied => None,
        }
    }
}

pub fn open(source: Source, lang: Lang) -> Result<(Choice, Game), String> {
    let mut library = library(lang);
    let at = match source {
        Source::Default => 0,
        Source::Preset(name) => {
            pick("preset", &name, &library.iter().map(|(name, _)| *name).collect::<Vec<_>>(), lang)?
        }
        Source::Scenario(bytes) => return resume(parse_scenario(&bytes, lang)?, lang),
    };
    Ok((Choice::Written(at), Game::new(library.swap_remove(at).1)))
}

fn resume(File { story, seed, pads, answers }: File, lang: Lang) -> Result<(Choice, Game), String> {
    let choice = seed.map_or(Choice::Supplied, Choice::Generated);
    let Some(story) = story.xor(choice.story(lang)) else {
        return Err(tr!(
            lang,
            "Give either a story or a seed.",
            "story와 seed 가운데 하나만 넣어 주세요."
        ));
    };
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
    Ok((choice, game))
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
