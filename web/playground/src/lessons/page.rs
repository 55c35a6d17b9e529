//! A lesson's page. A change of language swaps the prose round the figures, which keep their state.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::live;

use super::{Credit, LESSONS, Lesson, TAUGHT, exercise};
use crate::address::Address;
use crate::cards;
use crate::route::Route;
use crate::text::opening;

const FIGURE: [&str; 2] = ["<!-- figure ", " -->"];

pub fn view(address: Address, lesson: &'static Lesson) -> AnyView {
    let exercises = (1..).zip(&lesson.exercises).map(|(at, one)| exercise::view(address, at, one));
    let credits = lesson.credits.iter().map(|one| credit(address, one));
    let alone = address.is_alone.then(|| {
        let text = address.say(
            "This file holds the whole lesson and needs no network. It has no language model, so the judge is the simulated one.",
            "이 파일 하나에 레슨 전체가 들어 있어 인터넷이 필요 없습니다. 언어 모델은 들어 있지 않으므로 모의 판정자만 쓸 수 있습니다.",
        );
        view! { <p class="notice">{text}</p> }
    });
    view! {
        <article class="lesson">
            <p class="kicker">{live(move || (!address.is_alone).then(|| lesson.label(address.lang.get())))}</p>
            {opening(address.tell(&lesson.title), address.tell(&lesson.about))}
            {alone}
            {story(address, lesson)}
            <div class="prose"><h2>{address.say("Check yourself", "확인 문제")}</h2></div>
            {exercises.collect_view()}
            <div class="prose credits"><h2>{address.say("Where this comes from", "바탕이 된 연구")}</h2><ul>{credits.collect_view()}</ul></div>
        </article>
        {live(move || (!address.is_alone).then(|| onward(lesson, address.lang.get())))}
    }
    .into_any()
}

fn story(address: Address, lesson: &'static Lesson) -> Vec<AnyView> {
    let [english, korean] = lesson.prose.map(|prose| prose.split(FIGURE[0]));
    let mut parts = Vec::new();
    for stretches in english.zip(korean) {
        let [(name, english), (_, korean)] = <[&str; 2]>::from(stretches)
            .map(|stretch| stretch.split_once(FIGURE[1]).unwrap_or(("", stretch)));
        parts.extend(lesson.figures.get(name).map(|figure| figure.view(address)));
        parts.push(address.prose([english, korean]));
    }
    parts
}

fn credit(address: Address, credit: &'static Credit) -> AnyView {
    view! { <li><a href=credit.url.as_deref()>{address.tell(&credit.name)}</a>": "{address.tell(&credit.owed)}</li> }
        .into_any()
}

fn onward(lesson: &Lesson, lang: Language) -> AnyView {
    let next = LESSONS.get(lesson.position() + 1);
    let next = next.map(|next| cards::lesson(next, lang.pick("Next lesson", "다음 레슨"), lang));
    let kit = (lesson.name == TAUGHT).then(|| [cards::plan(lang), cards::lesson_file(lang)]);
    let cards = Vec::from_iter(next.into_iter().chain(kit.into_iter().flatten()));
    if cards.is_empty() {
        let all = lang.pick(
            "That was the last lesson. Now try the widgets on your own data →",
            "마지막 레슨이었습니다. 이제 내 데이터로 위젯을 써 보세요 →",
        );
        return view! { <p class="onward"><a class="button" href=Route::Widgets.href()>{all}</a></p> }.into_any();
    }
    cards::grid("onward", cards)
}
