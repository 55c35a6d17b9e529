use leptos::prelude::*;
use palimpsest_agent::{Game, Stage};
use palimpsest_model_view::Model;
use palimpsest_ui::Current;

use crate::scenario::{Choice, NotepadScenario};

#[derive(Clone, Copy)]
pub struct Notepad {
    pub current: Current<NotepadScenario>,
    pub game: Memo<Game>,
    pub model: Model,
    pub is_rival_open: RwSignal<bool>,
    /// The reader has acted, so a new stage may take the focus without stealing it from the page.
    is_engaged: StoredValue<bool>,
}

impl Notepad {
    pub fn new(current: Current<NotepadScenario>) -> Self {
        let model = Model::watch();
        current.on_replaced(move || model.stop());
        Self {
            current,
            game: current.part(|it| it.game.clone()),
            model,
            is_rival_open: RwSignal::new(current.read_untracked().rival.has_begun()),
            is_engaged: StoredValue::new(false),
        }
    }

    pub fn start(self, choice: Choice) {
        let started =
            self.current.read_untracked().started(choice, self.current.lang().get_untracked());
        self.current.load(started);
    }

    pub fn turn_page(self) {
        self.current.edit(NotepadScenario::turn_page);
        self.is_engaged.set_value(self.current.read_untracked().game.stage() == Stage::Answering);
    }

    pub fn hand_in(self) {
        self.is_engaged.set_value(true);
        self.current.edit(NotepadScenario::hand_in);
    }

    /// Whether the stage now appearing should take the focus. True once for each change of stage.
    pub fn take_focus(self) -> bool {
        self.is_engaged.try_update_value(std::mem::take).unwrap_or_default()
    }
}
