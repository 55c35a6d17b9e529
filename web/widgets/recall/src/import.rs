//! Opening the reader's own file, a slice at a time. A refused file changes nothing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_chats::{Records, read_table_records};
use palimpsest_formats::{Notice, Problem, Progress, Reading};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{BrowserUnicode, Current, Rows, Scenario, TextFile, in_slices, next_task};

use crate::index::{Index, Indexes};
use crate::reading::{Unreadable, as_conversations};
use crate::scenario::{RecallScenario, is_scenario};
use crate::{chat_export, late};

/// How much text is indexed before the page gets a turn.
const SLICE_BYTES: usize = 60_000;

#[derive(Clone)]
pub enum Report {
    Reading { name: String },
    Opened { name: String, count: usize, remarks: Remarks },
    Unreadable(Vec<Problem>),
    Refused(String),
}

/// What the reader should know of how a file was read.
#[derive(Clone, Default)]
pub struct Remarks {
    pub notices: Vec<Notice>,
    pub undated: usize,
}

#[derive(Clone, Copy)]
pub struct Import {
    pub file: TextFile,
    pub report: RwSignal<Option<Report>>,
    pub percent: RwSignal<usize>,
    current: Current<RecallScenario>,
    indexes: StoredValue<Indexes>,
    /// The reader's answers about the file so far.
    reading: StoredValue<Reading>,
    /// Counts choices, so that a slow file can tell that it was overtaken.
    turn: StoredValue<u32>,
}

impl Import {
    pub fn new(current: Current<RecallScenario>, indexes: StoredValue<Indexes>) -> Self {
        let (file, report, percent, reading, turn) = Default::default();
        let import = Self { file, report, percent, current, indexes, reading, turn };
        current.on_replaced(move || import.cancel());
        import
    }

    pub fn cancel(self) {
        self.report.set(None);
        self.turn.update_value(|turn| *turn += 1);
    }

    pub fn open(self, file: web_sys::File) {
        self.file.open(file);
        self.read_again(|reading| *reading = Reading::default());
    }

    pub fn read_again(self, answer: impl FnOnce(&mut Reading)) {
        self.cancel();
        self.reading.update_value(answer);
        let (reading, turn) = (self.reading.get_value(), self.turn.get_value());
        let (name, lang) = (shorten(&self.file.name(), 80), self.current.lang().get_untracked());
        self.report.set(Some(Report::Reading { name: name.clone() }));
        self.percent.set(0);
        let goes_on = move |percent| {
            let is_wanted = self.turn.try_get_value() == Some(turn);
            if is_wanted {
                self.percent.set(percent);
            }
            is_wanted
        };
        spawn_local(async move {
            let read = read(self.file, reading, &goes_on, lang).await;
            let report = match read.transpose().filter(|_| goes_on(100)) {
                None => return,
                Some(Err(refusal)) => refusal,
                Some(Ok((scenario, index, remarks))) => {
                    let count = scenario.notes.records.len();
                    self.indexes.write_value().keep(index);
                    self.current.load(scenario.into_own());
                    Report::Opened { name, count, remarks }
                }
            };
            self.report.set(Some(report));
        });
    }
}

/// `None` if `goes_on`, which is told the percentage done, says no.
async fn read(
    file: TextFile,
    reading: Reading,
    goes_on: &dyn Fn(usize) -> bool,
    lang: Language,
) -> Result<Option<(RecallScenario, Index, Remarks)>, Report> {
    let bytes = file.read(lang).await.map_err(Report::Refused)?;
    let (scenario, remarks) = if is_scenario(&bytes) {
        (RecallScenario::read(&bytes, lang).map_err(Report::Refused)?, Remarks::default())
    } else {
        let read = read_notes(&bytes, &reading, &|percent| goes_on(percent / 2), lang).await;
        let Some(read) = read else { return Ok(None) };
        let Records { records, notices, undated } = read.map_err(|fault| match fault {
            Unreadable::Table(problems) => Report::Unreadable(problems),
            Unreadable::Other(message) => Report::Refused(message),
        })?;
        (RecallScenario::of(Rows::from_iter(records)), Remarks { notices, undated })
    };
    let (mut index, mut indexed, records) = (Index::default(), 0, &scenario.notes.records);
    for (at, record) in records.iter().enumerate() {
        index.push(record);
        indexed += record.text.len();
        if indexed > SLICE_BYTES {
            indexed = 0;
            next_task().await;
            if !goes_on(50 + 50 * at / records.len()) {
                return Ok(None);
            }
        }
    }
    Ok(Some((scenario, index, remarks)))
}

async fn read_notes(
    bytes: &[u8],
    reading: &Reading,
    goes_on: &dyn Fn(usize) -> bool,
    lang: Language,
) -> Option<Result<Records, Unreadable>> {
    if let Some(records) = chat_export::read(bytes, goes_on, lang).await {
        return Some(Ok(records));
    }
    let progress = Progress::default();
    let reader = read_table_records(bytes, reading, &BrowserUnicode, &progress);
    let no_table = match in_slices(reader, || goes_on(progress.percent())).await? {
        Ok(records) => return Some(Ok(records)),
        Err(no_table) => no_table,
    };
    if no_table.lead.is_some()
        && let Err(message) = late::load(lang).await
    {
        return Some(Err(Unreadable::Other(message)));
    }
    Some(as_conversations(bytes, no_table, lang))
}
