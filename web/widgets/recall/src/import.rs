//! Opening the reader's own files, a slice at a time. A refused file changes nothing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_chats_view::{Account, Answers, Opened, Question, Refusal};
use palimpsest_text::Language;
use palimpsest_ui::{Current, Rows, Scenario, next_task};

use crate::index::{Index, Indexes};
use crate::late;
use crate::scenario::{RecallScenario, is_scenario};

/// How much text is indexed before the page gets a turn.
const SLICE_BYTES: usize = 60_000;

#[derive(Clone)]
pub enum Report {
    Reading { name: String },
    Opened { name: String, count: usize, remarks: String },
    Refused(Refusal),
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
    /// Counts choices, so that a slow file can tell that it was overtaken.
    turn: StoredValue<u32>,
}

impl Import {
    pub fn new(current: Current<RecallScenario>, indexes: StoredValue<Indexes>) -> Self {
        let (opened, questions, report, percent, turn) = Default::default();
        let import = Self { opened, questions, report, percent, current, indexes, turn };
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
        self.read_again(|_| ());
    }

    pub fn read_again(self, answer: impl FnOnce(&mut Answers)) {
        self.cancel();
        self.opened.answers.update_value(answer);
        let turn = self.turn.get_value();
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
            let read = read(self.opened, goes_on, lang).await;
            let report = match read.transpose().filter(|_| goes_on(100)) {
                None => return,
                Some(Err(refusal)) => Report::Refused(refusal),
                Some(Ok((scenario, index, account))) => {
                    let count = scenario.notes.records.len();
                    self.indexes.write_value().keep(index);
                    self.current.load(scenario.into_own());
                    self.questions.set(account.questions);
                    Report::Opened { name, count, remarks: account.summary }
                }
            };
            self.report.set(Some(report));
        });
    }
}

/// `None` if `goes_on`, which is told the percentage done, says no.
async fn read(
    opened: Opened,
    goes_on: impl Fn(usize) -> bool + Copy + 'static,
    lang: Language,
) -> Result<Option<(RecallScenario, Index, Account)>, Refusal> {
    let read = read_scenario(opened, move |percent| goes_on(percent / 2), lang).await?;
    let Some((scenario, account)) = read else { return Ok(None) };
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
    Ok(Some((scenario, index, account)))
}

/// A saved scenario, a table of notes, or else conversations.
async fn read_scenario(
    opened: Opened,
    goes_on: impl Fn(usize) -> bool + Copy + 'static,
    lang: Language,
) -> Result<Option<(RecallScenario, Account)>, Refusal> {
    let files = opened.files();
    let text = if opened.may_be_other() { Some(opened.file.read(lang).await?) } else { None };
    if let Some(bytes) = text.as_ref().filter(|bytes| is_scenario(bytes)) {
        if RecallScenario::needs_file_reader(bytes) {
            late::load(lang).await?;
        }
        return Ok(Some((RecallScenario::read(bytes, lang)?, Account::default())));
    }
    let read = late::load(lang).await?.notes(&files, &opened.request(), text, goes_on, lang).await;
    Ok(read
        .transpose()?
        .map(|(notes, account)| (RecallScenario::of(Rows::from_iter(notes)), account)))
}
