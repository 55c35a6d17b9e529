//! All that the policy sees. It is made from the question and the user's words, and from nothing else.

use palimpsest_agent::{Chat, Turn};

use super::policy::hash;

/// Too common to be an answer.
const FUNCTION_WORDS: &str = "a an the i me my mine you your we us our he his she her it its they them their that this these those \
    there here am is are was were be been being do does did have has had will would can should of in on at to for from with by as \
    into about out up and or but so if than then not no now how what where when who which why all any some very too just only";
/// Longest first, so that 에서 is not left as 에.
const KOREAN_ENDINGS: &str = "뿐이에요 이라는 이라고 이에요 입니다 예요 에서 에는 으로 마다 부터 은 는 이 가 을 를 에 의 로 와 과";

pub struct Text {
    pub chats: Vec<Vec<Sentence>>,
    pub question: Sentence,
    pub is_korean: bool,
}

/// One line of a user's turn.
pub struct Sentence {
    pub text: String,
    pub id: u32,
    pub characters: usize,
    pub words: Vec<Word>,
}

pub struct Word {
    pub id: u32,
    /// 1 for a number, 2 for a capital in mid-sentence, else 0.
    pub shape: u32,
    /// The words on either side, or 0. In Korean its own particle comes after it.
    pub neighbours: [u32; 2],
    /// How it is copied into an answer. `None` for a function word.
    pub spelling: Option<String>,
}

impl Text {
    pub fn new(chats: &[Chat], question: &str) -> Self {
        let sentences = |chat: &Chat| {
            let said = chat.turns.iter().filter(|turn| matches!(turn, Turn::User(_)));
            said.flat_map(|turn| turn.text().lines()).map(Sentence::new).collect()
        };
        Self {
            chats: chats.iter().map(sentences).collect(),
            question: Sentence::new(question),
            is_korean: question.contains(is_hangul),
        }
    }
}

impl Sentence {
    fn new(text: &str) -> Self {
        let is_break = |c: char| !(c.is_ascii_alphanumeric() || is_hangul(c) || c == '’');
        let pieces = Vec::from_iter(
            text.split(is_break).filter(|piece| !piece.is_empty()).map(split_ending),
        );
        let lower = Vec::from_iter(pieces.iter().map(|(stem, _)| stem.to_ascii_lowercase()));
        let id = |at: usize| lower.get(at).map_or(0, |word| hash(word));
        let word = |(at, &(stem, ending)): (usize, &(&str, &str))| {
            let is_verb = ending.is_empty() && (stem.ends_with('요') || stem.ends_with("니다"));
            let is_function = is_verb
                || stem.contains('’')
                || FUNCTION_WORDS.split(' ').any(|it| it == lower[at]);
            let article = if at > 0 && lower[at - 1] == "the" { "the " } else { "" };
            Word {
                id: id(at),
                shape: match stem.as_bytes()[0] {
                    b'0'..=b'9' => 1,
                    b'A'..=b'Z' if at > 0 && !is_function => 2,
                    _ => 0,
                },
                neighbours: [
                    at.checked_sub(1).map_or(0, id),
                    if ending.is_empty() { id(at + 1) } else { hash(ending) },
                ],
                spelling: (!is_function).then(|| format!("{article}{stem}")),
            }
        };
        let words = pieces.iter().enumerate().map(word).collect();
        Self { text: text.to_owned(), id: hash(text), characters: text.chars().count(), words }
    }

    pub fn content(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(|word| word.spelling.is_some())
    }

    /// How many of its content words the other has too.
    pub fn shared_with(&self, other: &Self) -> u32 {
        self.content().filter(|word| other.words.iter().any(|it| it.id == word.id)).count() as u32
    }
}

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// At least two syllables stay, or 첼로 would lose its 로.
fn split_ending(word: &str) -> (&str, &str) {
    let stem = |ending| word.strip_suffix(ending).filter(|stem| stem.chars().count() >= 2);
    let stem = if word.is_ascii() { None } else { KOREAN_ENDINGS.split(' ').find_map(stem) };
    word.split_at(stem.unwrap_or(word).len())
}
