//! Shows the page that the address names.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::fresh;

use crate::address::Address;
use crate::class::{self, Links};
use crate::route::Route;
use crate::saved::Saved;
use crate::text::opening;
use crate::{bench, cards, kit, lessons};

pub fn view(address: Address, saved: Saved, links: Links) -> AnyView {
    // A page that holds a reader's work is made on the first visit and then only hidden.
    let holder = Memo::new(move |_| match address.route.get() {
        Route::Home => Some(Route::Widget(bench::home_figure())),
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
    let held = move |(number, route): (usize, Route)| {
        let page = match &route {
            Route::Widget(entry) => bench::own(address, saved, entry),
            Route::Shared(entry, state) => bench::shared(address, saved, entry, state, number),
            Route::Lesson(lesson) => lessons::view(address, lesson),
            Route::Class(state) => class::student::view(address, links, state.clone()),
            _ => class::builder::view(address, saved, links),
        };
        view! { <div hidden=move || holder.read().as_ref() != Some(&route)>{page}</div> }
    };
    view! {
        <For each=move || visited.get().into_iter().enumerate() key=|(number, _)| *number children=held />
        {fresh(move || passing(address, links, address.route.get(), address.lang.get()))}
    }
    .into_any()
}

/// What holds no work, and so is made anew each time.
fn passing(address: Address, links: Links, route: Route, lang: Language) -> AnyView {
    let headed = |about: &'static str, body: AnyView| {
        view! { {opening(route.title(lang), about)}{body} }.into_any()
    };
    let part = |section: Route, about: &'static str, body: AnyView| {
        view! { <section class="part"><h2>{section.title(lang)}</h2><p>{about}</p>{body}</section> }
    };
    let about_lessons = lang.pick(
        "Four short stories that you can poke. They need no background, and each ends with a few exercises.",
        "만져 보며 읽는 짧은 이야기 네 편입니다. 미리 알아야 할 것은 없고, 끝에는 연습 문제가 있습니다.",
    );
    let about_teaching = lang.pick(
        "A class on N1 to N3, ready for tomorrow. Nobody needs an account or has anything to install.",
        "내일 바로 쓸 수 있는 N1~N3 수업 자료입니다. 계정도 설치도 필요 없습니다.",
    );
    let about_widgets = lang.pick(
        "Every figure, with all its controls. Bring your own data, share what you find, or put one in your article.",
        "모든 그림을 조작 기능과 함께 모았습니다. 내 데이터를 넣어 보고, 찾은 것을 공유하고, 내 글에 넣어 보세요.",
    );
    match route {
        Route::Home => view! {
            {part(Route::Lessons, about_lessons, cards::lessons(lang))}
            {part(Route::Teach, about_teaching, cards::kit(lang))}
            {part(Route::Widgets, about_widgets, cards::widgets(lang))}
        }
        .into_any(),
        Route::Lessons => headed(about_lessons, cards::lessons(lang)),
        Route::Teach => headed(about_teaching, cards::kit(lang)),
        Route::Widgets => headed(about_widgets, cards::widgets(lang)),
        Route::Plan => kit::plan(address, lang),
        Route::Worksheet => kit::worksheet(links, lang),
        Route::Key => kit::key(lang),
        Route::Missing => headed(
            lang.pick(
                "The link may have been mistyped or cut short. These are good places to start.",
                "링크를 잘못 적었거나 링크가 잘렸을 수 있습니다. 여기서 시작해 보세요.",
            ),
            cards::lessons(lang),
        ),
        _ => ().into_any(),
    }
}
