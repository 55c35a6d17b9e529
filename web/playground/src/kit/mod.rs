//! The pages that a teacher prints.

mod worksheet;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::button;
pub use worksheet::{key, worksheet};

use crate::address::Address;
use crate::lessons::{self, TAUGHT};
use crate::route::Route;
use crate::text::prose;

pub fn plan(address: Address, lang: Language) -> AnyView {
    paper(Route::Plan, address.prose(prose!("plan")), ().into_any(), lang)
}

/// A sheet, under links to the others. `more` goes beside the button that prints it.
fn paper(route: Route, body: AnyView, more: AnyView, lang: Language) -> AnyView {
    let lesson = Route::Lesson(lessons::named(TAUGHT).expect("a lesson's name"));
    let pages = [
        (Route::Plan, lang.pick("Plan", "수업안")),
        (Route::Worksheet, lang.pick("Worksheet", "활동지")),
        (Route::Key, lang.pick("Key", "정답")),
        (lesson, lang.pick("The lesson", "레슨 보기")),
    ];
    let tabs = pages.map(|(page, name)| {
        view! { <a href=page.href() aria-current=(page == route).then_some("page")>{name}</a> }
    });
    view! {
        <div class="row tools">
            <nav aria-label=lang.pick("The teacher’s kit", "수업 자료")>{tabs}</nav>
            <div class="row push">{more}{button(lang.pick("Print", "인쇄"), "primary", true, || _ = window().print())}</div>
        </div>
        <article class="paper"><h1 tabindex="-1">{route.title(lang)}</h1>{body}</article>
    }
    .into_any()
}
