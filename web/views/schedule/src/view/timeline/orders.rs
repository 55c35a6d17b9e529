//! Other orders: moving a step without dragging, branching, and going back to an earlier one.

use leptos::prelude::*;
use palimpsest_schedule::Session;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Chip};
use palimpsest_words::t;

use crate::playing::Playing;
use crate::words;

#[component]
pub fn Orders(playing: Playing, lang: Language) -> impl IntoView {
    let branches = move || {
        let sessions = playing.rewound.read().written(lang).sessions();
        sessions.into_iter().map(|session| view! { <Branch playing session lang /> }).collect_view()
    };
    view! {
        <div class="stack tight reorder" part="controls">
            <div class="row close">
                <span class="note">{t!(lang, orders.hint)}</span>
                <Nudge playing label=t!(lang, orders.earlier) is_earlier=true />
                <Nudge playing label=t!(lang, orders.later) is_earlier=false />
                <div class="row close push"><span class="note">{t!(lang, orders.branch)}</span>{branches}</div>
            </div>
            <Tried playing lang />
        </div>
    }
}

#[component]
fn Nudge(playing: Playing, label: &'static str, is_earlier: bool) -> impl IntoView {
    let nudge = move || {
        if let Some(events) = playing.scene.with_untracked(|it| it.neighbour(is_earlier)) {
            playing.edit(|it, lang| it.move_step(events, true, lang));
        }
    };
    let enabled = playing.derive(move |it| it.neighbour(is_earlier).is_some());
    view! { <Button label class="quiet" enabled on_press=nudge /> }
}

#[component]
fn Branch(playing: Playing, session: Session, lang: Language) -> impl IntoView {
    let take = move || {
        if let Some(turns) = playing.scene.with_untracked(|it| it.branch(session)) {
            playing.edit(|it, lang| it.branch(turns, lang));
        }
    };
    let label = t!(lang, orders.next, session = words::as_subject(session, lang));
    view! { <Button label class="quiet" enabled=playing.derive(move |it| it.branch(session).is_some()) on_press=take /> }
}

#[component]
fn Tried(playing: Playing, lang: Language) -> impl IntoView {
    move || {
        let playback = Some(playing.rewound.get()).filter(|it| !it.orders.is_empty())?;
        let choice = |(name, turns): (String, Option<Vec<Session>>)| {
            let script = playback.written(lang).with_turns(turns.as_deref().unwrap_or_default());
            let (tone, text) = words::summary(&playback.finish(script, playback.isolation), lang);
            let is_shown = (playback.turns == turns).to_string();
            view! {
                <button type="button" aria-pressed=is_shown on:click=move |_| playing.rerun(|it| it.turns = turns.clone())>
                    {name}" "{(!playback.predicts).then(|| view! { <Chip tone text /> })}
                </button>
            }
        };
        let others = playback.orders.iter().map(|order| {
            (t!(lang, orders.numbered, number = order.number), Some(order.turns.clone()))
        });
        let all = [(t!(lang, orders.as_written).to_owned(), None)].into_iter().chain(others);
        Some(
            view! { <div class="row orders" role="group" aria-label=t!(lang, orders.tried)>{all.map(choice).collect_view()}</div> },
        )
    }
}
