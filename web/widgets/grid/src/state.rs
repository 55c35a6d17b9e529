//! What is worked out from the scenario. Each part wakes only its own readers, so that moving the
//! point builds no store again.

use leptos::prelude::*;
use palimpsest_memory::{Error, Memory, Retention};
use palimpsest_ui::Current;

use crate::draft::{Draft, Purpose};
use crate::gradual::Gradual;
use crate::history::{History, Point, Store};
use crate::importer::Importer;
use crate::scenario::GridScenario;
use crate::sheet::Sheet;

#[derive(Clone, Copy)]
pub struct Grid {
    pub current: Current<GridScenario>,
    pub sheet: Memo<Sheet>,
    pub point: Memo<Point>,
    pub retention: Memo<Retention>,
    /// Of the key on show.
    pub history: Memo<History>,
    pub store: Gradual<Result<Store, Error>>,
    pub draft: RwSignal<Option<Draft>>,
    pub importer: Importer,
}

impl Grid {
    pub fn new(current: Current<GridScenario>) -> Self {
        let (sheet, key) = (current.part(|it| it.sheet.clone()), current.part(|it| it.key.clone()));
        let (point, retention) = (current.part(|it| it.point), current.part(|it| it.retention));
        let history = Memo::new(move |_| sheet.read().history(&key.read()));
        let store = Gradual::new(move || Store::of(history.get(), retention.get()));
        let (draft, importer) = (RwSignal::new(None), Importer::new(current));
        let grid = Self { current, sheet, point, retention, history, store, draft, importer };
        current.on_replaced(move || {
            importer.cancel();
            grid.close_panels();
        });
        grid
    }

    /// The key on show and its store, which is empty until it has been built.
    pub fn with_memory<T>(self, look: impl FnOnce(&Memory, &History) -> T) -> T {
        let history = self.history.read();
        self.store.with(|built| match built {
            Some(Ok(store)) => look(&store.memory, &history),
            _ => look(&Memory::new(), &history),
        })
    }

    pub fn start_draft(self, purpose: Purpose) {
        self.draft.set(Some(Draft::new(purpose, &self.current.read_untracked())));
    }

    /// Changes the facts.
    pub fn edit(self, change: impl FnOnce(&mut GridScenario)) {
        self.current.edit(change);
        self.close_panels();
    }

    fn close_panels(self) {
        self.draft.set(None);
        self.importer.close_report();
    }
}
