//! Choosing a scenario, a level and a defence.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::Stepper;
use palimpsest_schedule_view::{presets, words};
use palimpsest_text::Language;
use palimpsest_ui::{live, note, segmented, select, switch};

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let levels = Isolation::ALL.map(|level| (level, words::level(level, lang).to_owned()));
    let set_level = move |level| stepper.set(stepper.isolation, level);
    let story = move || stepper.story().map(|story| story.story.get(lang).clone());
    let retry = lang.pick("Retry after an abort", "중단되면 다시 시도");
    view! {
        <div class="stack tight setting">
            <div class="row wide" data-part="controls">
                {scenarios(stepper, lang)}
                {segmented(lang.pick("Isolation level", "격리 수준"), levels, stepper.isolation.into(), set_level)}
            </div>
            <p class="story">{live(story)}</p>
            {live(move || own_level(stepper, lang))}
            <div class="row" data-part="controls">
                {live(move || defence(stepper, lang))}
                {switch(retry, stepper.retries, move |on| stepper.set(stepper.retries, on))}
                {switch(lang.pick("Predict first", "먼저 예측하기"), stepper.predicts, move |on| stepper.set(stepper.predicts, on))}
            </div>
        </div>
    }
    .into_any()
}

fn scenarios(stepper: Stepper, lang: Language) -> AnyView {
    let titles: Vec<String> =
        stepper.scenarios.read_value().iter().map(|s| s.title.get(lang).clone()).collect();
    if let [only] = &titles[..] {
        return view! { <p class="title">{only.clone()}</p> }.into_any();
    }
    let mut titles = titles.into_iter();
    let group = |(english, korean, count): (&str, &str, usize)| {
        (lang.pick(english, korean).to_owned(), titles.by_ref().take(count).collect())
    };
    let choose = move |at| stepper.choose(at);
    let shortcuts =
        ["n1", "n2", "n3"].map(|name| (presets::position(name), name.to_ascii_uppercase()));
    view! {
        {select(lang.pick("Scenario", "시나리오"), presets::GROUPS.map(group).into(), stepper.chosen.into(), choose)}
        {segmented(lang.pick("New anomalies", "새 이상 현상"), shortcuts, stepper.chosen.into(), choose)}
    }
    .into_any()
}

fn defence(stepper: Stepper, lang: Language) -> Option<AnyView> {
    let story = stepper.story()?;
    let label =
        format!("{}: {}", lang.pick("Defence", "방어책"), story.defence.as_ref()?.label.get(lang));
    let switch =
        switch(&label, stepper.is_defended, move |on| stepper.set(stepper.is_defended, on));
    Some(view! { <span class="defence is-current">{switch}</span> }.into_any())
}

fn own_level(stepper: Stepper, lang: Language) -> Option<AnyView> {
    let text = lang.pick(
        "This script sets the level of some transactions itself, which wins over the level chosen here.",
        "이 스크립트는 일부 트랜잭션의 격리 수준을 직접 정합니다. 여기서 고른 수준보다 그쪽이 우선합니다.",
    );
    (stepper.written.read().names_a_level()
        && !(stepper.is_defended.get() && stepper.story().is_some()))
    .then(|| note(text))
}
