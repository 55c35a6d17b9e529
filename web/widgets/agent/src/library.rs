//! The written stories, and the runs recorded on them.

use std::sync::{Arc, LazyLock, OnceLock};

use palimpsest_agent::{Chat, Episode};
use palimpsest_policies::{Asked, Run, Settings};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::late;
use crate::recordings::{FILES, NAMES};

/// The names and titles of the notepad's stories, for each of [`Language::ALL`].
const TITLES: [&[(&str, &str)]; 2] = include!(concat!(env!("OUT_DIR"), "/titles.rs"));

pub struct Story {
    /// As a scenario spells it. A Korean one's ends in `-ko`.
    pub name: String,
    /// `None` for those that exist only as their recordings.
    title: Option<&'static str>,
    pub language: Language,
    episodes: OnceLock<Vec<Episode>>,
}

pub static RECORDINGS: LazyLock<Vec<Arc<Run>>> = LazyLock::new(|| {
    let read = |json: &str| serde_json::from_slice(json.as_bytes()).expect("a valid recording");
    FILES.map(read).map(Arc::new).into()
});

/// The English ones first.
pub static STORIES: LazyLock<Vec<Story>> = LazyLock::new(|| {
    let story = |name: &str, title, language: Language| Story {
        name: name.to_owned() + language.pick("", "-ko"),
        title,
        language,
        episodes: OnceLock::new(),
    };
    let mut all = Vec::from(["spring", "year"].map(|name| story(name, None, Language::English)));
    for (language, titles) in Language::ALL.into_iter().zip(TITLES) {
        all.extend(titles.iter().map(|&(name, title)| story(name, Some(title), language)));
    }
    all
});

impl Story {
    pub fn title(&self, lang: Language) -> String {
        let own =
            if self.name == "year" { t!(lang, choices.year) } else { t!(lang, choices.spring) };
        self.title.unwrap_or(own).into()
    }

    /// Unless it is recorded, `None` until the generator's bundle has come.
    pub fn episodes(&self) -> Option<&[Episode]> {
        if self.episodes.get().is_none() {
            let written = || late::written(self.name.trim_end_matches("-ko"), self.language);
            _ = self.episodes.set(self.recording().map(episodes_of).or_else(written)?);
        }
        self.episodes.get().map(Vec::as_slice)
    }

    pub fn tells(&self, chats: &[Chat]) -> bool {
        self.episodes().is_some_and(|episodes| episodes[0].chats == chats)
    }

    pub fn is_recorded(&self) -> bool {
        self.recording().is_some()
    }

    /// As it was recorded, or else not yet begun.
    pub fn run(&self, settings: Settings) -> Option<Arc<Run>> {
        let fresh = Run::new(self.episodes()?, settings);
        Some(recording_of(&fresh).unwrap_or_else(|| Arc::new(fresh)))
    }

    fn recording(&self) -> Option<&'static Run> {
        Some(&RECORDINGS[NAMES.iter().position(|path| path.starts_with(&self.name))?])
    }
}

pub fn recording_of(run: &Run) -> Option<Arc<Run>> {
    RECORDINGS.iter().find(|recorded| recorded.is_attempt_at(run)).cloned()
}

fn episodes_of(run: &Run) -> Vec<Episode> {
    let Run { chats, questions, .. } = run.clone();
    let episode = |Asked { id, question, gold, stale, asked_on, .. }| Episode {
        id,
        question,
        answer: gold,
        stale,
        asked_on,
        chats: chats.clone(),
        kind: String::new(),
    };
    questions.into_iter().map(episode).collect()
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
            let is_its = |story: &Story| story.run(recorded.settings).as_ref() == Some(recorded);
            assert!(STORIES.iter().any(is_its), "{}", recorded.command);
        }
    }
}
