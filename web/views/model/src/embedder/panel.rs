//! Loading and deleting the embedding model.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Note};
use palimpsest_words::t;

use super::{Embedder, forget, load, playground, unload};
use crate::words::trouble;
use crate::{Code, Phase, Status};

const MEGABYTES: usize = 91;

/// Its children are shown once the model is ready.
#[component]
pub fn EmbedderPanel(embedder: Embedder, lang: Language, children: ChildrenFn) -> impl IntoView {
    let Embedder { status, is_ready } = embedder;
    let state = move || {
        let Status { phase, host, megabytes_done: done, .. } = &*status.read();
        match phase {
            Phase::Idle => EitherOf3::A(view! { <Note text=t!(lang, embedder.idle) /> }),
            Phase::Ready => EitherOf3::B(children()),
            Phase::Downloading => {
                let text = t!(lang, embedder.downloading, done, size = MEGABYTES, host);
                EitherOf3::C(view! { <Progress done=*done as usize total=MEGABYTES text /> })
            }
            _ => EitherOf3::C(view! { <Progress total=1 text=t!(lang, panel.starting) /> }),
        }
    };
    // One button throughout, so that it keeps the focus.
    let label = move || match status.read().phase {
        Phase::Idle if status.read().kept.is_empty() => t!(lang, embedder.load, size = MEGABYTES),
        Phase::Idle => t!(lang, embedder.load_kept).into(),
        Phase::Ready => t!(lang, embedder.unload).into(),
        _ => t!(lang, panel.cancel).into(),
    };
    let press =
        move |_| if status.read_untracked().phase == Phase::Idle { load() } else { unload() };
    view! {
        <div class="stack tight model">
            {state}
            <div class="row">
                <button type="button" class:quiet=is_ready on:click=press>{label}</button>
                <Show when=move || !status.read().kept.is_empty()>
                    <Button label=t!(lang, embedder.delete) class="quiet" on_press=forget />
                </Show>
            </div>
            {move || troubles(&status.read(), lang)}
        </div>
    }
}

fn troubles(status: &Status, lang: Language) -> impl IntoView + use<> {
    let notice = |&code: &Code| view! { <Note text=trouble(code, "", lang) /> };
    let fault = |code| view! { <Alert messages=vec![trouble(code, &status.fault_detail, lang)] /> };
    let way_out = (status.fault == Some(Code::Worker))
        .then(|| view! { <a href=playground() target="_blank">{t!(lang, panel.playground)}</a> });
    (status.notices.iter().map(notice).collect_view(), status.fault.map(fault), way_out)
}

#[component]
pub fn Progress(
    #[prop(optional)] done: Option<usize>,
    total: usize,
    #[prop(into)] text: String,
) -> impl IntoView {
    view! {
        <progress aria-label=text.clone() max=total.to_string() value=done.map(|done| done.to_string())></progress>
        <Note text />
    }
}
