//! The teacher's page for making a class link.

mod adding;
mod draft;
mod row;

use draft::{Draft, Link};
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, fresh, input, live, note, tr};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::Links;
use crate::address::{Address, link_to};
use crate::route::Route;
use crate::saved::Saved;
use crate::text::opening;

/// Some mail and chat programs cut a link that is longer.
const LONG_LINK: usize = 2000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    async fn copy(text: &str) -> Result<(), JsValue>;
}

pub fn view(address: Address, saved: Saved, links: Links) -> AnyView {
    let draft = Draft::follow(address, links);
    fresh(move || {
        let lang = address.lang.get();
        untrack(|| page(draft, saved, lang))
    })
}

fn page(draft: Draft, saved: Saved, lang: Language) -> AnyView {
    let about = lang.pick(
        "Put schedules in order, and hand out one link. Each verdict stays hidden until the student has predicted it. Everything is in the link itself, and nothing is uploaded.",
        "스케줄을 순서대로 놓고 링크 하나를 나눠 주세요. 학생이 예측하기 전에는 판정이 보이지 않습니다. 내용은 모두 링크 안에 담기고, 어디에도 올라가지 않습니다.",
    );
    let title = input(
        lang.pick("Title of the class", "수업 제목"),
        "text",
        Signal::derive(move || draft.class.read().title.clone()),
        Box::new(move |title| draft.class.write().title = title),
    );
    let count = Memo::new(move |_| draft.class.read().schedules.len());
    let rows = move || {
        match count.get() {
        0 => view! { <p class="empty">{lang.pick("No schedules yet. Add one to begin.", "아직 스케줄이 없습니다. 하나 추가해 보세요.")}</p> }.into_any(),
        count => {
            let rows = untrack(|| (0..count).map(|at| row::view(draft, at, lang)).collect_view());
            view! { <ol class="stack tight">{rows}</ol> }.into_any()
        }
    }
    };
    let can_undo = Signal::derive(move || draft.can_undo());
    view! {
        {opening(Route::Build(None).title(lang), about)}
        <div class="builder">
            {adding::view(draft, saved, lang)}
            <div class="stack">
                <div class="row titled">{title}{button(lang.pick("Undo", "되돌리기"), "quiet undo", can_undo, move || draft.undo())}</div>
                {fresh(rows)}
                {live(move || link(draft, lang))}
            </div>
        </div>
    }
    .into_any()
}

fn link(draft: Draft, lang: Language) -> AnyView {
    let link = match draft.link.get() {
        Link::Empty => return ().into_any(),
        Link::Ready(state) => link_to(&Route::Class(state)),
        Link::Faulty(number) => {
            return note(&tr!(
                lang,
                "There will be a link once schedule {number} can be run.",
                "{number}번 스케줄을 실행할 수 있게 고치면 링크가 나옵니다."
            ));
        }
        Link::TooLarge => {
            return alert(vec![tr!(
                lang,
                "This is too much for one link. Remove or shorten a schedule.",
                "링크 하나에 담기에는 너무 큽니다. 스케줄을 빼거나 줄여 주세요."
            )]);
        }
    };
    let (said, copied) = (RwSignal::new(""), link.clone());
    let on_copy = move || {
        let link = copied.clone();
        spawn_local(async move {
            said.try_set(match copy(&link).await {
                Ok(()) => lang.pick("Copied.", "복사했습니다."),
                Err(_) => lang.pick(
                    "Select the link and copy it by hand.",
                    "링크를 선택해 직접 복사해 주세요.",
                ),
            });
        });
    };
    let select_all =
        |event: leptos::ev::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let length = link.len();
    let caution = (length > LONG_LINK).then(|| {
        note(&tr!(
            lang,
            "It has {length} characters, and some chat programs cut long links. A course page or a document is safer.",
            "길이가 {length}자입니다. 긴 링크를 자르는 메신저도 있으니 강의 게시판이나 문서에 올리는 편이 안전합니다."
        ))
    });
    view! {
        <div class="panel stack tight">
            <label class="field">
                <span class="label">{lang.pick("The link for your students", "학생에게 줄 링크")}</span>
                <input type="text" readonly prop:value=link.clone() on:focus=select_all />
            </label>
            <div class="row">
                {button(lang.pick("Copy the link", "링크 복사"), "primary", true, on_copy)}
                <a class="button" href=link target="_blank">{lang.pick("See it as a student", "학생 화면으로 보기")}</a>
                <span class="note" role="status">{live(move || said.try_get())}</span>
            </div>
            {note(lang.pick("To change it later, paste the link into this page.", "나중에 고치려면 이 페이지에 링크를 붙여 넣으세요."))}
            {caution}
        </div>
    }
    .into_any()
}
