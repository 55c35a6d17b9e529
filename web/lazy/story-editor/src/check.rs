//! Finds where each value is said, and all that keeps a draft from being played.

use palimpsest_agent::{Conversation, Mention, Question, Story};
use palimpsest_text::sentences;

/// A field of the editor. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Title,
    Conversations,
    Conversation(usize),
    Questions,
    Question(usize),
    /// A question, and one of its values.
    Value(usize, usize),
    /// Where that value is said.
    Quote(usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Blank,
    NoAnswer,
    NoLetters,
    Unchanged,
    NotSaid,
    QuoteGone,
    /// It is said in conversation `said` at the latest, and the value before it in `previous`.
    TooEarly {
        said: usize,
        previous: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Said {
    pub conversation: usize,
    pub quote: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Checked {
    /// In the order of the screen.
    pub faults: Vec<(Place, Cause)>,
    /// For each value of each question.
    pub said: Vec<Vec<Option<Said>>>,
}

pub fn check(draft: &Story) -> Checked {
    let is_blank = |text: &str| text.trim().is_empty();
    let is_silent = |it: &Conversation| it.turns.iter().all(|turn| is_blank(turn.text()));
    let silent = (0..).zip(&draft.conversations).filter(|(_, it)| is_silent(it));
    let blanks = (is_blank(&draft.title).then_some(Place::Title).into_iter())
        .chain(draft.conversations.is_empty().then_some(Place::Conversations))
        .chain(silent.map(|(at, _)| Place::Conversation(at)))
        .chain(draft.questions.is_empty().then_some(Place::Questions));
    let mut faults = Vec::from_iter(blanks.map(|place| (place, Cause::Blank)));
    let mut said = Vec::new();
    for (at, question) in draft.questions.iter().enumerate() {
        if is_blank(&question.question) {
            faults.push((Place::Question(at), Cause::Blank));
        } else if question.history.is_empty() {
            faults.push((Place::Question(at), Cause::NoAnswer));
        }
        said.push(follow(draft, at, question, &mut faults));
    }
    Checked { faults, said }
}

/// The story to play, with its quotes and without blank turns or spellings. `None` if it has a fault.
pub fn finished(draft: &Story) -> Option<Story> {
    let Checked { faults, said } = check(draft);
    let mut story = Some(draft.clone()).filter(|_| faults.is_empty())?;
    for conversation in &mut story.conversations {
        conversation.turns.retain(|turn| !turn.text().trim().is_empty());
    }
    let mentions = story.questions.iter_mut().flat_map(|question| &mut question.history);
    for (mention, said) in mentions.zip(said.into_iter().flatten()) {
        mention.value = mention.value.trim().to_owned();
        mention.also = mention
            .also
            .iter()
            .map(|it| it.trim().to_owned())
            .filter(|it| !it.is_empty())
            .collect();
        mention.quote = said?.quote;
    }
    Some(story)
}

pub fn sentences_of(conversation: &Conversation) -> impl Iterator<Item = &str> {
    conversation.turns.iter().flat_map(|turn| sentences(turn.text()))
}

fn follow(
    draft: &Story,
    at: usize,
    question: &Question,
    faults: &mut Vec<(Place, Cause)>,
) -> Vec<Option<Said>> {
    let (mut all, mut previous) = (Vec::new(), None);
    for (value, mention) in question.history.iter().enumerate() {
        if let Some(cause) = fault_of_value(mention, question.history[..value].last()) {
            faults.push((Place::Value(at, value), cause));
            all.push(None);
            continue;
        }
        let found = find(draft, mention, previous);
        faults.extend(found.as_ref().err().map(|&cause| (Place::Quote(at, value), cause)));
        previous = found.as_ref().ok().map(|it| it.conversation).or(previous);
        all.push(found.ok());
    }
    all
}

fn fault_of_value(mention: &Mention, before: Option<&Mention>) -> Option<Cause> {
    let plain = |mention: &Mention| mention.value.trim().to_lowercase();
    match plain(mention) {
        value if value.is_empty() => Some(Cause::Blank),
        _ if mention.key().is_empty() => Some(Cause::NoLetters),
        value => (before.map(plain) == Some(value)).then_some(Cause::Unchanged),
    }
}

/// The first place after the conversation that has the `previous` value, as [`Story::places`] goes.
fn find(draft: &Story, mention: &Mention, previous: Option<usize>) -> Result<Said, Cause> {
    let (key, quote) = (mention.key(), &*mention.quote);
    let within = |conversation: usize| {
        let told = &draft.conversations[conversation];
        let found = match quote.trim() {
            "" => sentences_of(told).find(|sentence| key.is_given_in(sentence)),
            _ => told.turns.iter().any(|turn| turn.text().contains(quote)).then_some(quote),
        };
        Some(Said { conversation, quote: found?.to_owned() })
    };
    let from = previous.map_or(0, |previous| previous + 1);
    (from..draft.conversations.len()).find_map(within).ok_or_else(|| {
        match (0..from).rev().find_map(within).zip(previous) {
            Some((said, previous)) => Cause::TooEarly { said: said.conversation, previous },
            None if quote.trim().is_empty() => Cause::NotSaid,
            None => Cause::QuoteGone,
        }
    })
}

#[cfg(test)]
mod tests {
    use palimpsest_agent::{Turn, generate, stories};
    use palimpsest_text::Language;

    use super::*;
    use crate::draft::blank_story;

    fn drinks(first: &str, second: &str, values: [&str; 2]) -> Story {
        let mut story = Story { title: "Drinks".into(), ..blank_story() };
        story.conversations[0].turns = vec![Turn::User(first.into()), Turn::Assistant(" ".into())];
        story.conversations[1].turns = vec![Turn::User(second.into())];
        story.questions[0].question = "What do I drink?".into();
        story.questions[0]
            .history
            .iter_mut()
            .zip(values)
            .for_each(|(it, value)| it.value = value.into());
        story
    }

    #[test]
    fn every_story_of_the_game_comes_through_unchanged() {
        for lang in Language::ALL {
            let written = stories(lang).into_iter().map(|(_, story)| story);
            for story in written.chain((0..30).map(|seed| generate(seed, lang))) {
                assert_eq!(check(&story).faults, [], "{}", story.title);
                assert_eq!(finished(&story), Some(story));
            }
        }
    }

    #[test]
    fn quotes_that_are_found_are_where_the_game_then_finds_them() {
        let mut played = 0;
        for (seed, lang) in (0..30).flat_map(|seed| Language::ALL.map(|lang| (seed, lang))) {
            let mut draft = generate(seed, lang);
            draft
                .questions
                .iter_mut()
                .flat_map(|it| &mut it.history)
                .for_each(|it| it.quote.clear());
            let Some(story) = finished(&draft) else { continue };
            assert_eq!(story.check(), Ok(()));
            for (question, said) in story.questions.iter().zip(check(&draft).said) {
                assert!(
                    said.into_iter().flatten().map(|it| it.conversation).eq(story.places(question))
                );
            }
            played += 1;
        }
        assert!(played > 50, "{played}");
    }

    #[test]
    fn the_quote_is_the_sentence_and_blanks_are_dropped() {
        let mut draft =
            drinks("Hello. I live on tea.", "저는 이제 코코아를 마셔요.", ["tea", " cocoa "]);
        draft.questions[0].history[1].also = vec!["코코아".into(), String::new()];
        let story = finished(&draft).unwrap();
        let [old, answer] = &story.questions[0].history[..] else { unreachable!() };
        assert_eq!(
            (&*old.quote, &*answer.value, answer.also.len()),
            ("I live on tea.", "cocoa", 1)
        );
        assert_eq!(story.conversations[0].turns.len(), 1);
    }

    #[test]
    fn each_fault_has_its_place_and_cause() {
        let (value, quote) = (Place::Value(0, 1), Place::Quote(0, 1));
        for (first, second, answer, fault) in [
            ("Tea.", "Milk.", "cocoa", (quote, Cause::NotSaid)),
            (
                "Tea, not cocoa.",
                "Milk.",
                "cocoa",
                (quote, Cause::TooEarly { said: 0, previous: 0 }),
            ),
            ("Tea.", "Tea.", "Tea", (value, Cause::Unchanged)),
            ("Tea.", "Tea.", "?", (value, Cause::NoLetters)),
            ("Tea.", "Tea.", " ", (value, Cause::Blank)),
        ] {
            let draft = drinks(first, second, ["tea", answer]);
            assert_eq!((check(&draft).faults, finished(&draft)), (vec![fault], None));
        }
        let mut draft = drinks("Tea.", "Cocoa.", ["tea", "cocoa"]);
        draft.questions[0].history[1].quote = "Hot cocoa.".into();
        assert_eq!(check(&draft).faults, [(quote, Cause::QuoteGone)]);
        assert_eq!(check(&blank_story()).faults.len(), 6);
    }
}
