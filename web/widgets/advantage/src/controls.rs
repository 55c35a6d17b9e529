//! Where the groups come from: the sampler's settings, or the keyboard.

use leptos::prelude::*;
use palimpsest_grpo::Group;
use palimpsest_text::Language;
use palimpsest_ui::{OldSlider, alert, button, live, segmented};

use crate::scenario::SIZES;
use crate::state::Advantage;
use crate::typed::{parse_groups, write_groups};

pub fn levels(state: Advantage, lang: Language) -> AnyView {
    let names =
        lang.pick(["Answer (GRPO)", "Turn (GRU-Mem)"], ["답마다 (GRPO)", "턴마다 (GRU-Mem)"]);
    let options = [false, true].into_iter().zip(names.map(String::from));
    segmented(
        lang.pick("An advantage for each", "이점을 매기는 단위"),
        options,
        state.has_turns.into(),
        move |to| state.has_turns.set(to),
    )
}

pub fn sampling(state: Advantage, lang: Language) -> AnyView {
    let success = OldSlider {
        label: lang.pick("Chance of a right answer, p", "정답 확률 p"),
        range: 0.0..=1.0,
        places: 2,
        value: state.success.into(),
    };
    let size = OldSlider {
        label: lang.pick("Answers in a group, G", "그룹 크기 G"),
        range: f64::from(*SIZES.start())..=f64::from(*SIZES.end()),
        places: 0,
        value: Signal::derive(move || f64::from(state.size.get())),
    };
    let sample_again =
        move || state.sample(|| state.seed.update(|seed| *seed = seed.wrapping_add(1)));
    view! {
        <div class="row wide" data-part="controls">
            {levels(state, lang)}
            {success.view(Box::new(move |value| state.sample(|| state.success.set(value))))}
            {size.view(Box::new(move |value| state.sample(|| state.size.set(value as u32))))}
            <div class="row push">
                {button(lang.pick("Sample again", "다시 뽑기"), "", true, sample_again)}
                {button(lang.pick("Reset", "처음으로"), "quiet", true, move || state.reset())}
            </div>
        </div>
    }
    .into_any()
}

pub fn typing(state: Advantage, lang: Language) -> AnyView {
    let text = move || {
        state
            .typed
            .get()
            .unwrap_or_else(|| write_groups(state.groups.read().iter().map(Group::rewards)))
    };
    let problem = Memo::new(move |_| parse_groups(state.typed.read().as_deref()?).err());
    view! {
        <details data-part="controls" open=state.typed.read_untracked().is_some()>
            <summary>{lang.pick("Type your own rewards", "보상 직접 입력하기")}</summary>
            <div class="stack tight">
                <label class="field">
                    <span class="label">{lang.pick("Rewards, one group on each line", "보상 (한 줄에 한 그룹)")}</span>
                    <textarea
                        rows="4"
                        spellcheck="false"
                        aria-invalid=move || problem.read().is_some().to_string()
                        prop:value=text
                        on:input=move |event| state.typed.set(Some(event_target_value(&event)))
                    ></textarea>
                </label>
                {live(move || problem.get().map(|problem| alert(vec![problem.describe(lang)])))}
            </div>
        </details>
    }
    .into_any()
}
