//! Keeps the room of a part's largest step, so that moving the date moves nothing below it.

use leptos::prelude::*;

/// A box that is as tall as one of the part's items. Its words are attributes, which only CSS shows.
pub struct Blank {
    pub class: &'static str,
    pub text: String,
    pub note: String,
}

/// Its children lie over an unseen list of blanks for each step.
#[component]
pub fn Room(
    steps: impl Fn() -> Vec<Vec<Blank>> + Send + 'static,
    children: Children,
) -> impl IntoView {
    view! { <div class="room"><div>{children()}</div>{move || unseen(steps())}</div> }
}

fn unseen(steps: Vec<Vec<Blank>>) -> AnyView {
    let blank = |Blank { class, text, note }| view! { <div class=class data-text=text data-note=note></div> };
    let step = |blanks: Vec<Blank>| view! { <div class="blanks" data-no-figure="">{blanks.into_iter().map(blank).collect_view()}</div> };
    steps.into_iter().map(step).collect_view().into_any()
}
