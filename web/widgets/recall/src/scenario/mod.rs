//! The notes and the question.

mod ask;
mod notes;
mod saved;

use std::sync::Arc;

pub use ask::{Ask, MOST_HITS, MOST_WEIGHT, Tuning};
pub use notes::{Check, Notes};
use notes::{Origin, PRESETS, preset_json};
use palimpsest_formats::split_tags;
use palimpsest_recall::Record;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Rows, Scenario, parse_scenario, preset_position};
use palimpsest_words::t;
pub use saved::is_scenario;
use saved::{Saved, SavedCheck};

use crate::day::Day;
use crate::{late, plain};

const MOST_CHECKS: usize = 60;

#[derive(Clone, PartialEq)]
pub struct RecallScenario {
    pub notes: Notes,
    pub ask: Ask,
    /// The question that came with the notes, and so is not the reader's.
    given_query: String,
}

impl Scenario for RecallScenario {
    type Saved = Saved;

    const PRESETS: &[(&str, &str)] = PRESETS;

    fn from_saved(saved: Saved, lang: Language) -> Result<Self, String> {
        Self::open(saved, 0, lang)
    }

    fn to_saved(&self, lang: Language) -> Saved {
        Saved::shortest(&self.notes, &self.ask, lang)
    }

    fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        if !is_scenario(bytes) {
            return Ok(Self::of(Rows::from_iter(late::read_notes(bytes, false, lang)?)));
        }
        let saved: Saved = parse_scenario(bytes, lang)?;
        let text = String::from_utf8_lossy(bytes);
        let above = saved.records.as_ref().and_then(|records| text.split(records.get()).next());
        let lines_above = above.unwrap_or_default().matches('\n').count();
        Self::open(saved, lines_above, lang)
    }

    fn preset(at: usize, lang: Language) -> Result<Self, String> {
        let mut scenario = Self::read(preset_json(at, lang).as_bytes(), lang)?;
        let records = scenario.notes.records.len();
        scenario.notes.origin = Some(Origin {
            preset: at,
            lang,
            records,
            has_other_suggestions: false,
            has_other_checks: false,
        });
        Ok(scenario)
    }

    /// An example keeps its date and weights.
    fn translate(&mut self, _: Language, to: Language) {
        let preset = self.notes.preset().filter(|_| self.notes.is_untouched());
        if let Some(example) = preset.and_then(|at| Self::preset(at, to).ok())
            && let Some(query) = example.counterpart(&self.ask.query, self)
        {
            *self = Self { ask: Ask { query, ..self.ask }, ..example };
        }
    }

    /// Whether the reader has brought notes, or typed a question that was not on offer.
    fn is_private(&self) -> bool {
        let query = &self.ask.query;
        let is_offered = query.is_empty()
            || *query == self.given_query
            || self.notes.suggestions.contains(query);
        self.notes.is_private || !is_offered
    }

    fn work_title(&self, _: Language) -> Option<String> {
        let own = self.notes.own();
        Some(format!("{} ({})", shorten(&own.first()?.text, 40), own.len()))
    }
}

impl RecallScenario {
    pub fn of(records: Rows<Record>) -> Self {
        let ask = Ask::opening(&records);
        Self { given_query: ask.query.clone(), notes: Notes { records, ..Notes::default() }, ask }
    }

    /// Whether [`Scenario::read`] would call on `late`.
    pub fn needs_file_reader(bytes: &[u8]) -> bool {
        let records = || parse_scenario::<Saved>(bytes, Language::English).ok()?.records;
        !is_scenario(bytes) || records().is_some_and(|list| plain::records(list.get()).is_none())
    }

    /// What comes from the reader's file is theirs, even if it names a preset.
    pub fn into_own(mut self) -> Self {
        (self.notes.origin, self.notes.is_private) = (None, true);
        self
    }

    /// It is dated the day that is asked about.
    pub fn add_note(&mut self, text: &str, tags: &str) {
        let record = Record { tags: split_tags(tags), ..Record::new(text, self.ask.as_of.end()) };
        self.notes.records.to_mut().push(Arc::new(record));
        self.notes.is_private = true;
    }

    /// With every note, even a preset's.
    pub fn to_file(&self) -> Vec<u8> {
        serde_json::to_vec(&Saved::whole(&self.notes, &self.ask)).expect("its keys are text")
    }

    /// `lines_above` its records keep the line of a fault true to the whole file.
    fn open(saved: Saved, lines_above: usize, lang: Language) -> Result<Self, String> {
        let read = |list: &str| match plain::records(list) {
            Some(records) => Ok(records),
            None => late::read_notes(("\n".repeat(lines_above) + list).as_bytes(), true, lang),
        };
        let given = saved.records.as_ref().map_or(Ok(Vec::new()), |it| read(it.get()))?;
        let mut scenario = match &saved.preset {
            Some(name) => {
                let mut example = Self::named(name, &saved, lang)?;
                example.notes.records.to_mut().extend(given.into_iter().map(Arc::new));
                example
            }
            None => Self::of(Rows::from_iter(given)),
        };
        let day = |text: &String| {
            Day::parse(text).map_err(|_| t!(lang, scenario.no_date, text = shorten(text, 40)))
        };
        let Ask { as_of, tuning, .. } = &mut scenario.ask;
        *as_of = saved.as_of.as_ref().map_or(Ok(*as_of), day)?;
        *tuning = Tuning {
            known: saved.known.as_ref().map(day).transpose()?,
            weights: saved.weights.unwrap_or(tuning.weights),
            k: saved.k.unwrap_or(tuning.k),
            recent: saved.recent.unwrap_or(tuning.recent),
        };
        if !tuning.is_in_range() || saved.checks.as_ref().map_or(0, Vec::len) > MOST_CHECKS {
            let (weight, hits, checks) = (MOST_WEIGHT, MOST_HITS, MOST_CHECKS);
            return Err(t!(lang, scenario.limits, weight, hits, checks));
        }
        let notes = &mut scenario.notes;
        if let Some(origin) = &mut notes.origin {
            origin.has_other_suggestions = saved.suggestions.is_some();
            origin.has_other_checks = saved.checks.is_some();
        }
        if let Some(checks) = saved.checks {
            let check = |SavedCheck { query, as_of, answer }| {
                day(&as_of).map(|as_of| Check { query, as_of, answer })
            };
            notes.checks = checks.into_iter().map(check).collect::<Result<_, _>>()?;
        }
        if let Some(suggestions) = saved.suggestions {
            notes.suggestions = suggestions.into();
        }
        if saved.preset.is_none() {
            scenario.given_query = saved.query.unwrap_or(scenario.given_query);
            scenario.ask.query = scenario.given_query.clone();
        }
        scenario.notes.is_private = saved.private;
        Ok(scenario)
    }

    /// The preset, with the saved question. A suggested one follows the reader's language, as the
    /// notes do, unless a language was saved.
    fn named(name: &str, saved: &Saved, reader: Language) -> Result<Self, String> {
        let at = preset_position::<Self>(name, reader)?;
        let lang = saved.lang.as_deref().map_or(reader, Language::from_tag);
        let mut example = Self::preset(at, lang)?;
        if let Some(query) = &saved.query {
            let other = Self::preset(at, lang.pick(Language::Korean, Language::English))?;
            let translated = example.counterpart(query, &other).filter(|_| saved.lang.is_none());
            example.ask.query = translated.unwrap_or_else(|| query.clone());
        }
        Ok(example)
    }

    /// The suggestion in the place that `query` has among the `other`'s.
    fn counterpart(&self, query: &str, other: &Self) -> Option<String> {
        let at = other.notes.suggestions.iter().position(|text| text == query)?;
        self.notes.suggestions.get(at).cloned()
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::{updated, write_scenario};

    use super::*;

    fn read(text: &str) -> Result<RecallScenario, String> {
        RecallScenario::read(text.as_bytes(), English)
    }

    fn decisions() -> RecallScenario {
        RecallScenario::preset(0, English).unwrap()
    }

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<RecallScenario>();
    }

    #[test]
    fn an_example_is_saved_by_name_with_only_the_notes_that_were_added() {
        let mut scenario = decisions();
        assert!(!write_scenario(&scenario, English).contains("records"));
        assert_eq!((scenario.is_private(), scenario.work_title(English)), (false, None));
        scenario.add_note("The search engine is Tantivy.", "search");
        assert!(scenario.is_private() && scenario.work_title(English).is_some());

        let saved = write_scenario(&scenario, English);
        assert!(saved.contains("Tantivy") && !saved.contains("Heroku"));
        assert!(RecallScenario::read(saved.as_bytes(), Korean).unwrap() == scenario);
        let whole = RecallScenario::read(&scenario.to_file(), Korean).unwrap();
        assert!(whole == scenario.into_own());
    }

    #[test]
    fn an_example_follows_the_language_until_the_reader_writes_in_it() {
        let mut suggested = decisions();
        suggested.ask.query = "Who does our hosting?".into();
        suggested.ask.as_of = Day(19_875);
        let saved = write_scenario(&suggested, English);
        suggested.translate(English, Korean);
        assert!(suggested.ask.query.contains("호스팅") && !suggested.is_private());
        assert_eq!(suggested.ask.as_of, Day(19_875));
        assert!(RecallScenario::read(saved.as_bytes(), Korean).unwrap() == suggested);

        let (mut typed, mut added) = (decisions(), decisions());
        typed.ask.query = "my salary".into();
        added.add_note("Tea", "");
        for before in [typed, added] {
            let mut after = before.clone();
            after.translate(English, Korean);
            assert!(after == before && after.is_private());
        }
    }

    #[test]
    fn a_file_of_notes_opens_on_its_last_day_and_newest_tag() {
        let csv = "date,text\n2024-03-01,We visit Leeds\n2024-05-01,rain\n2024-01-01,We visit York";
        let ask = read(csv).unwrap().ask;
        assert_eq!((ask.query, ask.as_of.iso()), ("Leeds".into(), "2024-05-01".into()));
    }

    #[test]
    fn a_fault_is_named_with_its_line_in_the_whole_file() {
        let fault = |text: &str| read(text).err().unwrap();
        let bad_date =
            "{\n\"query\": \"a\",\n\"records\": [\n{\"text\": \"a\", \"date\": \"soon\"}]}";
        assert!(fault(bad_date).starts_with("Line 4: Date “soon” is not a date"));
        assert!(fault(r#"{"preset": "korean", "known": "soon"}"#).starts_with("as_of/known"));
        assert_eq!(
            fault(r#"{"preset": "korean", "k": 0}"#),
            "A scenario may have weights up to 5, k from 1 to 24, recent up to 24, and 60 checks."
        );
    }

    #[test]
    fn an_update_changes_what_it_names_and_keeps_the_rest() {
        let own =
            r#"{"query": "tea", "records": [{"text": "I drink tea.", "date": "2024-01-01"}]}"#;
        let empty = r#"{"query": "tea", "records": []}"#;
        for start in [r#"{"preset": "decisions"}"#, r#"{"preset": "korean"}"#, own, empty] {
            let mut now = read(start).unwrap();
            let whole = |it: &RecallScenario| {
                serde_json::from_slice::<serde_json::Value>(&it.to_file()).unwrap()
            };
            let mut expected = whole(&now);
            for (field, value) in [
                ("as_of", r#""2024-06-01""#),
                ("query", r#""Who does our hosting?""#),
                ("known", r#""2024-05-01""#),
                ("weights", "[5, 0, 1]"),
                ("suggestions", r#"["a"]"#),
                ("checks", r#"[{"query": "a", "as_of": "2024-01-01", "answer": "b"}]"#),
                ("k", "7"),
                ("recent", "2"),
            ] {
                now = updated(&now, &format!(r#"{{"{field}": {value}}}"#), English).unwrap();
                expected[field] = serde_json::from_str(value).unwrap();
                assert_eq!(whole(&now), expected, "{start} {field}");
            }
            let records = r#"{"records": [{"text": "Milk.", "date": "2024-02-01"}]}"#;
            let after = updated(&now, records, English).unwrap();
            assert!(after.ask == now.ask && after.notes.own()[0].text == "Milk.");
        }
    }

    #[test]
    fn only_the_readers_notes_that_have_gone_are_missed() {
        let mut one = decisions();
        one.add_note("Tea", "");
        let mut two = one.clone();
        two.add_note("Milk", "");
        let missed =
            |before: &RecallScenario, now: &RecallScenario| before.notes.missing_from(&now.notes);
        assert_eq!([missed(&two, &decisions()), missed(&two, &one), missed(&one, &two)], [2, 1, 0]);
        assert_eq!(missed(&decisions(), &read(r#"{"preset": "korean"}"#).unwrap()), 0);
        assert_eq!(missed(&two, &updated(&two, r#"{"k": 2}"#, English).unwrap()), 0);
    }
}
