use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Button;
use palimpsest_words::t;

use crate::lessons::{self, TAUGHT};
use crate::route::Route;
use crate::worksheet::Variant;

/// A sheet to print, under links to the others.
#[component]
pub fn Paper(
    route: Route,
    variant: Variant,
    /// Goes above the sheet, and is not printed.
    #[prop(optional, into)]
    tools: ViewFn,
    lang: Language,
    children: Children,
) -> impl IntoView {
    let lesson = Route::Lesson(lessons::named(TAUGHT).expect("a lesson's name"));
    let pages = [
        (Route::Plan, t!(lang, kit.plan)),
        (Route::Worksheet(variant), t!(lang, kit.worksheet)),
        (Route::Key(variant), t!(lang, kit.key)),
        (lesson, t!(lang, kit.lesson)),
    ];
    let tabs = pages.map(|(page, name)| {
        view! { <a href=page.href() aria-current=(page == route).then_some("page")>{name}</a> }
    });
    let stamp =
        (route != Route::Plan).then(|| view! { <p class="variant">{variant.label(lang)}</p> });
    view! {
        <div class="row tools">
            <nav aria-label=t!(lang, kit.name)>{tabs}</nav>
            <Button label=t!(lang, kit.print) class="primary push" on_press=|| _ = window().print() />
            <div class="row more">{tools.run()}</div>
        </div>
        <article class="paper">
            <div class="row head"><h1 tabindex="-1">{route.title(lang)}</h1>{stamp}</div>
            {children()}
        </article>
    }
}
