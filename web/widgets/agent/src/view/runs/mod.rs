//! The runs on show: the strip, and one conversation with the notes after it, or else the answers.

mod answers;
mod grounds;
mod history;
mod notes;
mod strip;
mod transport;

use answers::Answers;
pub use answers::Questions;
use history::LedgerHistory;
use leptos::either::Either;
use leptos::prelude::*;
pub use notes::Changes;
use notes::Notes;
use palimpsest_agent::Chat;
use palimpsest_model_view::transcript::Transcript;
use palimpsest_text::Language;
use palimpsest_ui::{Keyed, Note, Section};
use palimpsest_words::t;
use strip::Strip;
use transport::Transport;

use crate::state::Agent;
use crate::words;

#[component]
pub fn Runs(agent: Agent, lang: Language) -> impl IntoView {
    let is_on_answers = agent.current.part(|it| it.page == it.answers_page());
    let page = move || match is_on_answers.get() {
        true => Either::Left(view! { <Answers agent lang /> }),
        false => Either::Right(view! { <Scene agent lang /> }),
    };
    view! {
        <div class="stack tight ruled">
            <Strip agent lang />
            <Transport agent lang />
        </div>
        {page}
        <LedgerHistory agent lang />
        <Credits agent lang />
    }
}

#[component]
pub fn Credits(agent: Agent, lang: Language) -> impl IntoView {
    let credits = move || {
        let runs = agent.runs.read();
        let credits = runs.iter().filter_map(|run| words::credit(run, lang));
        credits.map(|text| view! { <Note text /> }).collect_view()
    };
    view! { <div class="origin" data-figure="">{credits}</div> }
}

#[component]
fn Scene(agent: Agent, lang: Language) -> impl IntoView {
    let compares = agent.current.part(|it| it.runs.len() > 1);
    let shown = agent.current.part(|it| Some((it.page, it.chats().get(it.page)?.clone())));
    view! {
        <div class="scene" class:three=compares data-figure="">
            <Keyed by=move || shown.get() children=move |shown| shown.map(|(at, chat)| view! { <Conversation at chat lang /> }) />
            {[0, 1].map(|side| view! { <Notes agent side lang /> })}
        </div>
    }
}

#[component]
fn Conversation(at: usize, chat: Chat, lang: Language) -> impl IntoView {
    let Chat { title, date, turns, .. } = chat;
    let parts = [t!(lang, pages.conversation, number = at + 1), date, title];
    let title = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ");
    view! { <Section title><div class="turns" tabindex="0"><Transcript turns lang /></div></Section> }
}
