//! Where the rewards come from: settings, or the keyboard.

use leptos::prelude::*;
use palimpsest_grpo::Group;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Fold, Keyed, Reset, Segmented, Slider, UndoRedo};
use palimpsest_words::t;

use crate::scenario::{Level, ROLLOUTS, SIZES, count_right, parse_groups, write_groups};
use crate::state::{Advantage, Dial};

#[component]
pub fn Controls(state: Advantage, lang: Language) -> impl IntoView {
    let current = state.current;
    let level = current.part(|it| it.level);
    view! {
        <div class="row wide" part="controls">
            <Segmented
                label=t!(lang, controls.level)
                options=[Level::Answer, Level::Turn].into_iter().zip(t!(lang, controls.levels))
                chosen=level
                on_choose=move |to| current.adjust(|it| it.level = to)
            />
            <div class="dial" part="main-control"><MainSlider state lang /></div>
            <Show when=move || level.get() == Level::Answer fallback=move || view! { <Mixing state lang /> }>
                <Sampling state lang />
            </Show>
            <div class="row push"><UndoRedo current /><Reset current /></div>
        </div>
    }
}

/// It sets whatever the rewards on show come from.
#[component]
pub fn MainSlider(state: Advantage, lang: Language) -> impl IntoView {
    let Advantage { current, shown, .. } = state;
    let slider = move |dial: Dial| {
        let label = move || match dial {
            Dial::Success => t!(lang, controls.success).into(),
            Dial::RightAnswers => {
                t!(lang, controls.right_answers, size = shown.read().group.rewards().len())
            }
            Dial::Reward(_) => t!(lang, controls.reward, ordinal = shown.read().at.1 + 1),
            Dial::Alpha => t!(lang, controls.alpha).into(),
        };
        let range = move || match dial {
            Dial::Success | Dial::Alpha => 0.0..=1.0,
            Dial::RightAnswers => 0.0..=shown.read().group.rewards().len() as f64,
            Dial::Reward([least, most]) => least..=most,
        };
        let value = move || match dial {
            Dial::Success => current.read().answers.success,
            Dial::RightAnswers => count_right(&shown.read().group) as f64,
            Dial::Reward(_) => shown.with(|it| it.group.rewards()[it.at.1]),
            Dial::Alpha => current.read().turns.alpha,
        };
        let places = if dial == Dial::RightAnswers { 0 } else { 2 };
        view! {
            <Slider label=Signal::derive(label) range=Signal::derive(range) places value=Signal::derive(value) on_change=move |to| state.turn_dial(to) />
        }
    };
    view! { <Keyed by=move || state.dial() children=slider /> }
}

#[component]
fn Sampling(state: Advantage, lang: Language) -> impl IntoView {
    let current = state.current;
    let sample_again = move || {
        current.end_gesture();
        state.sample("seed", |it| it.seed = it.seed.wrapping_add(1));
    };
    view! {
        // No slider replaces the reader's own groups.
        <fieldset class="dial" disabled=move || current.read().answers.is_typed()>
            <Slider
                label=t!(lang, controls.size)
                range=f64::from(*SIZES.start())..=f64::from(*SIZES.end())
                value=current.part(|it| f64::from(it.answers.size))
                on_change=move |to| state.sample("size", |it| it.size = to as u32)
            />
        </fieldset>
        <Button label=t!(lang, controls.sample_again) on_press=sample_again />
    }
}

#[component]
fn Mixing(state: Advantage, lang: Language) -> impl IntoView {
    let current = state.current;
    let can_add = move |by| {
        current
            .part(move |it| ROLLOUTS.contains(&it.turns.rollouts().len().saturating_add_signed(by)))
    };
    view! {
        <div class="row">
            <Button label=t!(lang, controls.add_rollout) enabled=can_add(1) on_press=move || state.add_rollouts(1) />
            <Button label=t!(lang, controls.remove_rollout) enabled=can_add(-1) on_press=move || state.add_rollouts(-1) />
        </div>
    }
}

#[component]
pub fn Typing(state: Advantage, lang: Language) -> impl IntoView {
    let faulty = state.current.part(|it| it.answers.faulty.clone());
    let text = move || {
        let written = || write_groups(state.groups.read().iter().map(Group::rewards));
        state.typed_groups.get().or_else(|| faulty.get()).unwrap_or_else(written)
    };
    let fault = Memo::new(move |_| parse_groups(faulty.read().as_deref()?, lang).err());
    view! {
        <div part="controls">
            <Fold summary=t!(lang, typing.fold) is_open=state.is_typing_open>
                <div class="stack tight">
                    <label class="field">
                        <span class="label">{t!(lang, typing.label)}</span>
                        <textarea
                            rows="4"
                            spellcheck="false"
                            aria-invalid=move || fault.read().is_some().to_string()
                            prop:value=text
                            on:input=move |event| state.type_groups(event_target_value(&event))
                        ></textarea>
                    </label>
                    {move || fault.get().map(|fault| view! { <Alert messages=vec![fault] /> })}
                </div>
            </Fold>
        </div>
    }
}
