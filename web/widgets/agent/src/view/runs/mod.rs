//! The runs on show: the strip, and one conversation with the notes after it, or else the answers.

mod answers;
mod history;
mod notes;
mod strip;
mod transport;

use answers::Answers;
use history::LedgerHistory;
use leptos::prelude::*;
use notes::Notes;
use palimpsest_agent::Chat;
use palimpsest_model_view::transcript::Transcript;
use palimpsest_text::Language;
use palimpsest_ui::{Note, Section};
use palimpsest_words::t;
use strip::Strip;
use transport::Transport;

use crate::state::Agent;
use crate::words;

#[component]
pub fn Runs(agent: Agent, lang: Language) -> impl IntoView {
    let is_on_answers = agent.current.part(|it| it.page == it.answers_page());
    let credits = move || {
        let runs = agent.runs.read();
        let credits = runs.iter().filter_map(|run| words::credit(run, lang));
        credits.map(|text| view! { <Note text /> }).collect_view()
    };
    view! {
        <div class="stack tight ruled">
            <Strip agent lang />
            <Transport agent lang />
        </div>
        <Show when=move || is_on_answers.get() fallback=move || view! { <Scene agent lang /> }>
            <Answers agent lang />
        </Show>
        <LedgerHistory agent lang />
        <div class="origin" data-figure="">{credits}</div>
    }
}

#[component]
fn Scene(agent: Agent, lang: Language) -> impl IntoView {
    let sides = agent.current.part(|it| it.runs.len());
    let shown = agent.current.part(|it| Some((it.page, it.chats().get(it.page)?.clone())));
    view! {
        <div class="scene" class:three=move || { sides.get() > 1 } data-figure="">
            <For each=move || shown.get() key=Clone::clone children=move |(at, chat)| view! { <Conversation at chat lang /> } />
            <For each=move || 0..sides.get() key=|side| *side let:side><Notes agent side lang /></For>
        </div>
    }
}

#[component]
fn Conversation(at: usize, chat: Chat, lang: Language) -> impl IntoView {
    let Chat { title, date, turns } = chat;
    let parts = [t!(lang, pages.conversation, number = at + 1), date, title];
    let title = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ");
    view! { <Section title><div class="turns" tabindex="0"><Transcript turns lang /></div></Section> }
}
