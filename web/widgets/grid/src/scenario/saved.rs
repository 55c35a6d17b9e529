//! Presets, files and links. Any file of facts is a scenario; in JSON it may also set the view.

use palimpsest_formats::{Field, Record, to_json};
use palimpsest_memory::Retention;
use palimpsest_text::Language;
use palimpsest_ui::{
    Scenario, describe_cause, is_default, parse_scenario, pick, preset_position, write_scenario,
};
use palimpsest_words::t;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::GridScenario;
use crate::history::{Key, Point};
#[cfg(not(test))]
use crate::late::read_file;
use crate::plain;
#[cfg(test)]
use crate::testing::read_file;

const KOREAN_PRESETS: [&str; 2] =
    [include_str!("../../presets/alice.ko.json"), include_str!("../../presets/friends.ko.json")];
const STORES: [(&str, Retention); 3] = [
    ("bitemporal", Retention::Bitemporal),
    ("dual-row", Retention::DualRow),
    ("overwrite", Retention::Overwrite),
];

// Other fields are left alone, since any file of facts is a scenario.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(deny_unknown_fields))]
#[serde(default)]
pub struct Saved {
    /// The example to start from: `alice` or `friends`. `facts` take its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<String>,
    /// `bitemporal` (Palimpsest's), or for comparison `dual-row` or `overwrite`.
    #[cfg_attr(test, schemars(extend("enum" = STORES.map(|(name, _)| name))))]
    store: Option<String>,
    /// The key on show, and the point on the two clocks. Any part may be left out.
    query: Option<Query>,
    /// `[valid, known]`: a point that the axes must include. By default, the query's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    anchor: Vec<String>,
    /// Whether it holds a reader's own data, so that Share asks before putting it in a link.
    #[serde(skip_serializing_if = "is_default")]
    private: bool,
    /// The records, each with `subject`, `predicate`, `object`, `valid_from` and any other column of a file of facts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<plain::Row>>"))]
    facts: Option<Box<RawValue>>,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct Query {
    /// Whom or what the key is about. By default, the first that fits.
    subject: Option<String>,
    /// Which property of the subject. By default, the first that fits.
    predicate: Option<String>,
    /// The day that is asked about, such as `2024-03-20`.
    valid: Option<String>,
    /// The day on which it is asked. Later records are not known yet.
    known: Option<String>,
}

impl Saved {
    /// All but the facts, if the file is a JSON object.
    pub fn view_in(file: &[u8]) -> Self {
        let object = Some(file).filter(|it| it.trim_ascii_end().ends_with(b"}"));
        let saved = object.and_then(|it| parse_scenario(it, Language::English).ok());
        Self { facts: None, ..saved.unwrap_or_default() }
    }
}

impl Scenario for GridScenario {
    type Saved = Saved;

    const PRESETS: &[(&str, &str)] = &[
        ("alice", include_str!("../../presets/alice.en.json")),
        ("friends", include_str!("../../presets/friends.en.json")),
    ];

    const OUTDATES: &[(&str, &[&str])] =
        &[("facts", &["preset", "query", "anchor"]), ("query", &["anchor"])];

    const FIELDS: Option<&[&str]> = Some(&["store", "query", "anchor", "private", "facts"]);

    fn from_saved(saved: Saved, lang: Language) -> Result<Self, String> {
        Self::open(&saved, saved.facts.as_deref().map_or("", RawValue::get).as_bytes(), lang)
    }

    fn to_saved(&self, _lang: Language) -> Saved {
        let texts = |point: Point| [Field::Valid, Field::Known].map(|field| point.text(field));
        let (Key { subject, predicate }, [valid, known]) = (self.key.clone(), texts(self.point));
        let [subject, predicate, valid, known] = [subject, predicate, valid, known].map(Some);
        let store = STORES.iter().find(|(_, store)| *store == self.retention);
        let facts = self.preset.is_none().then(|| {
            let file = to_json(self.sheet.iter());
            let list = file.trim_start_matches(|c| c != '[').trim_end_matches(|c| c != ']');
            serde_json::from_slice(list.as_bytes()).expect("an export is JSON")
        });
        Saved {
            preset: self.preset.map(|at| Self::PRESETS[at].0.into()),
            store: store.map(|(name, _)| (*name).into()),
            query: Some(Query { subject, predicate, valid, known }),
            anchor: if self.anchor == self.point { Vec::new() } else { texts(self.anchor).into() },
            private: self.is_private,
            facts,
        }
    }

    /// A scenario proper is read as written, and any other file as if it had been dropped.
    fn read(bytes: &[u8], lang: Language) -> Result<Self, String> {
        match is_scenario_proper(bytes) {
            // The facts are read where they stand, so that a fault keeps its line.
            true => Self::open(&parse_scenario(bytes, lang)?, bytes, lang),
            false => Self::of_some(records_in(bytes, false, lang)?, lang),
        }
    }

    fn preset(at: usize, lang: Language) -> Result<Self, String> {
        let json = lang.pick(Self::PRESETS[at].1, KOREAN_PRESETS[at]);
        Ok(Self { preset: Some(at), ..Self::read(json.as_bytes(), lang)? })
    }

    /// The reader's question stays in place.
    fn translate(&mut self, _from: Language, to: Language) {
        if let Some(Ok(Self { sheet, .. })) = self.preset.map(|at| Self::preset(at, to)) {
            let shown = self.history().records.first().map_or(0, |(at, _)| *at);
            self.key = Key::of(&sheet.records[shown]);
            self.sheet = sheet;
        }
    }

    fn is_private(&self) -> bool {
        self.is_private
    }

    fn work_title(&self, _lang: Language) -> Option<String> {
        let first = self.sheet.records.first().filter(|_| self.preset.is_none())?;
        Some(format!("{} ({})", Key::of(first).label(), self.sheet.records.len()))
    }
}

impl GridScenario {
    /// Whether [`Scenario::read`] would call the file reader.
    pub fn needs_file_reader(bytes: &[u8]) -> bool {
        match parse_scenario(bytes, Language::English).ok().filter(|_| is_scenario_proper(bytes)) {
            Some(Saved { facts: Some(facts), .. }) => plain::records(&facts).is_none(),
            saved => saved.is_none(),
        }
    }

    /// With every fact, even an example's.
    pub fn to_file(&self, lang: Language) -> String {
        write_scenario(&Self { preset: None, is_private: false, ..self.clone() }, lang)
    }

    /// Turns to the store and the question that a dropped file was saved with, if they fit its facts.
    pub fn with_view(self, view: &Saved, lang: Language) -> Self {
        self.clone().viewed(view, lang).unwrap_or(self)
    }

    /// `file` holds the facts, if `saved` has any.
    fn open(saved: &Saved, file: &[u8], lang: Language) -> Result<Self, String> {
        let preset = saved.preset.as_ref().map(|name| preset_position::<Self>(name, lang));
        let scenario = match preset.transpose()?.filter(|_| saved.facts.is_none()) {
            Some(at) => Self::preset(at, lang)?,
            None => match saved.facts.as_deref().and_then(plain::records) {
                // The reader may have deleted them all.
                Some(records) if saved.query.is_some() => Self::of(records),
                Some(records) => Self::of_some(records, lang)?,
                None => Self::of_some(records_in(file, true, lang)?, lang)?,
            },
        };
        Self { is_private: saved.private, ..scenario }.viewed(saved, lang)
    }

    fn viewed(mut self, saved: &Saved, lang: Language) -> Result<Self, String> {
        if let Some(store) = &saved.store {
            self.retention = STORES[pick("store", store, &STORES.map(|(name, _)| name), lang)?].1;
        }
        let moved = |point: Point, field, text: Option<&String>| {
            let point = text.map_or(Ok(point), |text| point.with_typed(field, text));
            point.map_err(|cause| describe_cause(&cause, lang))
        };
        let at = |from, valid, known| moved(moved(from, Field::Valid, valid)?, Field::Known, known);
        if let Some(query) = &saved.query {
            let key = self.key_named(query, lang)?;
            if key != self.key {
                self.show_key(key);
            }
            self.point = at(self.point, query.valid.as_ref(), query.known.as_ref())?;
            self.anchor = self.point;
        }
        if let [valid, known] = &saved.anchor[..] {
            self.anchor = at(self.point, Some(valid), Some(known))?;
        }
        Ok(self)
    }

    fn of_some(records: Vec<Record>, lang: Language) -> Result<Self, String> {
        if records.is_empty() {
            Err(t!(lang, scenario.no_facts).into())
        } else {
            Ok(Self::of(records))
        }
    }

    /// An example's key may be named in either language.
    fn key_named(&self, query: &Query, lang: Language) -> Result<Key, String> {
        let other_lang = lang.pick(Language::Korean, Language::English);
        let other = self.preset.map(|at| Self::preset(at, other_lang)).transpose()?;
        let fits =
            |name: &String, wanted: &Option<String>| wanted.as_ref().is_none_or(|it| it == name);
        let is_meant = |Record { claim, .. }: &Record| {
            fits(&claim.subject, &query.subject) && fits(&claim.predicate, &query.predicate)
        };
        let place = |it: &Self| it.sheet.iter().position(is_meant);
        let [subject, predicate] =
            [&query.subject, &query.predicate].map(|it| it.clone().unwrap_or_else(|| "…".into()));
        let key = Key { subject, predicate };
        match place(self).or_else(|| place(other.as_ref()?)) {
            Some(at) => Ok(Key::of(&self.sheet.records[at])),
            None if self.sheet.records.is_empty() => Ok(key),
            None => Err(t!(lang, scenario.no_such_key, key = key.label())),
        }
    }
}

fn records_in(file: &[u8], as_written: bool, lang: Language) -> Result<Vec<Record>, String> {
    let facts = read_file(file, as_written, lang).map_err(|faults| faults.join(" "))?;
    Ok(facts.into_iter().map(Record::from).collect())
}

/// Whether a file is an object round its facts or a preset, whatever else is wrong with it.
fn is_scenario_proper(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Wrapper {
        preset: Option<IgnoredAny>,
        facts: Option<IgnoredAny>,
    }
    // Serde would also take a list of two facts for these two fields.
    bytes.trim_ascii_end().ends_with(b"}")
        && parse_scenario::<Wrapper>(bytes, Language::English)
            .is_ok_and(|it| it.facts.or(it.preset).is_some())
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::updated;

    use super::*;
    use crate::testing::{alice, answer, reason};

    const DRINKS: &str = r#"[
        {"subject": "Mina", "predicate": "drink", "object": "tea", "valid_from": "2024-01-01"},
        {"subject": "Mina", "predicate": "drink", "object": "coffee", "valid_from": "2024-02-01"}]"#;
    const QUERY: &str = r#""query": {"subject": "Mina", "predicate": "drink", "valid": "2024-01-15", "known": "2024-03-01"}"#;

    fn read(text: &str) -> Result<GridScenario, String> {
        GridScenario::read(text.as_bytes(), English)
    }

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<GridScenario>();
    }

    #[test]
    fn a_scenario_sets_the_facts_the_store_and_the_question() {
        assert_eq!(answer(&read(&format!(r#"{{"facts": {DRINKS}, {QUERY}}}"#)).unwrap()), "tea");
        let dual = read(&format!(r#"{{"facts": {DRINKS}, {QUERY}, "store": "dual-row"}}"#));
        assert!(reason(&dual.unwrap()).contains("retired “tea” whole"));
    }

    #[test]
    fn any_file_of_facts_is_a_scenario() {
        assert_eq!(answer(&read(DRINKS).unwrap()), "coffee");
        let csv = "subject,predicate,object,valid_from\nMina,drink,milk,2024-01-01";
        assert_eq!(answer(&read(csv).unwrap()), "milk");
    }

    #[test]
    fn the_readers_own_work_reopens_as_it_was_left_even_with_no_facts() {
        let mut scenario =
            GridScenario::imported(records_in(DRINKS.as_bytes(), false, English).unwrap());
        scenario.retention = Retention::Overwrite;
        scenario.drag_to(Point::EPOCH);
        for _ in 0..3 {
            assert!(read(&write_scenario(&scenario, English)).unwrap() == scenario);
            assert!(
                GridScenario::from_saved(scenario.to_saved(English), English).unwrap() == scenario
            );
            scenario.records_mut().pop();
        }
    }

    #[test]
    fn only_a_file_that_we_did_not_write_needs_the_file_reader() {
        let needs = |text: &str| GridScenario::needs_file_reader(text.as_bytes());
        let presets = GridScenario::PRESETS.iter().map(|(_, json)| *json).chain(KOREAN_PRESETS);
        let saved = [alice(), read(DRINKS).unwrap()].map(|it| write_scenario(&it, English));
        assert!(!presets.chain(saved.iter().map(String::as_str)).any(needs));
        let odd = format!(r#"{{"facts": {}}}"#, DRINKS.replace("2024-02-01", "1 Feb 2024"));
        assert!([DRINKS, "subject,predicate", "{", "{}", &odd].into_iter().all(needs));
        assert_eq!(answer(&read(&odd).unwrap()), "coffee");
    }

    #[test]
    fn an_example_is_saved_by_name() {
        assert_eq!(
            write_scenario(&alice(), English),
            r#"{"preset":"alice","store":"bitemporal","query":{"subject":"Alice","predicate":"prescription","valid":"2024-03-20","known":"2024-06-01"}}"#
        );
    }

    #[test]
    fn an_example_changes_language_and_keeps_its_question() {
        let mut scenario = read(r#"{"preset": "friends"}"#).unwrap();
        scenario.show_key(Key { subject: "Jun".into(), predicate: "cat".into() });
        assert_eq!(answer(&scenario), "Bori");
        let reopened = GridScenario::read(write_scenario(&scenario, English).as_bytes(), Korean);
        scenario.translate(English, Korean);
        assert_eq!([scenario.key.label(), answer(&scenario)], ["준 · 고양이", "보리"]);
        assert!(reopened.unwrap() == scenario);
    }

    #[test]
    fn a_fault_is_named() {
        let bad_date = format!(r#"{{"facts": {}}}"#, DRINKS.replace("02-01", "02-30"));
        for (json, fault) in [
            (r#"{"facts": []}"#, "The scenario holds no facts."),
            (r#"{"preset": "bob"}"#, "There is no preset “bob”. Use one of: alice, friends."),
            (r#"{"preset": "alice", "store": "x"}"#, "There is no store “x”."),
            (r#"{"preset": "alice", "query": {"at": 1}}"#, "unknown field `at`"),
            (&format!(r#"{{"preset": "alice", {QUERY}}}"#), "The query names “Mina · drink”"),
            (&bad_date, "Line 3: Valid from “2024-02-30” is not a date"),
        ] {
            let found = read(json).err().unwrap();
            assert!(found.contains(fault), "{found}");
        }
    }

    #[test]
    fn an_update_changes_what_it_names_and_keeps_the_rest() {
        let starts = [alice(), read(r#"{"preset": "friends"}"#).unwrap(), read(DRINKS).unwrap()];
        for mut start in starts {
            start.drag_to(Point { valid: Point::EPOCH.valid, ..start.point });
            let after = |fields: &str| updated(&start, fields, English).unwrap();
            let point = start.point.with_typed(Field::Known, "2031-03-01").unwrap();
            let asked = GridScenario { point, anchor: point, ..start.clone() };
            assert!(after(r#"{"query": {"known": "2031-03-01"}}"#) == asked);
            let overwriting = GridScenario { retention: Retention::Overwrite, ..start.clone() };
            assert!(after(r#"{"store": "overwrite"}"#) == overwriting);
            assert_eq!(after(r#"{"anchor": ["1970-01-01", "2031-03-01"]}"#).anchor, point);

            let own = updated(&overwriting, &format!(r#"{{"facts": {DRINKS}}}"#), English).unwrap();
            assert_eq!((&*answer(&own), own.retention), ("coffee", Retention::Overwrite));
            let fields = format!(r#"{{"facts": {DRINKS}, "query": {{"valid": "2024-01-15"}}}}"#);
            assert_eq!(answer(&after(&fields)), "tea");
            let cat = r#"{"preset": "friends", "query": {"subject": "Jun", "predicate": "cat"}}"#;
            assert_eq!(answer(&after(cat)), "Bori");
        }
    }

    #[test]
    fn a_scenario_may_give_part_of_a_query_and_facts_beside_a_preset() {
        let partial = read(r#"{"preset": "friends", "query": {"predicate": "cat"}}"#);
        assert_eq!(answer(&partial.unwrap()), "Bori");
        let own = read(&format!(r#"{{"preset": "alice", "facts": {DRINKS}}}"#));
        assert!(own.unwrap() == read(DRINKS).unwrap());
    }

    #[test]
    fn a_saved_file_that_is_dropped_reopens_on_its_key_its_dates_and_its_store() {
        let fields = r#"{"preset": "friends", "store": "dual-row", "query": {"predicate": "cat"}}"#;
        let mut left = read(fields).unwrap();
        left.drag_to(Point::EPOCH);
        let file = left.to_file(English);
        let dropped = GridScenario::imported(records_in(file.as_bytes(), false, English).unwrap());
        let reopened = dropped.with_view(&Saved::view_in(file.as_bytes()), English);
        assert!(reopened == GridScenario { preset: None, is_private: true, ..left });
    }
}
