use leptos::prelude::*;
use palimpsest_ui::{Current, Example};

use crate::scenario::Case;

#[derive(Clone, Copy)]
pub struct Operators {
    pub current: Current<Example<Case>>,
    pub is_policy_open: RwSignal<bool>,
}
