//! The link to hand out, or why there is none yet.

use leptos::either::EitherOf3;
use leptos::ev::FocusEvent;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Note};
use palimpsest_words::t;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use super::draft::{Draft, Link};
use crate::address::link_to;
use crate::route::Route;

/// Some mail and chat programs cut a link that is longer.
const LONG_LINK: usize = 2000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn copy(text: &str) -> Result<(), JsValue>;
}

#[component]
pub fn ClassLink(draft: Draft, lang: Language) -> impl IntoView {
    move || {
        Some(match draft.link.get() {
            Link::Empty => return None,
            Link::Ready(state) => {
                EitherOf3::A(view! { <ReadyLink link=link_to(&Route::Class(state)) lang /> })
            }
            Link::Faulty(number) => {
                EitherOf3::B(view! { <Note text=t!(lang, builder.faulty, number) /> })
            }
            Link::TooLarge => {
                EitherOf3::C(view! { <Alert messages=vec![t!(lang, builder.too_large).into()] /> })
            }
        })
    }
}

#[component]
fn ReadyLink(link: String, lang: Language) -> impl IntoView {
    let (said, copied) = (RwSignal::new(""), link.clone());
    let on_copy = move || {
        let link = copied.clone();
        spawn_local(async move {
            said.try_set(match copy(&link).await {
                Ok(()) => t!(lang, builder.copied),
                Err(_) => t!(lang, builder.copy_by_hand),
            });
        });
    };
    let select_all = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    let length = link.len();
    let caution =
        (length > LONG_LINK).then(|| view! { <Note text=t!(lang, builder.long_link, length) /> });
    view! {
        <div class="panel stack tight">
            <label class="field">
                <span class="label">{t!(lang, builder.link)}</span>
                <input type="text" readonly prop:value=link.clone() on:focus=select_all />
            </label>
            <div class="row">
                <Button label=t!(lang, builder.copy) class="primary" on_press=on_copy />
                <a class="button" href=link target="_blank">{t!(lang, builder.preview)}</a>
                <span class="note" role="status">{move || said.try_get()}</span>
            </div>
            <Note text=t!(lang, builder.reopening) />
            {caution}
        </div>
    }
}
