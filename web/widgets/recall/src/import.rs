//! Opening the reader's own files, a slice at a time. A refused file changes nothing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_chats_view::{Account, Answers, Open, Opened, Question, Refusal};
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
    Refused { messages: Vec<String>, open: Option<Open> },
}

#[derive(Clone, Copy)]
pub struct Import {
    pub opened: Opened,
    /// About the files that were read last.
    pub questions: RwSignal<Vec<Question>>,
    pub are_questions_open: RwSignal<bool>,
    /// The last scenario with notes of the reader's own to have been replaced.
    pub set_aside: RwSignal<Option<RecallScenario>>,
    pub report: RwSignal<Option<Report>>,
    pub percent: RwSignal<usize>,
    current: Current<RecallScenario>,
    indexes: StoredValue<Indexes>,
    /// How many notes these files gave, when they were last read.
    given: StoredValue<Option<usize>>,
    /// Counts choices, so that a slow file can tell that it was overtaken.
    turn: StoredValue<u32>,
}

impl Import {
    pub fn new(current: Current<RecallScenario>, indexes: StoredValue<Indexes>) -> Self {
        let (opened, questions, are_questions_open, set_aside, report, percent, given, turn) =
            Default::default();
        let import = Self {
            opened,
            questions,
            are_questions_open,
            set_aside,
            report,
            percent,
            current,
            indexes,
            given,
            turn,
        };
        current.on_replaced(move || {
            import.cancel();
            let before = current.read_untracked().clone();
            if before.notes.is_private && !before.notes.own().is_empty() {
                import.set_aside.set(Some(before));
            }
        });
        import
    }

    pub fn cancel(self) {
        self.report.set(None);
        self.turn.update_value(|turn| *turn += 1);
    }

    pub fn open(self, files: Vec<web_sys::File>) {
        self.opened.open(files);
        self.questions.set(Vec::new());
        self.are_questions_open.set(false);
        self.given.set_value(None);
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
                Some(Err(Refusal { messages, open, questions })) => {
                    self.questions.set(questions);
                    if open.is_none() {
                        self.are_questions_open.set(true);
                    }
                    Report::Refused { messages, open }
                }
                Some(Ok((scenario, index, account))) => {
                    let count = scenario.notes.records.len();
                    self.indexes.write_value().keep(index);
                    self.show(scenario.into_own());
                    self.questions.set(account.questions);
                    Report::Opened { name, count, remarks: account.summary }
                }
            };
            self.report.set(Some(report));
        });
    }

    /// An earlier reading of the same files is not worth setting aside, unless notes were added to it.
    fn show(self, scenario: RecallScenario) {
        let shown = self.current.read_untracked().notes.records.len();
        let is_reread = self.given.get_value() == Some(shown);
        let set_aside = self.set_aside.get_untracked();
        self.given.set_value(Some(scenario.notes.records.len()));
        self.current.load(scenario);
        if is_reread {
            self.set_aside.set(set_aside);
        }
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
