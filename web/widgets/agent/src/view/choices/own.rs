//! The reader's own conversations: pasted or from a file, and then picked from.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_agent::Chat;
use palimpsest_chats_view::Conversations;
use palimpsest_text::Language;
use palimpsest_ui::{Button, EncodingPicker, FileButton, Note, Select, TextField};
use palimpsest_words::t;

use crate::importing;
use crate::state::{Agent, Import};
use crate::view::refusal::Refusal;

const MOST_LISTED: usize = 100;

#[component]
pub fn OwnForm(agent: Agent, lang: Language) -> impl IntoView {
    let Import { pasted, file, found, .. } = agent.import;
    let open = move |picked| {
        file.open(picked);
        importing::read_file(agent, lang);
    };
    let picker = move || match found.read().as_ref()? {
        Conversations::Episodes(episodes) => {
            let options = episodes.iter().map(|episode| episode.question.clone()).collect();
            let choose = move |at| importing::take_episode(agent, at, lang);
            Some(Either::Left(
                view! { <Select label=t!(lang, own.episode) options chosen=agent.import.episode on_choose=choose /> },
            ))
        }
        Conversations::Chats(_) => Some(Either::Right(view! { <ChatPicker agent lang /> })),
    };
    view! {
        <div class="stack tight panel">
            <textarea
                rows="4"
                aria-label=t!(lang, own.pasted)
                placeholder=t!(lang, own.example)
                prop:value=pasted.get_untracked()
                on:input=move |event| pasted.set(event_target_value(&event))
            ></textarea>
            <div class="row">
                <Button
                    label=t!(lang, own.use_text)
                    enabled=Signal::derive(move || !pasted.read().trim().is_empty())
                    on_press=move || importing::read_paste(agent, lang)
                />
                <span class="row" data-part="files"><FileButton label=t!(lang, own.open) on_pick=open /></span>
                <Note text=t!(lang, own.formats) />
            </div>
            <Refusal reason=agent.refusal />
            <EncodingPicker file lang on_choose=move || importing::read_file(agent, lang) />
            {picker}
        </div>
    }
}

#[component]
fn ChatPicker(agent: Agent, lang: Language) -> impl IntoView {
    let Import { found, search, picked, .. } = agent.import;
    let list = move || {
        let Some(Conversations::Chats(chats)) = &*found.read() else { return None };
        let matching = importing::search(chats, &search.read());
        let more = matching.len().saturating_sub(MOST_LISTED);
        let lines = matching.into_iter().take(MOST_LISTED).map(|(at, chat)| {
            view! { <ChatLine import=agent.import at title=title(chat) date=chat.date.clone() /> }
        });
        Some((
            lines.collect_view(),
            (more > 0).then(|| view! { <Note text=t!(lang, own.more, more) /> }),
        ))
    };
    view! {
        <TextField label=t!(lang, own.search) kind="search" value=search on_change=move |text| search.set(text) />
        <div class="chats">{list}</div>
        <div>
            <Button
                label=t!(lang, own.use_picked)
                class="primary"
                enabled=Signal::derive(move || !picked.read().is_empty())
                on_press=move || importing::take_picked(agent, lang)
            />
        </div>
    }
}

#[component]
fn ChatLine(import: Import, at: usize, title: String, date: String) -> impl IntoView {
    let picked = import.picked;
    let toggle = move |_| {
        picked.update(|picked| match picked.binary_search(&at) {
            Ok(place) => _ = picked.remove(place),
            Err(place) => picked.insert(place, at),
        });
    };
    view! {
        <label>
            <input type="checkbox" prop:checked=move || picked.read().contains(&at) on:change=toggle />
            <span>{title}</span>
            <small>{date}</small>
        </label>
    }
}

fn title(chat: &Chat) -> String {
    match chat.turns.first() {
        Some(turn) if chat.title.is_empty() => turn.text().chars().take(60).collect(),
        _ => chat.title.clone(),
    }
}
