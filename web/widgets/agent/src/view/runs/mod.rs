//! The runs on show: the strip, and one conversation with the notes after it, or else the answers.

mod answers;
mod grounds;
mod history;
mod notes;
mod strip;
mod transport;

use std::sync::Arc;

use answers::Answers;
pub use answers::{Questions, counterpart};
use history::LedgerHistory;
use leptos::either::Either;
use leptos::prelude::*;
pub use notes::Changes;
use notes::Notes;
use palimpsest_agent::Chat;
use palimpsest_model_view::transcript::Transcript;
use palimpsest_policies::{PolicyName, Run};
use palimpsest_text::Language;
use palimpsest_ui::{Keyed, Note, Section};
use palimpsest_words::t;
use strip::Strip;
pub use transport::Paging;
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
    // Every page gets the same room, which depends on these.
    let sides = move || agent.runs.read().len().to_string();
    let recalls = move || {
        agent
            .runs
            .read()
            .iter()
            .filter(|run| run.settings.policy == PolicyName::Recall)
            .count()
            .to_string()
    };
    let questions = move || agent.runs.read()[0].questions.len().to_string();
    view! {
        <div class="stack tight">
            <Strip agent lang />
            <Transport agent lang />
        </div>
        <div class="sheet" part="picture scene" style:--sides=sides style:--recalls=recalls style:--questions=questions>{page}</div>
        <LedgerHistory agent lang />
        <Credits agent lang />
    }
}

#[component]
pub fn Credits(agent: Agent, lang: Language) -> impl IntoView {
    let credits = move || {
        let runs = agent.runs.read();
        let credit = |run: &Arc<Run>| {
            let text = words::credit(run, lang)?;
            Some(match run.command.is_empty() {
                true => Either::Left(view! { <Note text /> }),
                false => Either::Right(
                    view! { <details class="note"><summary>{text}</summary><code>{run.command.clone()}</code></details> },
                ),
            })
        };
        runs.iter().map(credit).collect_view()
    };
    view! { <div class="origin" part="credit" data-figure="">{credits}</div> }
}

#[component]
fn Scene(agent: Agent, lang: Language) -> impl IntoView {
    let compares = agent.current.part(|it| it.runs.len() > 1);
    let shown = agent.current.part(|it| Some((it.page, it.chats().get(it.page)?.clone())));
    view! {
        <div class="scene reading-on" class:three=compares data-figure="">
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
