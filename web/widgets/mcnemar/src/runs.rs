//! Two runs of the reader's own, as `palimpsest eval --json` prints them, paired by question.

use palimpsest_formats::read_text;
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, Localized, tr};
use serde::Deserialize;

use super::table::Table;

const IDS_SHOWN: usize = 3;

#[derive(Clone, Deserialize)]
struct Item {
    question_id: String,
    correct: bool,
}

#[derive(Clone, Deserialize)]
pub struct Run {
    #[serde(skip)]
    pub file: String,
    /// Sorted by id.
    items: Vec<Item>,
}

#[derive(Clone)]
pub enum Fault {
    Unreadable { file: String, detail: String },
    Empty { file: String },
    Repeated { file: String, ids: Vec<String> },
    Unpaired { file: String, other: String, ids: Vec<String> },
}

impl Run {
    pub fn read(file: String, bytes: Result<Vec<u8>, String>) -> Result<Self, Fault> {
        let parsed = bytes
            .and_then(|bytes| read_text(&bytes, &BrowserUnicode).map_err(|it| it.cause.to_string()))
            .and_then(|text| serde_json::from_slice(text.as_bytes()).map_err(|it| it.to_string()));
        let Self { mut items, .. } =
            parsed.map_err(|detail| Fault::Unreadable { file: file.clone(), detail })?;
        items.sort_unstable_by(|a, b| a.question_id.cmp(&b.question_id));
        let repeats =
            items.chunk_by(|a, b| a.question_id == b.question_id).filter(|it| it.len() > 1);
        let ids = Vec::from_iter(repeats.map(|same| same[0].question_id.clone()));
        match (items.is_empty(), ids.is_empty()) {
            (true, _) => Err(Fault::Empty { file }),
            (_, false) => Err(Fault::Repeated { file, ids }),
            _ => Ok(Self { file, items }),
        }
    }

    fn unpaired(&self, other: &Self) -> Option<Fault> {
        let is_absent =
            |id: &&String| other.items.binary_search_by(|it| it.question_id.cmp(id)).is_err();
        let ids =
            Vec::from_iter(self.items.iter().map(|it| &it.question_id).filter(is_absent).cloned());
        let (file, other) = (self.file.clone(), other.file.clone());
        (!ids.is_empty()).then_some(Fault::Unpaired { file, other, ids })
    }
}

/// Dropping unpaired questions could hide a run that stopped on the hard ones, so they are refused.
pub fn pair(first: &Run, second: &Run) -> Result<Table, Vec<Fault>> {
    let faults = Vec::from_iter(first.unpaired(second).into_iter().chain(second.unpaired(first)));
    if !faults.is_empty() {
        return Err(faults);
    }
    let name = |run: &Run| {
        let is_telling = first.file != second.file;
        Localized::Both(if is_telling { run.file.trim_end_matches(".json") } else { "" }.to_owned())
    };
    let mut table = Table { first: name(first), second: name(second), ..Table::default() };
    for (a, b) in first.items.iter().zip(&second.items) {
        *match (a.correct, b.correct) {
            (true, true) => &mut table.both,
            (true, false) => &mut table.only_first,
            (false, true) => &mut table.only_second,
            (false, false) => &mut table.neither,
        } += 1;
    }
    Ok(table)
}

impl Fault {
    pub fn message(&self, lang: Language) -> String {
        let list = |ids: &[String]| {
            let more = ids.len().saturating_sub(IDS_SHOWN);
            let shown = ids[..ids.len() - more].join(", ");
            if more == 0 {
                shown
            } else {
                tr!(lang, "{shown} and {more} more", "{shown} 외 {more}개")
            }
        };
        match self {
            Self::Unreadable { file, detail } => tr!(
                lang,
                "{file} is not what “palimpsest eval --json” prints: {detail}.",
                "{file}: “palimpsest eval --json”의 출력이 아닙니다. {detail}.",
            ),
            Self::Empty { file } => tr!(lang, "{file} has no items.", "{file}: 항목이 없습니다."),
            Self::Repeated { file, ids } => {
                let ids = list(ids);
                tr!(
                    lang,
                    "{file} repeats a question_id: {ids}.",
                    "{file}: 같은 question_id가 되풀이됩니다. {ids}."
                )
            }
            Self::Unpaired { file, other, ids } => {
                let ids = list(ids);
                tr!(
                    lang,
                    "{file} has questions that {other} lacks: {ids}. Run both on the same questions.",
                    "{file}에는 있고 {other}에는 없는 질문이 있습니다: {ids}. 같은 질문으로 실행해 주세요.",
                )
            }
        }
    }
}
