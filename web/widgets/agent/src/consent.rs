//! The reader's own conversations go to a server only once they have said so, for that server.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_model_view::Fault;
use palimpsest_text::Language;
use palimpsest_ui::{button, live, tr};

use crate::running;
use crate::state::Scribe;

/// Each with the server's host.
#[derive(Clone, Default, PartialEq)]
pub enum Consent {
    #[default]
    Unasked,
    Asked(String),
    Given(String),
}

/// Call before each request. Unless it may go, the reader is asked, and the run stops.
pub fn check(scribe: Scribe) -> Result<(), Fault> {
    let host = untrack(|| needed_for(scribe));
    let Some(host) = host else { return Ok(()) };
    scribe.consent.set(Consent::Asked(host));
    Err(Fault { code: "stopped".into(), detail: String::new() })
}

fn needed_for(scribe: Scribe) -> Option<String> {
    let status = scribe.model.status.read();
    let is_given = scribe.consent.get() == Consent::Given(status.detail.clone());
    (scribe.is_private.get() && status.backend == "server" && !is_given)
        .then(|| status.detail.clone())
}

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    live(move || {
        let Consent::Asked(host) = scribe.consent.get() else { return None };
        let question = tr!(
            lang,
            "Your conversations, the notes and your questions will be sent to {host}. Send them?",
            "내 대화와 메모, 질문이 {host} 서버로 전송됩니다. 보낼까요?"
        );
        let send = move || {
            scribe.consent.set(Consent::Given(host.clone()));
            running::start(scribe, lang);
        };
        // The run may have been started far from here.
        let node = NodeRef::<Div>::new();
        node.on_load(|panel| drop(panel.focus()));
        Some(view! {
            <div class="row panel consent" role="alertdialog" aria-label=question.clone() tabindex="-1" node_ref=node>
                <strong>{question.clone()}</strong>
                {button(lang.pick("Send", "보내기"), "primary", true, send)}
                {button(lang.pick("Do not send", "보내지 않기"), "", true, move || scribe.consent.set(Consent::Unasked))}
            </div>
        })
    })
}
