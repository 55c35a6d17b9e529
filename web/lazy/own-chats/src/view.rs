use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_agent::Chat;
use palimpsest_chats_view::{Conversations, Questions, reading_label};
use palimpsest_text::Language;
use palimpsest_ui::{
    Alert, Button, EncodingPicker, FilesButton, Note, ReadingBar, Select, TextField,
};
use palimpsest_words::t;

use crate::importing;
use crate::state::Import;

const MOST_LISTED: usize = 100;

#[component]
pub fn OwnForm(import: Import, lang: Language) -> impl IntoView {
    let Import { pasted, opened, found, percent, .. } = import;
    let is_reading = Memo::new(move |_| percent.read().is_some());
    let progress = move || {
        is_reading.get().then(|| {
            let label = reading_label(&opened.name(lang), lang);
            let percent = Signal::derive(move || percent.get().unwrap_or(100));
            view! { <ReadingBar label percent on_cancel=move || importing::cancel(import) lang /> }
        })
    };
    let picker = move || match found.read().as_ref()? {
        Conversations::Episodes(episodes) => {
            let options = episodes.iter().map(|episode| episode.question.clone()).collect();
            let choose = move |at| import.refusal.set(importing::take_episode(import, at).err());
            Some(Either::Left(
                view! { <Select label=t!(lang, own.episode) options chosen=import.episode on_choose=choose /> },
            ))
        }
        Conversations::Chats(_) => Some(Either::Right(view! { <ChatPicker import lang /> })),
    };
    view! {
        <div class="stack tight panel">
            <textarea
                rows="4"
                aria-label=t!(lang, own.pasted)
                placeholder=t!(lang, own.example)
                prop:value=pasted.get_untracked()
                on:input=move |event| importing::type_text(import, event_target_value(&event), lang)
            ></textarea>
            <div class="row">
                <Button
                    label=t!(lang, own.use_text)
                    class="primary"
                    enabled=Signal::derive(move || !pasted.read().trim().is_empty())
                    on_press=move || importing::use_paste(import, lang)
                />
                <span class="row" part="files"><FilesButton label=t!(lang, own.open) on_pick=move |files| importing::open_files(import, files, lang) /></span>
                <Note text=t!(lang, own.formats) />
            </div>
            {progress}
            {move || import.refusal.get().map(|why| view! { <Alert messages=vec![why] /> })}
            <EncodingPicker file=opened.file lang on_choose=move || importing::reopen_files(import, lang) />
            <Understood import lang />
            {picker}
        </div>
    }
}

/// How the text or the files were read, with a menu for each guess.
#[component]
fn Understood(import: Import, lang: Language) -> impl IntoView {
    let Import { opened, account, found, .. } = import;
    let answer = move |answers| {
        opened.answers.set_value(answers);
        importing::read_again(import, lang);
    };
    let line = |(class, text): (String, String)| view! { <li class=class>{text}</li> };
    view! {
        <div class="stack tight understood" hidden=move || account.read().summary.is_empty()>
            <p role="status">{move || account.read().summary.clone()}</p>
            <Questions questions=Signal::derive(move || account.get().questions) on_answer=answer />
            <ol tabindex="0" aria-label=t!(lang, own.understood) hidden=move || account.read().outline.is_empty() || found.read().is_some()>
                {move || account.get().outline.into_iter().map(line).collect_view()}
            </ol>
        </div>
    }
}

#[component]
fn ChatPicker(import: Import, lang: Language) -> impl IntoView {
    let Import { found, search, picked, .. } = import;
    let list = move || {
        let Some(Conversations::Chats(chats)) = &*found.read() else { return None };
        let matching = importing::search(chats, &search.read());
        let more = matching.len().saturating_sub(MOST_LISTED);
        let lines = matching.into_iter().take(MOST_LISTED).map(|(at, chat)| {
            view! { <ChatLine import at title=title(chat) date=chat.date.clone() /> }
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
                on_press=move || importing::take_picked(import, lang)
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
