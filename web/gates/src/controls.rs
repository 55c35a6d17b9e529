//! The task, and how it is read.

use leptos::prelude::*;
use palimpsest_agent::gates::{NeedleTask, Needles};
use palimpsest_ui::{Lang, Slider, button, fold, segmented, select, switch};

use crate::scenario::{BUDGETS, Exit, Scenario};
use crate::state::Gates;

pub fn view(gates: Gates, lang: Lang) -> AnyView {
    let kinds = lang.pick(
        [
            "One code",
            "One code among others",
            "Two codes asked",
            "Three codes for one key",
            "The code changes later",
        ],
        ["비밀번호 하나", "여럿 중 하나", "둘을 묻기", "한 곳에 셋", "도중에 바뀜"],
    );
    let exits = [Exit::Off, Exit::On, Exit::Foresight].into_iter().zip(
        lang.pick(["Off", "On", "With foresight"], ["끔", "켬", "미리 알고 끝냄"])
            .map(String::from),
    );
    let kind = Signal::derive(move || gates.scenario.read().needles as usize);
    let exit = Signal::derive(move || gates.scenario.read().exit);
    view! {
        <div class="row wide" data-part="controls">
            {select(lang.pick("Task", "과제"), vec![(String::new(), kinds.map(String::from).into())], kind, move |at| gates.change(|it| it.needles = Needles::ALL[at]))}
            {segmented(lang.pick("Exit gate", "종료 게이트"), exits, exit, move |exit| gates.change(|it| it.exit = exit))}
            <div class="row push">
                {button(lang.pick("Another text", "다른 글"), "", true, move || gates.change(|it| it.seed = it.seed.wrapping_add(1)))}
                {button(lang.pick("Reset", "처음으로"), "quiet", true, move || gates.reset())}
            </div>
        </div>
    }
    .into_any()
}

pub fn more(gates: Gates, lang: Lang) -> AnyView {
    fold(
        lang.pick("Length, memory and the oracle", "글 길이, 기억 크기, 오라클 설정"),
        gates.is_more_open,
        move || {
            let slider = |label,
                          range: std::ops::RangeInclusive<u32>,
                          field: fn(&mut Scenario) -> &mut u32| {
                let (least, most) = range.into_inner();
                let value = Signal::derive(move || f64::from(*field(&mut gates.scenario.get())));
                let slider = Slider { label, range: least.into()..=most.into(), places: 0, value };
                slider.view(Box::new(move |to| {
                    gates.change(|it| *field(it) = (to as u32).clamp(least, most))
                }))
            };
            view! {
            <div class="row wide">
                {slider(lang.pick("Chunks", "청크 수"), NeedleTask::CHUNKS, |it| &mut it.chunks)}
                {slider(lang.pick("Characters of memory", "기억의 글자 수"), BUDGETS, |it| &mut it.budget)}
                {switch(
                    lang.pick("The oracle’s drafts pick up filler", "오라클이 초안에 군더더기도 적기"),
                    Signal::derive(move || gates.scenario.read().notes_filler),
                    move |to| gates.change(|it| it.notes_filler = to),
                )}
            </div>
        }
        .into_any()
        },
    )
}
