use leptos::prelude::*;
use palimpsest_ui::{Current, Example};

use crate::played::Played;
use crate::scenario::Story;

#[derive(Clone, Copy)]
pub struct Provenance {
    pub current: Current<Example<Story>>,
    pub played: Memo<Played>,
}

impl Provenance {
    pub fn new(current: Current<Example<Story>>) -> Self {
        // Stores cannot be compared, so each one counts as new.
        let played = Memo::new_with_compare(move |_| Played::of(&current.read()), |_, _| true);
        Self { current, played }
    }
}
