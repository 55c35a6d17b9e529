//! A run on show: the strip, one conversation with the notes after it, and the questions.

mod notes;
mod questions;
mod sentence;
mod strip;
mod trail;

use std::time::Duration;

use leptos::prelude::*;
use palimpsest_model_view::transcript;
use palimpsest_text::Language;
use palimpsest_ui::{button, fresh, live, note, section, tr};
pub use sentence::view as sentence;

use crate::state::Scribe;
use crate::words;

const TICK: Duration = Duration::from_millis(40);
/// In characters.
const PER_TICK: usize = 5;
const PAUSE: usize = 300;

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let page = Memo::new(move |_| Some(scribe.page.get()).filter(|&page| page < scribe.length()));
    let body = fresh(move || {
        scribe.slot.track();
        let page = page.get();
        untrack(|| {
            page.map_or_else(|| questions::view(scribe, lang), |chat| scene(scribe, chat, lang))
        })
    });
    let origins = move || {
        Vec::from_iter(
            scribe
                .sides()
                .filter_map(|side| words::origin(&scribe.runs[side].read(), lang))
                .map(|origin| note(&origin)),
        )
    };
    view! {
        <div class="stack tight ruled">{live(move || strip::view(scribe, lang))}{transport(scribe, lang)}</div>
        {body}
        {trail::view(scribe, lang)}
        <div class="origin" data-figure="">{live(origins)}</div>
    }
    .into_any()
}

fn scene(scribe: Scribe, at: usize, lang: Language) -> AnyView {
    let (chat, number) = (scribe.runs[0].read().chats[at].clone(), at + 1);
    let title = [tr!(lang, "Conversation {number}", "{number}번째 대화"), chat.date, chat.title]
        .into_iter()
        .filter(|part| !part.is_empty());
    let turns =
        view! { <div class="turns" tabindex="0">{transcript::view(&chat.turns, None, lang)}</div> };
    let pads = scribe.sides().map(|side| notes::view(scribe, side, at, lang)).collect_view();
    view! { <div class="scene" class:three=scribe.compares.get() data-figure="">{section(&Vec::from_iter(title).join(" · "), vec![turns.into_any()])}{pads}</div> }.into_any()
}

fn transport(scribe: Scribe, lang: Language) -> AnyView {
    let go = move |pages: isize| {
        scribe.playback.set(None);
        scribe.page.update(|page| *page = page.saturating_add_signed(pages));
    };
    let can_play = Signal::derive(move || {
        !scribe.runs[0].read().steps.is_empty() && !scribe.model.is_busy.get()
    });
    let timer = StoredValue::new(None::<IntervalHandle>);
    let end = move || {
        timer.try_update_value(Option::take).flatten().iter().for_each(IntervalHandle::clear)
    };
    on_cleanup(end);
    let play = move || {
        end();
        scribe.page.set(0);
        scribe.playback.set(Some(0));
        timer.set_value(
            set_interval_with_handle(move || untrack(|| tick(scribe)).unwrap_or_else(end), TICK)
                .ok(),
        );
    };
    let is_playing = Memo::new(move |_| scribe.playback.read().is_some());
    let player = move || match is_playing.get() {
        true => {
            button(lang.pick("■ Stop", "■ 멈춤"), "", true, move || scribe.playback.set(None))
        }
        false => button(lang.pick("▶ Play", "▶ 재생"), "", can_play, play),
    };
    view! {
        <div class="row">
            {button(lang.pick("← Back", "← 이전"), "", Signal::derive(move || scribe.page.get() > 0), move || go(-1))}
            {button(lang.pick("Next →", "다음 →"), "primary", Signal::derive(move || scribe.page.get() < scribe.length()), move || go(1))}
            {live(player)}
            <div class="push">{palimpsest_model_view::words::legend(lang)}</div>
        </div>
    }
    .into_any()
}

/// `None` once the playback is over.
fn tick(scribe: Scribe) -> Option<()> {
    let (shown, page) = (scribe.playback.try_get()?? + PER_TICK, scribe.page.get());
    let length = |side: usize| {
        scribe.runs[side].with(|run| {
            run.steps_through(page)
                .map_or(0, |steps| run.steps[steps - 1].reply.text.chars().count())
        })
    };
    if shown < scribe.sides().map(length).max()? + PAUSE {
        scribe.playback.set(Some(shown));
    } else {
        scribe.page.set(page + 1);
        scribe.playback.set((page + 1 < scribe.length()).then_some(0));
    }
    Some(())
}
