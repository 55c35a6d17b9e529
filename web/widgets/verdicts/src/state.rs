use leptos::prelude::*;
use palimpsest_ui::Current;

use crate::scenario::Selection;

#[derive(Clone, Copy)]
pub struct Verdicts {
    pub current: Current<Selection>,
    pub is_caveats_open: RwSignal<bool>,
}
