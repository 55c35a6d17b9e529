mod conversations;
mod fields;
mod questions;

use conversations::Conversations;
use fields::{Fault, Line};
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, FileButton, Headline, Note, bytes_of, download};
use palimpsest_words::t;
use questions::Questions;
use web_sys::File;

use crate::check::{Place, finished};
use crate::draft::{Draft, blank_story};
use crate::{files, words};

#[component]
pub fn EditorView(draft: Draft, lang: Language) -> impl IntoView {
    view! {
        <div class="stack">
            <Headline detail=t!(lang, story.detail)>{t!(lang, story.sentence)}</Headline>
            <Beginnings draft lang />
            <div class="stack tight">
                <Line
                    label=t!(lang, story.title)
                    value=draft.text(|it| Some(it.title.clone()))
                    on_type=move |text| draft.type_in(|it| it.title = text)
                />
                <Fault draft place=Place::Title lang />
            </div>
            <div class="columns"><Conversations draft lang /><Questions draft lang /></div>
            <Finish draft lang />
            <Note text=t!(lang, finish.sharing) />
        </div>
    }
}

#[component]
fn Beginnings(draft: Draft, lang: Language) -> impl IntoView {
    let refusal = RwSignal::new(None::<String>);
    let open = move |file: File| {
        wasm_bindgen_futures::spawn_local(async move {
            let read = bytes_of(&file).await.and_then(|bytes| files::read(&bytes.to_vec(), lang));
            let why = read.as_ref().err().map(|why| format!("{}: {why}", file.name()));
            // The editor may have been closed meanwhile.
            if let (None, Ok(story)) = (refusal.try_set(why), read) {
                draft.change(|it| *it = story);
            }
        });
    };
    view! {
        <div class="row">
            <Button label=t!(lang, story.from_nothing) on_press=move || draft.change(|it| *it = blank_story()) />
            <Button label=t!(lang, story.from_game) on_press=move || draft.tell("copy", &blank_story()) />
            <span part="files"><FileButton label=t!(lang, story.open) on_pick=open /></span>
        </div>
        {move || refusal.get().map(|why| view! { <Alert messages=vec![why] /> })}
    }
}

/// Stays in view, since the form is long.
#[component]
fn Finish(draft: Draft, lang: Language) -> impl IntoView {
    let is_ready = Signal::derive(move || draft.checked.read().faults.is_empty());
    let play = move || {
        if let Some(story) = finished(&draft.story.get_untracked()) {
            draft.tell("play", &story);
        }
    };
    let save = move || {
        download(
            "story.json",
            "application/json",
            files::write(&draft.story.read_untracked()).as_bytes(),
        )
    };
    view! {
        <div class="stack tight finish" part="main-control">
            <p role="status" class=move || if is_ready.get() { "is-current" } else { "is-fault" }>
                {move || words::standing(&draft.story.read(), &draft.checked.read(), lang)}
            </p>
            <div class="row">
                <Button label=t!(lang, finish.play) class="primary" enabled=is_ready on_press=play />
                <span part="files"><Button label=t!(lang, finish.save) on_press=save /></span>
                <Button label=t!(lang, finish.undo) class="quiet" enabled=draft.can_undo on_press=move || draft.tell("undo", &blank_story()) />
            </div>
        </div>
    }
}
