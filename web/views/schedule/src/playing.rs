//! A playback inside a widget's scenario, as signals.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, Scenario};

use crate::playback::Playback;
use crate::scene::Scene;

#[derive(Clone, Copy)]
pub struct Playing {
    /// Changes at every step.
    pub scene: Memo<Scene>,
    /// Changes only with what is run, so that stepping does not redraw what is costly.
    pub rewound: Memo<Playback>,
    pub is_presenting: RwSignal<bool>,
    /// The fold that judges a textbook's schedule as written.
    pub(crate) is_written_open: RwSignal<bool>,
    on_edit: Callback<Playback>,
    on_adjust: Callback<Playback>,
}

impl Playing {
    /// `get` and `set` say where the playback lies in the scenario.
    pub fn new<S: Scenario>(
        current: Current<S>,
        get: fn(&S) -> Playback,
        set: fn(&mut S, Playback),
    ) -> Self {
        let scene = move |_: Option<&Scene>| Scene::new(get(&current.read()), current.lang().get());
        Self {
            scene: Memo::new_with_compare(scene, |_, _| true),
            rewound: current.part(move |scenario| get(scenario).rewound()),
            is_presenting: RwSignal::new(false),
            is_written_open: RwSignal::new(false),
            on_edit: Callback::new(move |next| current.edit(|it| set(it, next))),
            on_adjust: Callback::new(move |next| current.adjust(|it| set(it, next))),
        }
    }

    /// Makes a change that can be undone.
    pub fn edit(self, change: impl FnOnce(&mut Playback, Language)) {
        self.on_edit.run(self.changed(change));
    }

    /// Changes a setting, as [`Playback::rerun`] does. It can be undone.
    pub fn rerun(self, change: impl FnOnce(&mut Playback)) {
        self.edit(|playback, _| playback.rerun(change));
    }

    /// Makes a change that is no step of undo: the cursor, or a guess.
    pub(crate) fn adjust(self, change: impl FnOnce(&mut Playback, Language)) {
        self.on_adjust.run(self.changed(change));
    }

    pub(crate) fn go_to(self, position: usize) {
        self.adjust(|playback, lang| playback.go_to(position, lang));
    }

    pub(crate) fn move_by(self, events: isize) {
        let position = self.scene.read_untracked().position();
        self.go_to(position.saturating_add_signed(events));
    }

    /// Something that the scene tells, as a signal.
    pub fn derive<T: Send + Sync + 'static>(
        self,
        part: impl Fn(&Scene) -> T + Send + Sync + 'static,
    ) -> Signal<T> {
        Signal::derive(move || part(&self.scene.read()))
    }

    fn changed(self, change: impl FnOnce(&mut Playback, Language)) -> Playback {
        let (mut next, lang) = self.scene.with_untracked(|it| (it.playback.clone(), it.lang));
        change(&mut next, lang);
        next
    }
}
