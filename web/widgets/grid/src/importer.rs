//! A reader's file on its way in. The facts on show change only once all of it has been read.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_formats::Record;
use palimpsest_grid_import::{Answer, Report};
use palimpsest_memory::Instant;
use palimpsest_text::Language;
use palimpsest_ui::{Current, TextFile, in_slices};
use palimpsest_words::t;

use crate::late::{self, Attempt, GoesOn};
use crate::scenario::{GridScenario, Saved};

/// A tab has to hold the file several times over.
const MAX_MEGABYTES: u32 = 50;

#[derive(Clone, Copy)]
pub struct Importer {
    current: Current<GridScenario>,
    pub file: TextFile,
    /// Whether a file joins the facts on show or replaces them.
    pub merges: RwSignal<bool>,
    /// The percentage done of a file that is being read.
    pub progress: RwSignal<Option<usize>>,
    /// The store and the question that the file was saved with.
    view: StoredValue<Saved>,
    last: RwSignal<Option<Ended>, LocalStorage>,
    /// Counts tries, so that a slow one can tell that it was cancelled or overtaken.
    turns: StoredValue<u32>,
}

/// How one try at a file ended.
struct Ended {
    turn: u32,
    file_name: String,
    attempt: Result<Rc<Attempt>, Unread>,
    /// Not if the file was on show already.
    has_changed_facts: bool,
}

enum Unread {
    TooLarge,
    Failed(String),
}

impl Importer {
    pub fn new(current: Current<GridScenario>) -> Self {
        let (file, merges, progress, view, turns) = Default::default();
        Self { current, file, merges, progress, view, last: RwSignal::new_local(None), turns }
    }

    pub fn open(self, file: web_sys::File) {
        self.file.open(file);
        self.read_file();
    }

    /// Reads the same file in the encoding that the reader has chosen.
    pub fn reread(self) {
        self.take_back();
        self.read_file();
    }

    /// Tries the same table again, as the reader has said.
    pub fn answer(self, answer: Answer) {
        let last =
            self.last.read_untracked().as_ref().and_then(|it| it.attempt.as_ref().ok().cloned());
        if let Some(last) = last {
            self.take_back();
            let (turn, many_valued) = (self.begin(), self.many_valued());
            spawn_local(async move {
                let attempt = last.next(answer, many_valued, &self.goes_on(turn)).await;
                self.finish(turn, attempt.map(Ok)).await;
            });
        }
    }

    pub fn cancel(self) {
        self.turns.update_value(|turns| *turns += 1);
        self.progress.set(None);
    }

    /// Tells one report from the next. `None` while there is none.
    pub fn reported_turn(self) -> Option<u32> {
        self.last.read().as_ref().map(|last| last.turn)
    }

    pub fn report(self, lang: Language) -> Option<Report> {
        let last = self.last.read_untracked();
        let Ended { file_name, attempt, .. } = last.as_ref()?;
        let reason = match attempt {
            Ok(attempt) => return Some(attempt.report(file_name, lang)),
            Err(Unread::TooLarge) => t!(lang, files.too_large, most = MAX_MEGABYTES),
            Err(Unread::Failed(reason)) => reason.clone(),
        };
        Some(Report::refusal(file_name, vec![reason], lang))
    }

    pub fn close_report(self) {
        self.last.set(None);
    }

    fn read_file(self) {
        let (turn, many_valued) = (self.begin(), self.many_valued());
        let lang = self.current.lang().get_untracked();
        let read = async move {
            if self.file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
                return Err(Unread::TooLarge);
            }
            let bytes = self.file.read(lang).await.map_err(Unread::Failed)?;
            if self.is_wanted(turn) {
                self.view.set_value(Saved::view_in(&bytes));
            }
            let reader = late::load(lang).await.map_err(Unread::Failed)?;
            Ok(Attempt::first(&reader, bytes, many_valued, &self.goes_on(turn)).await)
        };
        spawn_local(async move { _ = self.finish(turn, read.await.transpose()).await });
    }

    /// Another try at a file takes the place of any load that it has made.
    fn take_back(self) {
        if self.last.with_untracked(|last| last.as_ref().is_some_and(|it| it.has_changed_facts)) {
            self.current.undo();
        }
    }

    fn begin(self) -> u32 {
        self.cancel();
        self.progress.set(Some(0));
        self.turns.get_value()
    }

    /// The many-valued predicates of the facts that a file is to join.
    fn many_valued(self) -> Vec<String> {
        match self.merges.get_untracked() {
            true => {
                self.current.read_untracked().sheet.many_valued().into_iter().cloned().collect()
            }
            false => Vec::new(),
        }
    }

    /// Not if it was cancelled or overtaken, or the widget has left the page.
    fn is_wanted(self, turn: u32) -> bool {
        self.turns.try_get_value() == Some(turn)
    }

    fn goes_on(self, turn: u32) -> GoesOn {
        GoesOn::new(move |percent| {
            self.is_wanted(turn).then(|| self.progress.set(Some(percent))).is_some()
        })
    }

    /// `attempt` is `None` if it was stopped.
    async fn finish(self, turn: u32, attempt: Option<Result<Attempt, Unread>>) -> Option<()> {
        let (attempt, mut records) = (attempt?.map(Rc::new), Vec::new());
        let gather = poll_fn(|_| {
            let batch = attempt.as_deref().map_or(Vec::new(), Attempt::take);
            let state = if batch.is_empty() { Poll::Ready(()) } else { Poll::Pending };
            records.extend(batch);
            state
        });
        in_slices(gather, || self.is_wanted(turn)).await?;
        let has_changed_facts = !records.is_empty() && self.take(records);
        self.progress.set(None);
        self.last.set(Some(Ended {
            turn,
            file_name: self.file.name(),
            attempt,
            has_changed_facts,
        }));
        Some(())
    }

    /// Returns whether that changed anything.
    fn take(self, records: Vec<Record>) -> bool {
        let before = self.current.read_untracked().clone();
        if self.merges.get_untracked() {
            let now = Instant::from_millis((Date::now() / 1000.0).floor() * 1000.0);
            self.current.edit(|scenario| scenario.merge(records, now));
        } else {
            let lang = self.current.lang().get_untracked();
            let scenario = GridScenario::imported(records).with_view(&self.view.read_value(), lang);
            self.current.load(scenario);
        }
        *self.current.read_untracked() != before
    }
}
