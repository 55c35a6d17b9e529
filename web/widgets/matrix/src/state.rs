use leptos::prelude::*;
use palimpsest_schedule_view::Playing;
use palimpsest_ui::Current;

use crate::scenario::{Cell, MatrixScenario};

#[derive(Clone, Copy)]
pub struct Matrix {
    pub current: Current<MatrixScenario>,
    pub playing: Playing,
    pub shows_callbacks: Memo<bool>,
    pub open: Memo<Option<Cell>>,
}

impl Matrix {
    pub fn new(current: Current<MatrixScenario>) -> Self {
        let playing = Playing::new(current, |it| it.playback.clone(), |it, to| it.playback = to);
        let open = current.part(|it| it.open);
        Self { current, playing, shows_callbacks: current.part(|it| it.shows_callbacks), open }
    }
}
