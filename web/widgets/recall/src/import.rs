//! Opening the reader's own files, a slice at a time. A refused file changes nothing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_chats::{Lead, NoTable, Records, read_table_records};
use palimpsest_chats_view::{Account, ChatReader, Opened, Question};
use palimpsest_formats::{DateOrder, Notice, Problem, Progress, Reading};
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, Current, Rows, Scenario, in_slices, next_task};

use crate::index::{Index, Indexes};
use crate::reading::{Unreadable, accepted, record};
use crate::scenario::{RecallScenario, is_scenario};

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
    pub account: Account,
}

#[derive(Clone, Copy)]
pub struct Import {
    pub opened: Opened,
    /// About the conversations that were read last.
    pub questions: RwSignal<Vec<Question>>,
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
        let (opened, questions, report, percent, reading, turn) = Default::default();
        let import = Self { opened, questions, report, percent, current, indexes, reading, turn };
        current.on_replaced(move || import.cancel());
        import
    }

    pub fn cancel(self) {
        self.report.set(None);
        self.turn.update_value(|turn| *turn += 1);
    }

    pub fn open(self, files: Vec<web_sys::File>) {
        self.opened.open(files);
        self.questions.set(Vec::new());
        self.read_again(|reading| *reading = Reading::default());
    }

    pub fn read_again(self, answer: impl FnOnce(&mut Reading)) {
        self.cancel();
        self.reading.update_value(answer);
        let (reading, turn) = (self.reading.get_value(), self.turn.get_value());
        let lang = self.current.lang().get_untracked();
        let name = self.opened.name(lang);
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
            let read = read(self.opened, reading, goes_on, lang).await;
            let report = match read.transpose().filter(|_| goes_on(100)) {
                None => return,
                Some(Err(refusal)) => refusal,
                Some(Ok((scenario, index, remarks))) => {
                    let count = scenario.notes.records.len();
                    self.indexes.write_value().keep(index);
                    self.current.load(scenario.into_own());
                    self.questions.set(remarks.account.questions.clone());
                    Report::Opened { name, count, remarks }
                }
            };
            self.report.set(Some(report));
        });
    }
}

/// `None` if `goes_on`, which is told the percentage done, says no.
async fn read(
    opened: Opened,
    reading: Reading,
    goes_on: impl Fn(usize) -> bool + Copy + 'static,
    lang: Language,
) -> Result<Option<(RecallScenario, Index, Remarks)>, Report> {
    let read = read_scenario(opened, &reading, move |percent| goes_on(percent / 2), lang).await;
    let read = read.map_err(|fault| match fault {
        Unreadable::Table(problems) => Report::Unreadable(problems),
        Unreadable::Other(message) => Report::Refused(message),
    });
    let Some((scenario, remarks)) = read? else { return Ok(None) };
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

/// A saved scenario, a table of notes, or else conversations.
async fn read_scenario(
    opened: Opened,
    reading: &Reading,
    goes_on: impl Fn(usize) -> bool + Copy + 'static,
    lang: Language,
) -> Result<Option<(RecallScenario, Remarks)>, Unreadable> {
    let files = opened.files();
    let mut no_table = NoTable { problems: Vec::new(), lead: Some(Lead::default()) };
    if opened.may_be_other() {
        let bytes = opened.file.read(lang).await.map_err(Unreadable::Other)?;
        if is_scenario(&bytes) {
            let scenario = RecallScenario::read(&bytes, lang).map_err(Unreadable::Other)?;
            return Ok(Some((scenario, Remarks::default())));
        }
        let progress = Progress::default();
        let reader = read_table_records(&bytes, reading, &BrowserUnicode, &progress);
        no_table = match in_slices(reader, || goes_on(progress.percent())).await {
            None => return Ok(None),
            Some(Err(no_table)) => no_table,
            Some(Ok(Records { records, notices, .. })) => {
                let remarks = Remarks { notices, ..Remarks::default() };
                return Ok(Some((RecallScenario::of(Rows::from_iter(records)), remarks)));
            }
        };
    }
    let Some(lead) = no_table.lead else { return Err(Unreadable::Table(no_table.problems)) };
    let (reader, mut request) =
        (ChatReader::load(lang).await.map_err(Unreadable::Other)?, opened.request());
    let answered = DateOrder::ALL.iter().position(|&order| Some(order) == reading.date_order);
    request.answers.date_order = request.answers.date_order.or(answered);
    let Some((read, notes)) = reader.notes(&files, &request, lead, goes_on, lang).await else {
        return Ok(None);
    };
    let remarks = Remarks { account: accepted(read, no_table.problems)?, ..Remarks::default() };
    Ok(Some((RecallScenario::of(Rows::from_iter(notes.into_iter().map(record))), remarks)))
}
