//! The form that is shown while no model is loaded.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, FileButton, Keyed, Select, TextField};
use palimpsest_words::t;

use super::choice::{Choice, Kind, NOTE_TAKER};
use crate::{Model, bridge};

#[component]
pub fn ChoiceForm(
    choice: Choice,
    model: Model,
    is_korean: Signal<bool>,
    lang: Language,
) -> impl IntoView {
    let about = move || match choice.kind() {
        NOTE_TAKER => t!(lang, choice.about_note_taker),
        Kind::Preset { .. } => t!(lang, choice.about_preset),
        Kind::File => t!(lang, choice.about_file),
        Kind::Address => t!(lang, choice.about_address),
        Kind::Server => t!(lang, choice.about_server),
    };
    view! {
        <div class="row wide">
            <Select
                label=t!(lang, choice.model)
                options=t!(lang, choice.sources).map(String::from).into()
                chosen=choice.source
                on_choose=move |at| choice.source.set(at)
            />
            <Keyed by=move || choice.kind() let:kind><Fields choice kind lang /></Keyed>
        </div>
        <Show when=move || choice.kind() == NOTE_TAKER && (is_korean.get() || lang == Language::Korean)>
            <p class="korean">{t!(lang, choice.note_taker_korean)}</p>
        </Show>
        <Show when=move || is_korean.get() && choice.kind() != NOTE_TAKER && matches!(choice.kind(), Kind::Preset { .. })>
            <p class="korean">
                {t!(lang, choice.korean)}
                <a href="https://huggingface.co/Qwen/Qwen2.5-0.5B-Instruct-GGUF" target="_blank" rel="noreferrer">"Qwen2.5-0.5B-Instruct"</a>
            </p>
        </Show>
        <div class="row">
            <Keyed by=move || choice.kind() let:kind><LoadButton choice kind model lang /></Keyed>
            <Show when=move || !model.status.read().kept.is_empty()>
                <Button label=t!(lang, choice.delete) class="quiet push" on_press=bridge::forget />
            </Show>
        </div>
        <p class="note">{about}</p>
    }
}

#[component]
fn Fields(choice: Choice, kind: Kind, lang: Language) -> impl IntoView {
    let field = |label: &'static str, kind, value: RwSignal<String>| {
        view! { <TextField label kind value on_change=move |text| value.set(text) /> }
    };
    if kind == Kind::Server {
        return Either::Left([
            field(t!(lang, choice.server), "url", choice.server),
            field(t!(lang, choice.name), "text", choice.name),
            field(t!(lang, choice.key), "password", choice.key),
        ]);
    }
    Either::Right(view! {
        {(kind == Kind::Address).then(|| field(t!(lang, choice.address), "url", choice.address))}
        <Select
            label=t!(lang, choice.device)
            options=[t!(lang, choice.best_device), "GPU", "CPU"].map(String::from).into()
            chosen=choice.device
            on_choose=move |at| choice.device.set(at)
        />
    })
}

#[component]
fn LoadButton(choice: Choice, kind: Kind, model: Model, lang: Language) -> impl IntoView {
    let needed = match kind {
        Kind::File => {
            let load = move |file| {
                choice.file.set_value(Some(file));
                choice.load();
            };
            return Either::Left(
                view! { <FileButton label=t!(lang, choice.choose_file) on_pick=load /> },
            );
        }
        Kind::Preset { .. } => None,
        Kind::Address => Some(choice.address),
        Kind::Server => Some(choice.server),
    };
    let label = Signal::derive(move || match kind {
        Kind::Preset { name, .. } if model.status.read().kept.iter().any(|kept| kept == name) => {
            t!(lang, choice.load_kept).into()
        }
        Kind::Preset { megabytes, .. } => t!(lang, choice.download_size, size = megabytes),
        Kind::Server => t!(lang, choice.connect).into(),
        Kind::Address | Kind::File => t!(lang, choice.download).into(),
    });
    let enabled =
        Signal::derive(move || needed.is_none_or(|field| !field.read().trim().is_empty()));
    Either::Right(view! { <Button label class="primary" enabled on_press=move || choice.load() /> })
}
