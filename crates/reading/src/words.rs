use std::cell::OnceCell;

use palimpsest_text::calendar::{KOREAN_WEEKDAYS, MONTHS, WEEKDAYS};
use palimpsest_text::has_hangul;

use crate::cues::{self, Phrase};
use crate::lexicon;
use crate::terms::terms;

pub struct Word<'a> {
    /// Without the marks around it.
    pub text: &'a str,
    pub start: usize,
    /// Lower case, with a plain apostrophe.
    pub plain: String,
    /// What a search would find it by. None for a word such as "the".
    pub terms: Vec<String>,
    /// The marks and spaces up to the next word.
    after: &'a str,
    opens_sentence: bool,
    is_filler: OnceCell<bool>,
    phrases: OnceCell<Vec<&'static Phrase>>,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// A Korean word may carry any ending.
    pub fn is(&self, word: &str) -> bool {
        self.is_spelt(word.as_bytes())
    }

    fn is_spelt(&self, word: &[u8]) -> bool {
        let own = self.plain.as_bytes();
        // Most differ at once, which spares a call to compare them.
        own.first() == word.first()
            && own.strip_prefix(word).is_some_and(|ending| ending.is_empty() || !word.is_ascii())
    }

    /// The list has a space between each two words.
    pub fn is_in(&self, list: &str) -> bool {
        list.as_bytes().split(|&byte| byte == b' ').any(|listed| self.is_spelt(listed))
    }

    /// Remembered, since the list is long and this is often asked.
    fn is_filler(&self) -> bool {
        let is_listed = || self.is_in(lexicon::SUBJECTS) || self.is_in(lexicon::SMALL_TALK);
        *self.is_filler.get_or_init(is_listed)
    }

    pub(crate) fn phrases(&self) -> &[&'static Phrase] {
        self.phrases.get_or_init(|| cues::opened_by(self))
    }

    pub fn is_korean(&self) -> bool {
        has_hangul(self.text)
    }

    pub fn is_month(&self) -> bool {
        MONTHS.iter().any(|month| month.eq_ignore_ascii_case(&self.plain))
    }

    pub fn is_weekday(&self) -> bool {
        WEEKDAYS.contains(&self.plain.strip_suffix('s').unwrap_or(&self.plain))
            || self.plain.strip_prefix(KOREAN_WEEKDAYS).is_some_and(|rest| rest.starts_with("요일"))
    }

    /// Whether it says what a sentence is about.
    pub fn is_topical(&self) -> bool {
        let is_adverb = self.plain.len() > 6 && self.plain.ends_with("ly");
        !self.terms.is_empty() && (self.is_name() || !is_adverb && !self.is_filler())
    }

    pub fn is_name(&self) -> bool {
        !self.opens_sentence && self.text.starts_with(char::is_uppercase) && !self.is_filler()
    }

    pub fn is_verb(&self) -> bool {
        let is_conjugated = self.text.ends_with(['고', '서', '요', '다', '데', '면'])
            && !self.text.ends_with("에서");
        is_conjugated
            || !self.is_name()
                && (self.is_in(lexicon::VERBS)
                    || self.plain.len() > 4 && self.plain.ends_with("ed"))
    }

    /// Whether it has an ending that means "and so", "but" or "when".
    pub fn joins_in_korean(&self) -> bool {
        let ends = |endings: &str| endings.split(' ').any(|it| self.text.ends_with(it));
        !self.text.is_ascii()
            && ends("서 는데 은데 더니 길래 지만 니까 으니 다가 보니 때문에 바람에 려고")
            && !ends("에서 께서")
            && self.text.chars().count() > 1
    }

    /// Whether it is a verb in the past tense, as far as its ending shows.
    pub fn is_past(&self) -> bool {
        // The syllables that end in ㅆ mark the past, except for "be" and "will".
        let marks_past = |c: char| {
            ('가'..='힣').contains(&c) && (c as u32 - '가' as u32) % 28 == 20 && !"있겠".contains(c)
        };
        self.text.chars().any(marks_past)
            || self.plain.len() > 4 && self.plain.ends_with("ed") && !self.is_name()
            || self.is_in(lexicon::IRREGULAR_PASTS)
    }

    pub fn has_comma(&self) -> bool {
        self.after.contains(',')
    }

    /// As a label has before its value.
    pub fn has_colon(&self) -> bool {
        self.after.contains([':', '=', '→', '>', '-', '–', '—'])
    }

    pub fn ends_clause(&self) -> bool {
        self.after.contains([';', ':', '-', '–', '—', '(', ')'])
    }

    /// Whether the next word may belong to the same phrase.
    pub fn runs_on(&self) -> bool {
        !self.has_comma() && !self.ends_clause()
    }
}

pub fn split(text: &str) -> Vec<Word<'_>> {
    let is_mark = |c: char| !c.is_alphanumeric() && !"$£€₩%".contains(c);
    let pieces = text
        .split(|c: char| c.is_whitespace() || c == '—')
        .map(|piece| piece.trim_matches(is_mark))
        .filter(|piece| !piece.is_empty());
    let pieces = Vec::from_iter(
        pieces.map(|piece| (piece.as_ptr() as usize - text.as_ptr() as usize, piece)),
    );
    let word = |(at, &(start, piece)): (usize, &(usize, &'_ str))| Word {
        text: &text[start..start + piece.len()],
        start,
        plain: piece.to_ascii_lowercase().replace('’', "'"),
        terms: terms(piece),
        after: &text[start + piece.len()..pieces.get(at + 1).map_or(text.len(), |next| next.0)],
        opens_sentence: at == 0,
        is_filler: OnceCell::new(),
        phrases: OnceCell::new(),
    };
    pieces.iter().enumerate().map(word).collect()
}
