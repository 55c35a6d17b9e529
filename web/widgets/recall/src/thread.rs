//! The notes that answer the question on one day or another, and the part that each plays now.

use palimpsest_recall::{Answer, Doubt, Id, Quote, Store};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::day::{Day, dated};
use crate::grounds::grounds;
use crate::scenario::Ask;
use crate::search::Outcome;

const SHOWN: usize = 3;

pub struct Thread {
    /// The oldest first.
    pub entries: Vec<Entry>,
    pub left_out: usize,
}

pub struct Entry {
    pub date: String,
    pub text: String,
    pub tone: &'static str,
    pub role: &'static str,
}

impl Thread {
    /// A longer one keeps the answer and its rival, and then the notes nearest to the date.
    pub fn new(store: &Store, ask: &Ask, now: &Outcome, steps: &[Outcome], lang: Language) -> Self {
        let grounds = Vec::from_iter(now.answer.iter().flat_map(|answer| grounds(answer, lang)));
        let answers = steps.iter().filter_map(|step| Some(&step.answer.as_ref()?.quote));
        let stressed = now.answer.iter().flat_map(|it| [Some(&it.quote), rival(it)]).flatten();
        let mut quotes = Vec::from_iter(stressed.map(|it| (it.id, &*it.text)));
        let stressed = quotes.len();
        for quote in now.answer.iter().flat_map(|it| &it.replaces).chain(answers) {
            if quotes.iter().all(|(id, _)| *id != quote.id) {
                quotes.push((quote.id, &quote.text));
            }
        }
        // With no answer on any day, the picture is of the notes that were searched.
        if quotes.is_empty() {
            quotes.extend(store.records().map(|(id, record)| (id, &*record.text)));
        }
        let time = |id| store.get(id).map_or(0, |record| record.occurred_at);
        let mut shown: Vec<(Id, &str)> = Vec::new();
        while shown.len() < SHOWN && !quotes.is_empty() {
            let distance = |&at: &usize| (Day::of(time(quotes[at].0)).0 - ask.as_of.0).abs();
            let nearest =
                (0..quotes.len()).min_by_key(distance).filter(|_| shown.len() >= stressed);
            let next = quotes.remove(nearest.unwrap_or(0));
            shown.insert(
                shown.partition_point(|it| (time(it.0), it.0) < (time(next.0), next.0)),
                next,
            );
        }
        let query = ask.to_query();
        let entry = |(id, text): (Id, &str)| {
            let record = store.get(id)?;
            let (tone, role) = match grounds.iter().find(|it| it.quote.id == id) {
                Some(ground) => (ground.tone, ground.role),
                None if query.sees(record) => ("is-neutral", t!(lang, thread.kept)),
                None => ("is-neutral unwritten", t!(lang, thread.unwritten)),
            };
            Some(Entry { date: dated(record, lang), text: text.into(), tone, role })
        };
        Self { entries: shown.into_iter().filter_map(entry).collect(), left_out: quotes.len() }
    }
}

fn rival(answer: &Answer) -> Option<&Quote> {
    match answer.doubt.as_ref()? {
        Doubt::Later(rival) | Doubt::Earlier(rival) => Some(rival),
        Doubt::Weak => None,
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::index::store_of;
    use crate::scenario::RecallScenario;
    use crate::search::search;
    use crate::steps::steps;

    fn thread(json: &str) -> Thread {
        let RecallScenario { notes, ask, .. } =
            RecallScenario::read(json.as_bytes(), English).unwrap();
        let store = store_of(&notes.records);
        Thread::new(&store, &ask, &search(&store, &ask, None), &steps(&store, &ask, None), English)
    }

    #[test]
    fn the_notes_stay_in_place_while_the_date_changes_their_parts() {
        for (day, roles) in [
            ("2024-01-01", ["not noted yet"; 3]),
            ("2025-01-15", ["replaced", "answer", "not noted yet"]),
            ("2025-06-01", ["still kept", "replaced", "answer"]),
        ] {
            let Thread { entries, left_out } =
                thread(&format!(r#"{{"preset": "decisions", "as_of": "{day}"}}"#));
            assert_eq!(Vec::from_iter(entries.iter().map(|it| it.role)), roles);
            assert_eq!((&*entries[0].date, left_out), ("1 Feb 2024", 0));
        }
    }

    #[test]
    fn a_long_thread_keeps_the_answer_in_view() {
        let note = |n| format!(r#"{{"text": "My desk is now on {n}F.", "date": "20{n}-01-01"}}"#);
        let records = Vec::from_iter((10..30).map(note)).join(",");
        for year in 10..30 {
            let json = format!(
                r#"{{"query": "desk", "as_of": "20{year}-12-01", "records": [{records}]}}"#
            );
            let Thread { entries, left_out } = thread(&json);
            let answer = entries.iter().find(|it| it.role == "answer").unwrap();
            assert_eq!((&*answer.text, left_out), (&*format!("My desk is now on {year}F."), 17));
        }
    }
}
