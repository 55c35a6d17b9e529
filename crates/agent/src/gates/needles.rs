//! Needle tasks: a few codes, hidden in filler.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::episodes::dice::Dice;
use crate::{Chat, DifficultyError, Episode, Turn};
use palimpsest_text::Language;

const FILLER_PER_CHUNK: usize = 3;
/// Codes for keys that the question does not ask about.
const DECOYS: usize = 3;

/// What is hidden in a task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Needles {
    /// One code.
    #[default]
    Single,
    /// One code, among those of other keys.
    ManyKeys,
    /// The codes of two keys, among others.
    ManyQueries,
    /// Three codes for one key.
    ManyValues,
    /// One code, which a later chunk replaces.
    Changed,
}

impl Needles {
    /// Every kind, the simplest first.
    pub const ALL: [Self; 5] =
        [Self::Single, Self::ManyKeys, Self::ManyQueries, Self::ManyValues, Self::Changed];

    /// As `--needles` takes it.
    pub fn name(self) -> &'static str {
        ["single", "many-keys", "many-queries", "many-values", "changed"][self as usize]
    }

    /// How many chunks hold evidence.
    pub fn pieces(self) -> usize {
        match self {
            Self::Single | Self::ManyKeys => 1,
            Self::ManyQueries | Self::Changed => 2,
            Self::ManyValues => 3,
        }
    }

    fn kind(self) -> String {
        format!("needle-{}", self.name())
    }
}

/// An episode of filler with codes hidden in it, and where they are.
#[derive(Clone, Debug, PartialEq)]
pub struct NeedleTask {
    /// What is hidden.
    pub needles: Needles,
    /// Each chat is a chunk: one turn, with a sentence on each line.
    pub episode: Episode,
    /// The chunks that hold evidence, in order. Never empty, and never shown to a policy.
    pub evidence: Vec<usize>,
}

/// In a sentence, `{}` is a key, and `#` a code or a second key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Book {
    keys: Vec<String>,
    is: String,
    is_one: String,
    becomes: String,
    ask_one: String,
    ask_two: String,
    ask_all: String,
    filler: Vec<String>,
}

impl NeedleTask {
    /// How many chunks a task may have.
    pub const CHUNKS: RangeInclusive<u32> = 3..=48;

    /// A seed gives the same task on every platform. Fails if `chunks` is outside [`Self::CHUNKS`].
    ///
    /// ```
    /// use palimpsest_text::Language;
    /// use palimpsest_agent::gates::{NeedleTask, Needles};
    ///
    /// let task = NeedleTask::generate(7, Language::English, Needles::Changed, 10)?;
    /// let last = &task.episode.chats[task.evidence[1]];
    /// assert!(last.turns[0].text().contains(&task.episode.answer));
    /// # Ok::<(), palimpsest_agent::DifficultyError>(())
    /// ```
    pub fn generate(
        seed: u32,
        language: Language,
        needles: Needles,
        chunks: u32,
    ) -> Result<Self, DifficultyError> {
        if !Self::CHUNKS.contains(&chunks) {
            let (least, most) = Self::CHUNKS.into_inner();
            return Err(DifficultyError::OutOfRange {
                setting: "chunks",
                least,
                most,
                given: chunks,
            });
        }
        let (code, json) = match language {
            Language::English => ("en", include_str!("../../../../static/needles/en.json")),
            Language::Korean => ("ko", include_str!("../../../../static/needles/ko.json")),
        };
        let mut book: Book =
            serde_json::from_slice(json.as_bytes()).expect("the tests parse both books");
        let mut dice = Dice::new(seed);
        let (key, second) = (dice.draw(&mut book.keys), dice.draw(&mut book.keys));
        let (question, told, decoys) = match needles {
            Needles::Single => (&book.ask_one, vec![(&book.is, &key)], 0),
            Needles::ManyKeys => (&book.ask_one, vec![(&book.is, &key)], DECOYS),
            Needles::ManyQueries => {
                (&book.ask_two, vec![(&book.is, &key), (&book.is, &second)], DECOYS)
            }
            Needles::ManyValues => (&book.ask_all, vec![(&book.is_one, &key); 3], 0),
            Needles::Changed => (&book.ask_one, vec![(&book.is, &key), (&book.becomes, &key)], 0),
        };

        let mut lines = filler(&book.filler, chunks as usize, &mut dice);
        let mut evidence = dice.shuffled(Vec::from_iter(0..lines.len()));
        evidence.truncate(told.len());
        evidence.sort_unstable();
        // Each code has its own first digit, so all differ, and none looks like a recent year.
        let mut thousands = Vec::from_iter(3..10);
        let mut hide = |sentence: &str, key: &str, chunk: usize, dice: &mut Dice| {
            let code = (dice.draw(&mut thousands) * 1000 + dice.within(0..1000)).to_string();
            let place = dice.within(0..lines[chunk].len() + 1);
            lines[chunk].insert(place, fill(sentence, key, &code));
            code
        };
        let placed = told.iter().zip(&evidence);
        let mut codes = Vec::from_iter(
            placed.map(|((sentence, key), &chunk)| hide(sentence, key, chunk, &mut dice)),
        );
        for _ in 0..decoys {
            let (key, chunk) = (dice.draw(&mut book.keys), dice.within(0..chunks as usize));
            hide(&book.is, &key, chunk, &mut dice);
        }

        let stale = if needles == Needles::Changed { vec![codes.remove(0)] } else { Vec::new() };
        let episode = Episode {
            id: format!("{}-{code}-{seed}", needles.name()),
            kind: needles.kind(),
            question: fill(question, &key, &second),
            answer: codes.join(", "),
            stale,
            asked_on: String::new(),
            chats: lines.into_iter().map(chat).collect(),
        };
        Ok(Self { needles, episode, evidence })
    }

    /// Moves the evidence to these chunks, in its order, and leaves the rest of the text as it is.
    /// `None` unless they rise, are all in the text, and are as many as [`Needles::pieces`].
    ///
    /// ```
    /// use palimpsest_text::Language;
    /// use palimpsest_agent::gates::{NeedleTask, Needles};
    ///
    /// let task = NeedleTask::generate(7, Language::English, Needles::Changed, 10)?;
    /// let early = task.clone().with_evidence_in(&[0, 1]).expect("two chunks of the ten");
    /// assert!(early.episode.chats[1].turns[0].text().contains(&task.episode.answer));
    /// assert_eq!(task.with_evidence_in(&[3, 10]), None);
    /// # Ok::<(), palimpsest_agent::DifficultyError>(())
    /// ```
    pub fn with_evidence_in(mut self, chunks: &[usize]) -> Option<Self> {
        if chunks.len() != self.evidence.len() || !chunks.is_sorted_by(|one, next| one < next) {
            return None;
        }
        let lines_of = |chat: &Chat| {
            Vec::from_iter(chat.turns.iter().flat_map(|turn| turn.text().lines()).map(String::from))
        };
        let mut lines = Vec::from_iter(self.episode.chats.iter().map(lines_of));
        let take = |&chunk: &usize| {
            let place = lines.get(chunk)?.iter().position(|line| self.is_evidence(line))?;
            Some((place, lines[chunk].remove(place)))
        };
        let needles: Vec<_> = self.evidence.iter().map(take).collect::<Option<_>>()?;
        for ((place, needle), &chunk) in needles.into_iter().zip(chunks) {
            let lines = lines.get_mut(chunk)?;
            lines.insert(place.min(lines.len()), needle);
        }
        self.episode.chats = lines.into_iter().map(chat).collect();
        self.evidence = chunks.into();
        Some(self)
    }

    /// The task behind an episode that was read from a file. A code occurs only once, so the codes
    /// say where the evidence is. `None` for any other episode.
    pub fn recover(episode: &Episode) -> Option<Self> {
        let needles = Needles::ALL.into_iter().find(|needles| needles.kind() == episode.kind)?;
        let mut task = Self { needles, episode: episode.clone(), evidence: Vec::new() };
        let holds =
            |&at: &usize| episode.chats[at].turns.iter().any(|turn| task.is_evidence(turn.text()));
        task.evidence = (0..episode.chats.len()).filter(holds).collect();
        (!task.evidence.is_empty()).then_some(task)
    }

    /// Whether a text gives a code that the question asks for, or one that it replaced.
    pub fn is_evidence(&self, text: &str) -> bool {
        self.codes().any(|code| text.contains(code))
    }

    pub(super) fn codes(&self) -> impl Iterator<Item = &str> {
        let stale = self.episode.stale.iter().map(String::as_str);
        self.episode.answer.split(", ").chain(stale).filter(|code| !code.is_empty())
    }
}

/// No sentence comes again until all have been used.
fn filler(sentences: &[String], chunks: usize, dice: &mut Dice) -> Vec<Vec<String>> {
    let mut unused = Vec::new();
    let mut next = || {
        if unused.is_empty() {
            unused.extend(sentences);
        }
        String::clone(dice.draw(&mut unused))
    };
    (0..chunks).map(|_| (0..FILLER_PER_CHUNK).map(|_| next()).collect()).collect()
}

fn chat(lines: Vec<String>) -> Chat {
    Chat { turns: vec![Turn::User(lines.join("\n"))], ..Chat::default() }
}

fn fill(sentence: &str, key: &str, other: &str) -> String {
    sentence.replace("{}", key).replace('#', other)
}
