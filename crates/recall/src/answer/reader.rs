//! Reads the likeliest sentences, and finds the signs that each shows by itself.

use std::collections::HashMap;

use palimpsest_reading::{Cue, Tense};

use super::candidates;
use super::meaning::{Meaning, UNRELATED, nearness};
use super::signs::{Sign, Signs};
use super::statement::Statement;
use super::topic::{Part, Topic};
use crate::search::Visible;
use crate::{Id, Lists, Scored};

/// The points that make a sentence a match at all.
pub const POSSIBLE: f64 = 1.5;
/// The notes that cover this share of what the best does tell what is known of the matter.
const NEAR: f64 = 0.6;

pub struct Reader<'a> {
    pub visible: &'a Visible<'a>,
    pub topic: &'a Topic<'a>,
    pub weights: Lists<f64>,
    pub meaning: Option<Meaning<'a>>,
}

/// A statement, and what it shows by itself.
pub struct Read<'a> {
    pub statement: Statement<'a>,
    pub signs: Signs,
}

impl<'a> Reader<'a> {
    /// Oldest first.
    pub fn read(&self) -> Vec<Read<'a>> {
        let visible = self.visible;
        let covering = candidates::covering(visible, self.topic);
        let is_near = |&&(_, cover): &&(Id, f64)| cover >= NEAR * covering[0].1;
        let nearest = &Vec::from_iter(covering.iter().filter(is_near).map(|&(id, _)| id));
        let mut ids =
            Vec::from_iter(covering.iter().map(|&(id, _)| id).chain(candidates::newest(visible)));
        if let Some(meaning) = &self.meaning {
            let cosines = visible.ids().filter_map(|id| Some((id, meaning.asked(id)?)));
            ids.extend(candidates::best(visible, cosines));
        }
        let mut read = HashMap::new();
        let add = |read: &mut HashMap<Id, Vec<Read<'a>>>, ids: &[Id]| {
            for &id in ids {
                read.entry(id).or_insert_with(|| self.read_note(id, nearest));
            }
        };
        add(&mut read, &ids);

        // An update in other words may name an old value, or at least say that something changed.
        let matches =
            ids.iter().flat_map(|id| &read[id]).filter(|it| it.signs.points() >= POSSIBLE);
        let values = matches
            .map(|it| &it.statement)
            .flat_map(|it| it.main_values().filter_map(|value| it.word(value.at).terms.first()));
        let more = Vec::from_iter(
            candidates::sharing(visible, values).chain(candidates::changing(visible)),
        );
        add(&mut read, &more);

        let mut alike = read.keys().map(|&id| Scored { id, score: 1.0 });
        let newest_first = visible.store.ranked(&mut alike, read.len());
        newest_first.iter().rev().filter_map(|it| read.remove(&it.id)).flatten().collect()
    }

    /// Whether the nearest statements measure another thing, which is no guess at the one asked about.
    pub fn lacks_the_thing(&self, read: &[Read]) -> bool {
        let most = read.iter().map(|it| it.statement.cover).fold(0.0, f64::max);
        let mut nearest = read.iter().filter(|it| it.statement.cover == most);
        let mut nouns = self.topic.parts.iter().filter(|part| part.is_noun).peekable();
        let is_said = |part: &Part| {
            part.presence(|term| {
                self.visible.holding(term).chain(self.visible.tagged(term)).next().is_some()
            }) > 0.0
        };
        let is_unnamed = self.meaning.is_none() && nouns.peek().is_some() && !nouns.any(is_said);
        !self.topic.question.wants.is_empty()
            && (is_unnamed || nearest.all(|it| it.signs.has(Sign::Unheard)))
    }

    fn read_note(&self, id: Id, nearest: &[Id]) -> Vec<Read<'a>> {
        let (store, question) = (self.visible.store, &self.topic.question);
        let author = store.get(id).and_then(|record| record.author.as_deref());
        let is_known = |term: &String| nearest.iter().any(|&id| store.words.has(id, term));
        let names_a_stranger = question.names_a_stranger(is_known);
        let cosine = self.meaning.as_ref().and_then(|meaning| meaning.asked(id));
        let mut is_anothers = false;
        let read = |statement: Statement<'a>| {
            let mut signs = by_words(&statement);
            // A sentence that does not name the matter goes on about the same person's.
            if statement.first_asked().is_some() {
                is_anothers = signs.has(Sign::OtherOwner);
            } else if !signs.has(Sign::OtherOwner) {
                signs.add(Sign::OtherOwner, is_anothers);
            }
            if let Some(cosine) = cosine {
                signs.add(Sign::Means, nearness(cosine) * (1.0 - statement.cover));
                signs.add(Sign::MeansOther, (1.0 - cosine / UNRELATED) * (1.0 - statement.cover));
            }
            signs.add(
                Sign::Unheard,
                names_a_stranger || question.names_another(&statement.sentence, is_known),
            );
            signs.add(
                Sign::Assistants,
                author.is_some_and(|it| it.eq_ignore_ascii_case("assistant")),
            );
            Read { statement, signs }
        };
        candidates::statements(self.visible, id, self.topic, &self.weights)
            .into_iter()
            .map(read)
            .collect()
    }
}

fn by_words(it: &Statement) -> Signs {
    let (topic, mut signs) = (it.topic, Signs::default());
    signs.add(Sign::Covers, it.cover);
    signs.add(Sign::Touches, it.cover.sqrt());
    signs.add(Sign::Tells, f64::from(it.tells()) * 2.0 * it.cover);
    signs.add(Sign::NoValue, it.values.is_empty());
    if !topic.forms.is_empty() {
        let fit = it.fit();
        signs.add(Sign::Fits, fit * it.cover);
        signs.add(Sign::Misfits, fit == 0.0 && it.cue(Cue::END).is_none());
    }
    signs.add(Sign::Asks, it.asks() && !topic.wants_a_count());
    signs.add(Sign::Wishes, it.is_wished());
    signs.add(Sign::Remembers, it.is_under(Cue::PAST) && topic.question.tense != Tense::Before);
    signs.add(Sign::WasSo, it.was_so() && !topic.is_in_the_past());
    signs.add(Sign::Brief, it.cue(Cue::BRIEF).is_some() && it.cue(Cue::START).is_none());
    signs.add(Sign::Hearsay, it.cue(Cue::HEARSAY).is_some());
    signs.add(Sign::OtherOwner, it.has_another_owner());
    signs.add(Sign::OtherDoer, it.other_doer().is_some());
    signs.add(Sign::OtherSubject, it.has_another_subject());
    signs.add(Sign::OtherThing, it.is_of_another_thing());
    signs.add(Sign::OtherSort, it.other_sort().is_some());
    signs.add(Sign::Indefinite, it.is_indefinite());
    signs.add(Sign::InPassing, it.is_in_passing());

    let nouns = topic.parts.iter().filter(|part| part.is_noun);
    let said = Vec::from_iter(nouns.map(|part| part.presence(|term| it.has_term(term)) > 0.0));
    let is_narrowed = signs.has_any(&[Sign::OtherSubject, Sign::OtherSort]);
    if said.contains(&false) && is_narrowed || it.has_another_label() {
        signs.add(Sign::Swaps, true);
    } else if said.contains(&false)
        && said.ends_with(&[true])
        && signs.has(Sign::Tells)
        && it.opens_with_the_matter()
    {
        signs.add(Sign::Elides, 1.0 - it.cover);
    }
    signs
}
