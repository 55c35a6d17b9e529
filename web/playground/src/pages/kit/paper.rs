use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Button;
use palimpsest_words::t;

use crate::lessons::{self, TAUGHT};
use crate::route::Route;

/// A sheet to print, under links to the others.
#[component]
pub fn Paper(
    route: Route,
    /// Goes beside the button that prints it.
    #[prop(optional, into)]
    more: ViewFn,
    lang: Language,
    children: Children,
) -> impl IntoView {
    let lesson = Route::Lesson(lessons::named(TAUGHT).expect("a lesson's name"));
    let pages = [
        (Route::Plan, t!(lang, kit.plan)),
        (Route::Worksheet, t!(lang, kit.worksheet)),
        (Route::Key, t!(lang, kit.key)),
        (lesson, t!(lang, kit.lesson)),
    ];
    let tabs = pages.map(|(page, name)| {
        view! { <a href=page.href() aria-current=(page == route).then_some("page")>{name}</a> }
    });
    view! {
        <div class="row tools">
            <nav aria-label=t!(lang, kit.name)>{tabs}</nav>
            <div class="row push">{more.run()}<Button label=t!(lang, kit.print) class="primary" on_press=|| _ = window().print() /></div>
        </div>
        <article class="paper"><h1 tabindex="-1">{route.title(lang)}</h1>{children()}</article>
    }
}
