//! Shows the page that the address names.

mod builder;
mod cards;
mod frame;
mod glossary;
mod home;
mod kit;
mod lanes;
mod lesson;
mod parts;
mod saved_work;
mod student;
mod widget;

use builder::BuilderPage;
use cards::SectionCards;
pub use frame::Header;
use glossary::GlossaryPage;
use home::HomePage;
use kit::{KeyPage, PlanPage, WorksheetPage};
use leptos::prelude::*;
use lesson::LessonPage;
use palimpsest_text::Language;
use palimpsest_ui::Keyed;
use palimpsest_words::t;
use parts::Opening;
use student::StudentPage;
use widget::{SharedPage, WidgetPage};

use crate::route::Route;
use crate::site::Site;
use crate::worksheet::Variant;

#[component]
pub fn Pages(site: Site) -> impl IntoView {
    let address = site.address;
    // A page that holds a reader's work is made on the first visit and then only hidden.
    let holder = Memo::new(move |_| match address.route.get() {
        Route::Build(_) => Some(Route::Build(None)),
        route @ (Route::Widget(_) | Route::Shared(..) | Route::Lesson(_) | Route::Class(_)) => {
            Some(route)
        }
        _ => None,
    });
    let visited = Memo::new(move |before: Option<&Vec<Route>>| {
        let mut visited = before.cloned().unwrap_or_default();
        let new = holder.get().filter(|route| !visited.contains(route));
        visited.extend(new);
        visited
    });
    // A look at the plan must not part a worksheet from its key.
    let variant = Memo::new(move |before: Option<&Variant>| match *address.route.read() {
        Route::Worksheet(variant) | Route::Key(variant) => variant,
        _ => before.copied().unwrap_or(Variant::FIRST),
    });
    let scene = RwSignal::new(0);
    let held = move |(number, route): (usize, Route)| {
        let page = match &route {
            &Route::Widget(entry) => view! { <WidgetPage site entry /> }.into_any(),
            Route::Shared(entry, state) => {
                view! { <SharedPage site entry state=state.clone() number /> }.into_any()
            }
            &Route::Lesson(lesson) => view! { <LessonPage site lesson /> }.into_any(),
            Route::Class(state) => view! { <StudentPage site state=state.clone() /> }.into_any(),
            _ => view! { <BuilderPage site /> }.into_any(),
        };
        view! { <div hidden=move || holder.read().as_ref() != Some(&route)>{page}</div> }
    };
    view! {
        <For each=move || visited.get().into_iter().enumerate() key=|(number, _)| *number children=held />
        <Keyed
            by=move || (address.route.get(), variant.get(), address.lang.get())
            children=move |(route, variant, lang)| view! { <PassingPage site route variant scene lang /> }
        />
    }
}

/// What holds no work, and so is made anew each time.
#[component]
fn PassingPage(
    site: Site,
    route: Route,
    variant: Variant,
    scene: RwSignal<usize>,
    lang: Language,
) -> impl IntoView {
    let about = move |route: &Route| match route {
        Route::Lessons => t!(lang, about.lessons),
        Route::Teach => t!(lang, about.teaching),
        Route::Widgets => t!(lang, about.widgets),
        _ => t!(lang, about.missing),
    };
    match route {
        Route::Home => view! { <HomePage address=site.address scene lang /> }.into_any(),
        Route::Glossary(sought) => view! { <GlossaryPage sought lang /> }.into_any(),
        Route::Lessons | Route::Teach | Route::Widgets | Route::Missing => {
            view! { <Opening heading=route.title(lang) about=about(&route) /><SectionCards section=route lang /> }.into_any()
        }
        Route::Plan => view! { <PlanPage address=site.address variant lang /> }.into_any(),
        Route::Worksheet(_) => view! { <WorksheetPage site variant lang /> }.into_any(),
        Route::Key(_) => view! { <KeyPage address=site.address variant lang /> }.into_any(),
        _ => ().into_any(),
    }
}
