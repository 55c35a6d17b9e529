use leptos::prelude::*;
use palimpsest_agent::{Game, Stage, Story};
use palimpsest_model_view::Model;
use palimpsest_ui::Current;

use crate::late::load_generator;
use crate::scenario::{Choice, NotepadScenario};

/// Short enough to read out to a class.
const SEEDS: f64 = 9999.0;

#[derive(Clone, Copy)]
pub struct Notepad {
    pub current: Current<NotepadScenario>,
    pub game: Memo<Game>,
    pub model: Model,
    pub is_rival_open: RwSignal<bool>,
    /// The reader's story, once Reset or another story has taken its place. The editor reopens on it.
    pub left_story: RwSignal<Option<Story>>,
    /// Why the generator or the editor could not be fetched.
    pub failure: RwSignal<Option<String>>,
    /// The reader has acted, so a new stage may take the focus without stealing it from the page.
    is_engaged: StoredValue<bool>,
}

impl Notepad {
    pub fn new(current: Current<NotepadScenario>) -> Self {
        let (model, left_story) = (Model::watch(), RwSignal::new(None));
        current.on_replaced(move || {
            model.stop();
            if let Some(story) = current.read_untracked().own_story() {
                left_story.set(Some(story.clone()));
            }
        });
        Self {
            current,
            game: current.part(|it| it.game.clone()),
            model,
            is_rival_open: RwSignal::new(current.read_untracked().rival.has_begun()),
            left_story,
            failure: RwSignal::new(None),
            is_engaged: StoredValue::new(false),
        }
    }

    pub fn start(self, choice: Choice) {
        let started =
            self.current.read_untracked().started(choice, self.current.lang().get_untracked());
        self.current.load(started);
    }

    pub fn restart(self) {
        let choice = self.current.read_untracked().choice;
        self.start(choice);
    }

    pub fn invent(self) {
        let lang = self.current.lang().get_untracked();
        wasm_bindgen_futures::spawn_local(async move {
            let failure = load_generator(lang).await.err();
            let has_come = failure.is_none();
            if self.failure.try_set(failure).is_none() && has_come {
                self.start(Choice::Generated(1 + (js_sys::Math::random() * SEEDS) as u32));
            }
        });
    }

    pub fn open_editor(self) {
        self.engage();
        self.current.edit(|it| it.open_editor(self.left_story.get_untracked()));
    }

    pub fn close_editor(self) {
        self.engage();
        self.current.edit(NotepadScenario::close_editor);
    }

    /// Starts a game of what the editor has finished.
    pub fn play(self, story: Story) {
        let next = self.current.read_untracked().with_story(story);
        self.engage();
        self.current.load(next);
    }

    pub fn turn_page(self) {
        self.current.edit(NotepadScenario::turn_page);
        self.is_engaged.set_value(self.current.read_untracked().game.stage() == Stage::Answering);
    }

    pub fn hand_in(self) {
        self.engage();
        self.current.edit(NotepadScenario::hand_in);
    }

    /// The next stage to appear takes the focus.
    pub fn engage(self) {
        self.is_engaged.set_value(true);
    }

    /// Whether the stage now appearing should take the focus. True once for each change of stage.
    pub fn take_focus(self) -> bool {
        self.is_engaged.try_update_value(std::mem::take).unwrap_or_default()
    }
}
