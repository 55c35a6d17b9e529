//! The written stories, and the runs recorded on them.

use std::sync::{Arc, LazyLock};

use palimpsest_agent::{Chat, Episode, stories};
use palimpsest_policies::{Asked, Run, Settings};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::recordings::{FILES, NAMES};

pub struct Story {
    /// As a scenario spells it. A Korean one's ends in `-ko`.
    pub name: String,
    /// `None` for those that exist only as their recordings.
    title: Option<String>,
    pub language: Language,
    pub episodes: Vec<Episode>,
}

pub static RECORDINGS: LazyLock<Vec<Arc<Run>>> = LazyLock::new(|| {
    let read = |json: &str| serde_json::from_slice(json.as_bytes()).expect("a valid recording");
    FILES.map(read).map(Arc::new).into()
});

/// The English ones first.
pub static STORIES: LazyLock<Vec<Story>> = LazyLock::new(|| {
    let written = Language::ALL.into_iter().flat_map(|language| {
        stories(language).into_iter().map(move |(name, story)| Story {
            name: name.to_owned() + language.pick("", "-ko"),
            episodes: story.episodes(name),
            title: Some(story.title),
            language,
        })
    });
    [recorded("spring"), recorded("year")].into_iter().chain(written).collect()
});

impl Story {
    pub fn title(&self, lang: Language) -> String {
        let own =
            if self.name == "year" { t!(lang, choices.year) } else { t!(lang, choices.spring) };
        self.title.clone().unwrap_or_else(|| own.into())
    }

    pub fn chats(&self) -> &[Chat] {
        &self.episodes[0].chats
    }

    pub fn is_recorded(&self) -> bool {
        RECORDINGS.iter().any(|run| run.chats == self.chats())
    }

    /// As it was recorded, or else not yet begun.
    pub fn run(&self, settings: Settings) -> Arc<Run> {
        let fresh = Run::new(&self.episodes, settings);
        recording_of(&fresh).unwrap_or_else(|| Arc::new(fresh))
    }
}

pub fn recording_of(run: &Run) -> Option<Arc<Run>> {
    RECORDINGS.iter().find(|recorded| recorded.is_attempt_at(run)).cloned()
}

fn recorded(name: &str) -> Story {
    let first = NAMES.iter().position(|path| path.starts_with(name)).expect("it has a recording");
    let Run { chats, questions, .. } = Run::clone(&RECORDINGS[first]);
    let episode = |Asked { id, question, gold, stale, asked_on, .. }| Episode {
        id,
        question,
        answer: gold,
        stale,
        asked_on,
        chats: chats.clone(),
        kind: String::new(),
    };
    let episodes = questions.into_iter().map(episode).collect();
    Story { name: name.into(), title: None, language: Language::English, episodes }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The menu of stories counts on it.
    #[test]
    fn the_recorded_stories_come_first() {
        assert!(STORIES.is_sorted_by_key(|story| !story.is_recorded()));
    }

    #[test]
    fn every_recording_is_sound_and_belongs_to_a_story() {
        for recorded in RECORDINGS.iter() {
            assert_eq!(recorded.check(), Ok(()));
            let is_its = |story: &Story| story.run(recorded.settings) == *recorded;
            assert!(STORIES.iter().any(is_its), "{}", recorded.command);
        }
    }
}
