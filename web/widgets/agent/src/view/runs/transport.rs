//! Turning the pages, by hand or by themselves.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use palimpsest_model_view::words::HoldingLegend;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Reset, UndoRedo};
use palimpsest_words::t;

use crate::playback::{TICK_MILLISECONDS, tick};
use crate::state::Agent;

#[component]
pub fn Transport(agent: Agent, lang: Language) -> impl IntoView {
    let Agent { current, playback, .. } = agent;
    let is_playing = Memo::new(move |_| playback.read().is_some());
    let step = move || {
        if let Some(shown) = playback.try_get_untracked().flatten() {
            let (page, shown) = tick(&current.read_untracked(), shown);
            current.adjust(|it| it.page = page);
            playback.set(shown);
        }
    };
    // The effect holds the timer, and so ends it when the playback or the view ends.
    Effect::new(move |_| is_playing.get().then(|| Interval::new(TICK_MILLISECONDS, step)));
    let label = Signal::derive(move || {
        String::from(if is_playing.get() { t!(lang, pages.stop) } else { t!(lang, pages.play) })
    });
    let can_play = Signal::derive(move || {
        is_playing.get() || !agent.runs.read()[0].steps.is_empty() && !agent.model.is_busy.get()
    });
    let toggle = move || match is_playing.get_untracked() {
        true => playback.set(None),
        false => {
            agent.turn_to(0);
            playback.set(Some(0));
        }
    };
    view! {
        <div class="row">
            <span class="row paging" part="main-control"><Paging agent lang /><Button label enabled=can_play on_press=toggle /></span>
            <span class="row" part="controls"><UndoRedo current /><Reset current /></span>
            <div class="push" part="picture strip" data-figure=""><HoldingLegend lang /></div>
        </div>
    }
}

#[component]
pub fn Paging(agent: Agent, lang: Language) -> impl IntoView {
    let Agent { current, page, .. } = agent;
    view! {
        <Button
            label=t!(lang, pages.back)
            enabled=current.part(|it| it.page > 0)
            on_press=move || agent.turn_to(page.get_untracked() - 1)
        />
        <Button
            label=t!(lang, pages.next)
            class="primary"
            enabled=current.part(|it| it.page < it.answers_page())
            on_press=move || agent.turn_to(page.get_untracked() + 1)
        />
    }
}
