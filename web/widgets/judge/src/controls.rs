//! The question as the judge sees it, and the settings.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{OldSlider, button, chip, live, note, select, switch};

use crate::pairs::Kind;
use crate::state::{MOST_ASKED, Trial};

pub fn prompt(trial: Trial, lang: Language) -> AnyView {
    let topics = |kind: Kind| {
        Vec::from_iter(
            trial
                .pairs
                .read_value()
                .iter()
                .filter(|pair| pair.kind == kind)
                .map(|pair| pair.topic.get(lang).clone()),
        )
    };
    let groups = Kind::ALL
        .into_iter()
        .map(|kind| (kind.name(lang).to_owned(), topics(kind)))
        .filter(|(_, topics)| !topics.is_empty())
        .collect();
    let slots = move || {
        let (pair, is_newer_first) = (trial.pair(), trial.prompt(trial.is_swapped.get()).0);
        let slot = |(letter, is_newer): (&'static str, bool)| {
            let (class, text, age) = if is_newer {
                ("newer", &pair.newer, lang.pick("newer", "새 사실"))
            } else {
                ("older", &pair.older, lang.pick("older", "옛 사실"))
            };
            view! { <li class=class><b>{letter}</b><span>{text.get(lang).clone()}</span><small><i></i>{age}</small></li> }
        };
        Vec::from([("A", is_newer_first), ("B", !is_newer_first)].map(slot))
    };
    let can_ask = Signal::derive(move || trial.askings.read().len() < MOST_ASKED);
    let swap = move || {
        trial.is_swapped.update(|is_swapped| *is_swapped = !*is_swapped);
        if untrack(|| trial.verdicts(trial.is_swapped.get())).is_empty() {
            trial.ask(untrack(|| trial.askings.read().len()).min(100));
        }
    };
    let restart = move || {
        trial.askings.set(Vec::new());
        trial.seed.update(|seed| *seed = seed.wrapping_add(1));
    };
    view! {
        <div class="stack tight">
            <div data-part="controls">{select(lang.pick("Which of these is true?", "둘 중 무엇이 맞을까요?"), groups, trial.pair.into(), move |at| trial.pair.set(at))}</div>
            <ol class="slots" data-figure="">{live(slots)}</ol>
            <div class="row" data-part="controls">
                {button(lang.pick("Ask again", "다시 묻기"), "primary", can_ask, move || trial.ask(1))}
                {button(lang.pick("100 times", "100번 묻기"), "", can_ask, move || trial.ask(100))}
                {button(lang.pick("⇅ Swap the order", "⇅ 순서 바꾸기"), "", true, swap)}
                {button(lang.pick("Start over", "처음부터"), "quiet push", true, restart)}
            </div>
        </div>
    }
    .into_any()
}

pub fn settings(trial: Trial, lang: Language) -> AnyView {
    let kind = move || trial.pair().kind as usize;
    let chance = OldSlider::share(
        lang.pick("Chance of the newer fact", "새 사실을 고를 확률"),
        Signal::derive(move || trial.judge.read().chances[kind()]),
    );
    let lean = OldSlider::share(
        lang.pick("Extra when it is listed first", "먼저 적혔을 때 더해지는 확률"),
        Signal::derive(move || trial.judge.read().lean),
    );
    let defences = trial.defences;
    view! {
        <div class="stack" data-part="controls">
            <div class="stack tight defences is-current">
                <h3>{lang.pick("Defences", "방어책")}</h3>
                {switch(lang.pick("Keyed judge log", "키가 있는 판정 로그"), Signal::derive(move || defences.get().log), move |on| defences.write().log = on)}
                {switch(lang.pick("Canonical order", "정해진 순서로 나열"), Signal::derive(move || defences.get().canonical), move |on| defences.write().canonical = on)}
            </div>
            <div class="stack tight panel">
                <p>{chip("is-stale", lang.pick("Simulated judge", "모의 판정자"))}</p>
                {chance.view(Box::new(move |value| trial.judge.write().chances[untrack(kind)] = value))}
                {lean.view(Box::new(move |value| trial.judge.write().lean = value))}
                {note(lang.pick("A weighted coin, with one chance for each kind of pair. The memory and its log are real.", "쌍의 종류마다 확률을 하나씩 둔 동전입니다. 기억과 판정 로그는 진짜입니다."))}
            </div>
        </div>
    }
    .into_any()
}
