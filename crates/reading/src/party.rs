//! Whom a clause is about.

use crate::form::is_opening_name;
use crate::lexicon::{DETERMINERS, FIRST_PERSON};
use crate::{Sentence, Word};

const PEOPLE: &str = "mother mom mum father dad parents sister brother son daughter wife husband partner girlfriend \
    boyfriend cousin aunt uncle niece nephew grandma grandpa grandmother grandfather friend friends buddy neighbour \
    neighbor neighbours neighbors colleague coworker roommate flatmate someone somebody \
    엄마 어머니 아빠 아버지 부모 동생 여동생 남동생 언니 누나 오빠 형이 형은 형네 형도 아들 딸 아내 남편 사촌 이모 고모 삼촌 조카 할머니 \
    할아버지 친구 동료 이웃 옆집 선배 후배";

const KOREAN_SPEAKER: &str = "나는 나도 내 내가 난 저는 저도 제 제가";

impl Word<'_> {
    pub fn is_possessive(&self) -> bool {
        self.plain.ends_with("'s") && !self.terms.is_empty()
    }

    /// Korean's "with" and "to".
    fn has_company(&self) -> bool {
        self.text.ends_with(['랑', '와', '과', '테', '게']) || self.text.ends_with("하고")
    }

    /// A word for someone whom the speaker knows, such as "sister".
    pub fn is_person(&self) -> bool {
        let bare = self.plain.strip_suffix("'s").unwrap_or(&self.plain);
        self.is_in(PEOPLE) || PEOPLE.split(' ').any(|listed| listed == bare)
    }
}

impl Sentence<'_> {
    /// The word that says whose the thing at this place is, unless it is the speaker's.
    pub fn owner(&self, at: usize) -> Option<&Word<'_>> {
        let lead = &self.words[self.assertion(at).start..at];
        let owns = |word: &Word| {
            word.is_possessive()
                || word.is_in("his her their its")
                || word.is_korean() && word.is_person() && !word.has_company()
        };
        let phrase = lead.iter().rev().take(3).take_while(|it| owns(it) || !it.terms.is_empty());
        phrase.into_iter().find(|word| owns(word))
    }

    /// The person who does what the word at this place says, unless that is the speaker.
    pub fn doer(&self, at: usize) -> Option<&Word<'_>> {
        let start = self.assertion(at).start;
        let lead = &self.words[start..at];
        let speaks = |word: &Word| {
            word.is_in(FIRST_PERSON) && !word.is_in(DETERMINERS)
                || KOREAN_SPEAKER.split(' ').any(|listed| listed == word.text)
        };
        let is_subject = |&(place, word): &(usize, &Word)| {
            let is_object = place > 0 && lead[place - 1].is_in("with to for from at");
            word.is_person() && !word.has_company() && !is_object
                || word.is_in("he she he's she's")
                || place == 0 && is_opening_name(word, self.words.get(start + 1))
        };
        let (place, subject) = lead.iter().enumerate().find(is_subject)?;
        (!lead[place..].iter().any(speaks)).then_some(subject)
    }
}
