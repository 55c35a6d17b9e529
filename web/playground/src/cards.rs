//! Links to pages, as cards.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::tr;

use crate::lessons::{LESSONS, Lesson};
use crate::registry::{Entry, WIDGETS};
use crate::route::Route;

/// Written by `tools/site/lesson-file.ts`.
const LESSON_FILE: &str = "palimpsest-n1-n3.html";

fn card(href: String, kicker: &str, title: &str, about: &str) -> AnyView {
    let is_file = href == LESSON_FILE;
    view! {
        <a class="card" href=href download=is_file.then_some("")>
            <span class="kicker">{kicker.to_owned()}</span>
            <strong>{title.to_owned()}</strong>
            <span>{about.to_owned()}</span>
        </a>
    }
    .into_any()
}

pub fn grid(class: &str, cards: impl IntoIterator<Item = AnyView>) -> AnyView {
    view! { <div class=format!("cards {class}")>{Vec::from_iter(cards)}</div> }.into_any()
}

pub fn lesson(lesson: &'static Lesson, kicker: &str, lang: Language) -> AnyView {
    card(Route::Lesson(lesson).href(), kicker, lesson.title.get(lang), lesson.about.get(lang))
}

pub fn lessons(lang: Language) -> AnyView {
    grid("", LESSONS.iter().map(|one| lesson(one, &one.label(lang), lang)))
}

pub fn widget(entry: &'static Entry, kicker: &str, lang: Language) -> AnyView {
    card(Route::Widget(entry).href(), kicker, entry.question.get(lang), entry.about.get(lang))
}

pub fn widgets(lang: Language) -> AnyView {
    grid("small", WIDGETS.iter().map(|entry| widget(entry, entry.title.get(lang), lang)))
}

pub fn plan(lang: Language) -> AnyView {
    let about = lang.pick(
        "One page: what to show, what to ask, and the mistakes to listen for.",
        "무엇을 보여 주고 무엇을 물을지, 어떤 오해가 나오는지 한 쪽에 담았습니다.",
    );
    card(Route::Plan.href(), lang.pick("Plan", "수업안"), Route::Plan.title(lang), about)
}

pub fn lesson_file(lang: Language) -> AnyView {
    card(
        LESSON_FILE.into(),
        lang.pick("Download", "내려받기"),
        lang.pick("The N1 to N3 lesson in one file", "파일 하나에 담은 N1~N3 레슨"),
        lang.pick(
            "For a room with no network. It opens from a USB stick, in both languages, with every figure live.",
            "인터넷이 없는 교실용입니다. USB에서 바로 열리고, 두 언어와 모든 그림이 그대로 동작합니다.",
        ),
    )
}

pub fn kit(lang: Language) -> AnyView {
    let page = |route: Route, kicker: String, about: String| {
        card(route.href(), &kicker, route.title(lang), &about)
    };
    let worksheet = page(
        Route::Worksheet,
        tr!(lang, "To print", "인쇄용"),
        tr!(
            lang,
            "Four schedules to predict on paper, with the key on a sheet of its own.",
            "종이 위에서 예측해 보는 스케줄 네 개입니다. 정답은 따로 인쇄합니다."
        ),
    );
    let builder = page(
        Route::Build(None),
        tr!(lang, "Your own schedules", "내 스케줄로"),
        tr!(
            lang,
            "Put schedules in order behind one link. Students see each verdict only after they have predicted it.",
            "스케줄을 순서대로 링크 하나에 담습니다. 학생은 예측을 해야 판정을 볼 수 있습니다."
        ),
    );
    grid("", [plan(lang), worksheet, builder, lesson_file(lang)])
}
