//! Gives the form of `web/lazy/own-chats` its place.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;

use crate::importing::with_own_form;
use crate::late::Form;
use crate::state::Agent;

#[component]
pub fn OwnForm(agent: Agent, lang: Language) -> impl IntoView {
    let place = NodeRef::<Div>::new();
    let show = move |form: Form| {
        if let Some(Some(place)) = place.try_get_untracked() {
            form.show(&place, lang.tag());
        }
    };
    with_own_form(agent, lang, Box::new(show));
    on_cleanup(move || {
        _ = agent.own_form.try_with_value(|own| own.as_ref().map(|own| own.form.hide()))
    });
    view! { <div node_ref=place></div> }
}
