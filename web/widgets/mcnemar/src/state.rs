use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_formats::read_text;
use palimpsest_ui::{BrowserUnicode, Current, TextFile};

use crate::runs::{Run, Runs, pair};
use crate::scenario::Comparison;

#[derive(Clone, Copy)]
pub struct Pairs {
    pub current: Current<Comparison>,
    pub files: [TextFile; 2],
    pub runs: RwSignal<Runs>,
    /// The counts that a report last took the place of.
    set_aside: StoredValue<Comparison>,
}

impl Pairs {
    pub fn new(current: Current<Comparison>) -> Self {
        let runs = RwSignal::default();
        current.on_replaced(move || runs.set([None, None]));
        Self { current, files: Default::default(), runs, set_aside: StoredValue::default() }
    }

    /// Shows a report, or else goes back to the reader's or the author's counts.
    pub fn choose(self, report: Option<usize>) {
        let Some(at) = report else { return self.current.load(self.set_aside.get_value()) };
        let now = self.current.read_untracked().clone();
        if now.report().is_none() {
            self.set_aside.set_value(now);
        }
        self.current.load_preset(at);
    }

    /// Reads one of the files, and shows the counts if it pairs with the other.
    pub fn read_run(self, at: usize) {
        let (file, lang) = (self.files[at], self.current.lang().get_untracked());
        spawn_local(async move {
            let text = file.read(lang).await.and_then(|bytes| {
                read_text(&bytes, &BrowserUnicode).map_err(|problem| problem.cause.to_string())
            });
            // The widget may have left the page while the file was read.
            let Some(mut runs) = self.runs.try_get_untracked() else { return };
            runs[at] = Some(Run::read(file.name(), text));
            if let Ok(mut comparison) = pair(&runs) {
                comparison.test = self.current.read_untracked().test;
                self.current.load(comparison);
            }
            self.runs.set(runs);
        });
    }
}
