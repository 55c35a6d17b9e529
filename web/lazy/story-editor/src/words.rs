//! Places and faults, by the labels on screen.

use palimpsest_agent::Story;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::check::{Cause, Checked, Place};

const LONGEST_QUOTED: usize = 40;

/// The last of a question's `count` values is its answer.
pub fn value_name(at: usize, count: usize, lang: Language) -> String {
    match at + 1 {
        number if number < count => t!(lang, questions.old, number),
        _ => t!(lang, questions.answer).into(),
    }
}

pub fn cause(draft: &Story, place: Place, cause: Cause, lang: Language) -> String {
    let mention = match place {
        Place::Value(question, at) | Place::Quote(question, at) => {
            draft.questions[question].history.get(at)
        }
        _ => None,
    };
    let value = shorten(mention.map_or("", |it| it.value.trim()), LONGEST_QUOTED);
    let quote = shorten(mention.map_or("", |it| &it.quote), LONGEST_QUOTED);
    match (cause, place) {
        (Cause::Blank, Place::Title) => t!(lang, faults.title).into(),
        (Cause::Blank, Place::Conversations) => t!(lang, faults.conversations).into(),
        (Cause::Blank, Place::Conversation(_)) => t!(lang, faults.conversation).into(),
        (Cause::Blank, Place::Questions) => t!(lang, faults.questions).into(),
        (Cause::Blank, Place::Question(_)) => t!(lang, faults.question).into(),
        (Cause::Blank, _) => t!(lang, faults.value).into(),
        (Cause::NoAnswer, _) => t!(lang, faults.no_answer).into(),
        (Cause::NoLetters, _) => t!(lang, faults.no_letters).into(),
        (Cause::Unchanged, _) => t!(lang, faults.unchanged).into(),
        (Cause::NotSaid, _) => t!(lang, faults.not_said, value),
        (Cause::QuoteGone, _) => t!(lang, faults.quote_gone, quote),
        (Cause::TooEarly { said, previous }, _) => {
            t!(lang, faults.too_early, said = said + 1, previous = previous + 1)
        }
    }
}

/// The first fault and how many more there are, or that there is none.
pub fn standing(draft: &Story, checked: &Checked, lang: Language) -> String {
    let Some(&(at, why)) = checked.faults.first() else { return t!(lang, finish.ready).into() };
    let (place, cause) = (place(draft, at, lang), cause(draft, at, why, lang));
    match checked.faults.len() - 1 {
        0 => format!("{place}: {cause}"),
        more => format!("{place}: {cause} {}", t!(lang, finish.more, more)),
    }
}

fn place(draft: &Story, place: Place, lang: Language) -> String {
    match place {
        Place::Title => t!(lang, story.title).into(),
        Place::Conversations => t!(lang, conversations.all).into(),
        Place::Conversation(at) => t!(lang, conversations.one, number = at + 1),
        Place::Questions => t!(lang, questions.all).into(),
        Place::Question(at) => t!(lang, questions.one, number = at + 1),
        Place::Value(question, at) | Place::Quote(question, at) => {
            let name = value_name(at, draft.questions[question].history.len(), lang);
            format!("{} · {name}", t!(lang, questions.one, number = question + 1))
        }
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_agent::stories;

    use super::*;
    use crate::check::check;

    #[test]
    fn a_fault_names_its_place_and_cause() {
        let mut draft = stories(Language::English).swap_remove(0).1;
        draft.questions[1].history.reverse();
        draft.questions[2].question.clear();
        let told = |lang| standing(&draft, &check(&draft), lang);
        assert_eq!(
            told(Language::English),
            "Question 2 · The answer: It is said in conversation 1, but must come after conversation 4, which has the value before it. (1 more to mend)"
        );
        assert!(told(Language::Korean).starts_with("2번 질문 · 정답: 1번째 대화에 나오는데"));
    }
}
