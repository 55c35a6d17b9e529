use leptos::prelude::*;
use palimpsest_schedule::Session;

use crate::words;

/// `T1` in its colour.
#[component]
pub fn Badge(session: Session) -> impl IntoView {
    view! { <span class=format!("badge {}", words::colour(session))>{session.to_string()}</span> }
}
