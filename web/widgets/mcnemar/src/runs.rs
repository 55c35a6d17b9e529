//! Two runs of the reader's own, as `palimpsest eval --json` prints them, paired by question.

use std::collections::{BTreeMap, BTreeSet};

use palimpsest_text::Language;
use palimpsest_ui::Localized;
use palimpsest_words::t;
use serde::Deserialize;

use crate::scenario::{Comparison, Counts, Origin};

const IDS_SHOWN: usize = 3;

/// The first and the second, once each is opened.
pub type Runs = [Option<Result<Run, Fault>>; 2];

#[derive(Clone)]
pub struct Run {
    pub file: String,
    /// By question. `None` for one that was not scored.
    is_correct: BTreeMap<String, Option<bool>>,
}

#[derive(Clone)]
pub enum Fault {
    Unreadable { file: String, detail: String },
    Empty { file: String },
    Repeated { file: String, ids: Vec<String> },
    Unpaired { file: String, other: String, ids: Vec<String> },
}

#[derive(Deserialize)]
struct Printed {
    items: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    question_id: String,
    // It may be null, but not missing.
    #[serde(deserialize_with = "Option::deserialize")]
    correct: Option<bool>,
}

impl Run {
    /// `text` is the file's, or why it has none.
    pub fn read(file: String, text: Result<String, String>) -> Result<Self, Fault> {
        let parse = |text: String| serde_json::from_slice(text.as_bytes());
        let Printed { items } = text
            .and_then(|text| parse(text).map_err(|error| error.to_string()))
            .map_err(|detail| Fault::Unreadable { file: file.clone(), detail })?;
        let (mut is_correct, mut repeated) = (BTreeMap::new(), BTreeSet::new());
        for Item { question_id, correct } in items {
            if is_correct.insert(question_id.clone(), correct).is_some() {
                repeated.insert(question_id);
            }
        }
        match (is_correct.is_empty(), repeated.is_empty()) {
            (true, _) => Err(Fault::Empty { file }),
            (_, false) => Err(Fault::Repeated { file, ids: Vec::from_iter(repeated) }),
            _ => Ok(Self { file, is_correct }),
        }
    }

    fn unpaired(&self, other: &Self) -> Option<Fault> {
        let is_scored = |run: &Self, id| run.is_correct.get(id).is_some_and(Option::is_some);
        let is_absent = |id: &_| is_scored(self, *id) && !is_scored(other, *id);
        let ids = Vec::from_iter(self.is_correct.keys().filter(is_absent).cloned());
        let (file, other) = (self.file.clone(), other.file.clone());
        (!ids.is_empty()).then_some(Fault::Unpaired { file, other, ids })
    }
}

/// Until both runs are open it fails, though perhaps with no fault.
pub fn pair(runs: &Runs) -> Result<Comparison, Vec<Fault>> {
    let [Some(Ok(first)), Some(Ok(second))] = runs else {
        return Err(runs.iter().flatten().filter_map(|run| run.as_ref().err()).cloned().collect());
    };
    // Dropping unpaired questions could hide a run that stopped on the hard ones.
    let faults = Vec::from_iter(first.unpaired(second).into_iter().chain(second.unpaired(first)));
    if !faults.is_empty() {
        return Err(faults);
    }
    let name = |run: &Run| {
        let is_telling = first.file != second.file;
        is_telling.then(|| Localized::Both(run.file.trim_end_matches(".json").to_owned()))
    };
    let mut counts = Counts::default();
    for (a, b) in first.is_correct.values().flatten().zip(second.is_correct.values().flatten()) {
        counts[2 * usize::from(!a) + usize::from(!b)] += 1;
    }
    Ok(Comparison::new([first, second].map(name), counts, Origin::Runs))
}

impl Fault {
    pub fn message(&self, lang: Language) -> String {
        let list = |ids: &[String]| {
            let more = ids.len().saturating_sub(IDS_SHOWN);
            let shown = ids[..ids.len() - more].join(", ");
            if more == 0 { shown } else { t!(lang, faults.more, shown, more) }
        };
        match self {
            Self::Unreadable { file, detail } => t!(lang, faults.unreadable, file, detail),
            Self::Empty { file } => t!(lang, faults.empty, file),
            Self::Repeated { file, ids } => t!(lang, faults.repeated, file, ids = list(ids)),
            Self::Unpaired { file, other, ids } => {
                t!(lang, faults.unpaired, file, other, ids = list(ids))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;
    use serde_json::json;

    use super::*;

    /// A capital letter is a question that was answered rightly.
    fn run(ids: &str) -> String {
        let item = |id: char| json!({"question_id": id.to_ascii_lowercase(), "correct": id.is_uppercase(), "notes": ""});
        json!({"items": Vec::from_iter(ids.chars().map(item))}).to_string()
    }

    fn paired_with(second: String) -> Result<Comparison, String> {
        let files = [("ledger.json", run("ABCde")), ("notes.json", second)];
        let runs = files.map(|(file, text)| Some(Run::read(file.into(), Ok(text))));
        pair(&runs).map_err(|faults| faults.iter().map(|it| it.message(English)).collect())
    }

    #[test]
    fn runs_are_paired_by_id() {
        let comparison = paired_with(run("eDcbA")).unwrap();
        assert_eq!(comparison.counts(), Some([1, 2, 1, 1]));
        assert_eq!(comparison.names(English), ["ledger", "notes"]);
        assert!(comparison.is_private());
    }

    #[test]
    fn each_fault_is_named() {
        let fault = |second| paired_with(second).err().unwrap();
        let unpaired = fault(run("abcdX"));
        assert!(unpaired.contains("ledger.json has scored questions that notes.json lacks: e."));
        assert!(unpaired.contains("notes.json has scored questions that ledger.json lacks: x."));
        assert!(fault(run("abcdeVWXYZ")).contains("lacks: v, w, x and 2 more."));
        assert_eq!(fault(run("abcdeA")), "notes.json repeats a question_id: a.");
        assert_eq!(fault(run("")), "notes.json has no items.");
        let unscored = run("abcde").replacen("false", "null", 1);
        assert!(fault(unscored).contains("that notes.json lacks: a."));
        let unreadable = fault(r#"{"items": [{"question_id": "a"}]}"#.into());
        assert!(unreadable.contains("missing field `correct` at line 1"));
    }
}
