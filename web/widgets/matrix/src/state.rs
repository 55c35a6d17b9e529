use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::Playing;
use palimpsest_ui::Current;

use crate::scenario::{Cell, MatrixScenario};

#[derive(Clone, Copy)]
pub struct Matrix {
    pub current: Current<MatrixScenario>,
    pub playing: Playing,
    pub shows_callbacks: Memo<bool>,
    pub open: Memo<Option<Cell>>,
    pub level: Memo<Option<Isolation>>,
}

impl Matrix {
    pub fn new(current: Current<MatrixScenario>) -> Self {
        let playing = Playing::new(current, |it| it.playback.clone(), |it, to| it.playback = to);
        let (open, level) = (current.part(|it| it.open), current.part(|it| it.level));
        Self {
            current,
            playing,
            shows_callbacks: current.part(|it| it.shows_callbacks),
            open,
            level,
        }
    }
}
