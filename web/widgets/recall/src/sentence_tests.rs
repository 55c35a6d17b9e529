//! Each sentence is checked against the notes, on generated diaries.

use std::collections::BTreeSet;

use palimpsest_recall::{Quote, Record, Store};
use palimpsest_text::Language::{self, English};
use palimpsest_ui::Scenario;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::day::Day;
use crate::grounds::{Ground, grounds};
use crate::index::store_of;
use crate::scenario::{Ask, RecallScenario, Tuning};
use crate::search::{Outcome, search};
use crate::sentence::{Lead, detail, lead};
use crate::steps::steps;
use crate::thread::Thread;

const DAYS: i64 = 6;
const NOTES: [&str; 12] = [
    "My gym is FitLab.",
    "My gym is Forge.",
    "My gym is now Apex.",
    "Tom's gym is Pulse.",
    "I wish my gym had a pool.",
    "Is my gym open late?",
    "I drive a Fiesta.",
    "Picked up a Kia.",
    "I live in Boston.",
    "I moved to Austin.",
    "민수는 부산에 산다.",
    "민수는 이제 서울에 산다.",
];
/// Each with the word that a note must have to match it.
const QUESTIONS: [(&str, &str); 9] = [
    ("What is my gym?", "gym"),
    ("What was my gym before?", "gym"),
    ("How many lockers does the gym have?", "gym"),
    ("What do I drive?", "drive"),
    ("Where do I live?", "live"),
    ("pool sauna", "pool"),
    ("Boston", "Boston"),
    ("민수는 어디에 살아?", "민수"),
    (" ", " "),
];

struct Case {
    store: Store,
    ask: Ask,
    key_word: &'static str,
}

fn generated(seed: u64) -> Case {
    let (mut dice, mut store) = (Pcg32::seed_from_u64(seed), Store::default());
    let mut below = |end: usize| dice.random_range(0..end as u32) as usize;
    for _ in 0..=below(7) {
        let day = below(DAYS as usize) as i64;
        let note = Record::new(NOTES[below(NOTES.len())], Day(day).end());
        let recorded_at = Day(day + below(3) as i64).end();
        store.append(Record { recorded_at, ..note }).unwrap();
    }
    let (query, key_word) = QUESTIONS[below(QUESTIONS.len())];
    let tuning = Tuning {
        known: (below(3) == 0).then_some(Day(below(DAYS as usize) as i64)),
        weights: [below(4) as u8, below(3) as u8, below(3) as u8],
        k: 1 + below(4) as u8,
        recent: below(3) as u8,
    };
    let ask = Ask { query: query.into(), as_of: Day(below(DAYS as usize + 1) as i64), tuning };
    Case { store, ask, key_word }
}

impl Case {
    /// By the dates that `told` names, and no other.
    fn notes_as_told(&self, told: &str) -> Vec<&Record> {
        let named =
            |lead: &str, day: &Day| told.contains(&format!("{lead} {}", day.spelt(English)));
        let known = self.ask.tuning.known.filter(|day| named("known on", day));
        self.notes(known)
    }

    fn notes(&self, known: Option<Day>) -> Vec<&Record> {
        let is_seen = |it: &&Record| {
            Day::of(it.occurred_at) <= self.ask.as_of
                && known.is_none_or(|known| Day::of(it.recorded_at) <= known)
        };
        self.store.records().map(|(_, it)| it).filter(is_seen).collect()
    }

    /// Returns which kind of sentence it is.
    fn check_lead(&self, outcome: &Outcome) -> &'static str {
        let Lead { words, quotes, is_sure } = lead(&self.ask, outcome, English);
        let notes = self.notes_as_told(&words);
        let matches = notes.iter().any(|it| it.text.contains(self.key_word));
        let quotes_notes = |count| {
            let is_note =
                |quote: &String| notes.iter().any(|it| *quote == format!("“{}”", it.text));
            quotes.len() == count && quotes.iter().all(is_note)
        };
        let weights = self.ask.tuning.weights;
        let kinds = [
            ("Every weight is 0", weights == [0; 3]),
            ("Type a question", self.ask.query.trim().is_empty()),
            ("nothing had been noted", notes.is_empty()),
            ("no note matches.", !notes.is_empty() && !matches),
            ("weight 0 finds", matches && weights[0] == 0),
            ("none answers", matches && !outcome.found.hits.is_empty()),
            ("recall finds", quotes_notes(1) && is_sure),
            ("The nearest is", quotes_notes(1) && !is_sure),
            ("is not sure", quotes_notes(2) && !is_sure && quotes[0] != quotes[1]),
        ];
        let (kind, holds) = kinds.into_iter().find(|(kind, _)| words.contains(kind)).unwrap();
        assert!(holds, "{words} {quotes:?} {:?} {notes:#?}", self.ask.query);
        kind
    }

    fn check_detail(&self, outcome: &Outcome) {
        let told = detail(&self.store, &self.ask, outcome, English);
        let (seen, all) = (self.notes(self.ask.tuning.known).len(), self.store.records().count());
        assert!(told.contains(&format!(" {seen} of {all} note")), "{told}");
        let [words, tags, _] = self.ask.tuning.weights.map(|weight| weight > 0);
        assert_eq!(["words", "tags", "meaning"].map(|it| told.contains(it)), [words, tags, false]);
    }

    /// Returns the parts that notes were given.
    fn check_grounds(&self, outcome: &Outcome) -> Vec<&'static str> {
        let Some(answer) = &outcome.answer else { return Vec::new() };
        let time = |quote: &Quote| {
            let note = self.store.get(quote.id).unwrap();
            (note.occurred_at, note.recorded_at, quote.id)
        };
        let check = |Ground { quote, role, why, .. }: Ground| {
            let is_newer = answer.replaces.as_ref().is_some_and(|it| time(it) < time(quote));
            let holds = match role {
                "replaced" | "may still hold" => time(quote) < time(&answer.quote),
                "may be an update" | "passed over" => time(quote) > time(&answer.quote),
                _ => is_newer || !why.contains("newer"),
            };
            let cue = why.split(['“', '”']).nth(1).unwrap_or_default();
            assert!(holds && quote.text.contains(cue), "{role}: {why} {answer:?}");
            assert_eq!(
                why.contains("reads as a question"),
                role == "passed over" && quote.text.ends_with('?')
            );
            role
        };
        grounds(answer, English).into_iter().map(check).collect()
    }

    fn check_thread(&self, outcome: &Outcome) {
        let steps = steps(&self.store, &self.ask, None);
        let notes = self.notes(self.ask.tuning.known);
        for entry in Thread::new(&self.store, &self.ask, outcome, &steps, English).entries {
            let is_it = |it: &Record| {
                it.text == entry.text && Day::of(it.occurred_at).spelt(English) == entry.date
            };
            let seen = notes.iter().filter(|it| is_it(it)).count();
            let hidden = self.store.records().filter(|(_, it)| is_it(it)).count() - seen;
            assert!(if entry.role == "not noted yet" { hidden > 0 } else { seen > 0 });
        }
    }
}

#[test]
fn every_sentence_is_true_of_the_notes() {
    let (mut leads, mut roles) = (BTreeSet::new(), BTreeSet::new());
    for case in (0..400).map(generated) {
        let outcome = search(&case.store, &case.ask, None);
        leads.insert(case.check_lead(&outcome));
        roles.extend(case.check_grounds(&outcome));
        case.check_detail(&outcome);
        case.check_thread(&outcome);
    }
    assert_eq!((leads.len(), roles.len()), (9, 6), "{leads:?} {roles:?}");
}

#[test]
fn each_example_opens_on_a_sure_answer_that_replaced_another() {
    for (at, lang) in
        (0..RecallScenario::PRESETS.len()).flat_map(|at| Language::ALL.map(|it| (at, it)))
    {
        let RecallScenario { notes, ask, .. } = RecallScenario::preset(at, lang).unwrap();
        let answer = search(&store_of(&notes.records), &ask, None).answer.unwrap();
        assert!(answer.doubt.is_none() && answer.replaces.is_some(), "{answer:?}");
    }
}
