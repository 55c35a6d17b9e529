//! Every note as a dot in time, and the date that hides those after it.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Scale, drag_position, start_drag, width_of};
use palimpsest_words::t;

use crate::day::Day;
use crate::state::Recall;
use crate::timeline::{Mark, PITCH, span, stacks, stepped};

const MARGIN: f64 = 12.0;
/// Where the lowest dots stand.
const BASE: i32 = 60;

#[component]
pub fn Timeline(recall: Recall, lang: Language) -> impl IntoView {
    let (current, node) = (recall.current, NodeRef::<Div>::new());
    let width = width_of(node);
    let span = Memo::new(move |_| span(&recall.notes.read()));
    let scale = move || Scale {
        values: span.get().map(|day| day.0 as f64),
        pixels: [MARGIN, width.get() - MARGIN],
    };
    let as_of = move || current.read().ask.as_of;
    let go = move |day: Day| current.adjust(|it| it.ask.as_of = day);
    let point = move |position: Option<(f64, f64)>| {
        if let Some((x, _)) = position {
            go(Day(untrack(scale).value(x).round() as i64));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
        let (notes, now) = (recall.notes.get_untracked(), untrack(as_of));
        if !is_shortcut && let Some(day) = stepped(&notes, now, &event.key(), event.shift_key()) {
            event.prevent_default();
            go(day);
        }
    };
    view! {
        <div class="timeline">
            <div
                node_ref=node
                class="plane"
                role="slider"
                tabindex="0"
                aria-label=t!(lang, timeline.label)
                aria-valuemin=move || span.get()[0].0
                aria-valuemax=move || span.get()[1].0
                aria-valuenow=move || as_of().0
                aria-valuetext=move || as_of().spelt(lang)
                on:pointerdown=move |event: PointerEvent| point(start_drag(&event))
                on:pointermove=move |event: PointerEvent| point(drag_position(&event))
                on:pointerup=move |event: PointerEvent| point(drag_position(&event))
                on:keydown=on_key
            >
                <svg viewBox=move || format!("0 0 {} 92", width.get()) aria-hidden="true">
                    {move || axis(scale(), as_of(), lang)}
                    {move || dots(recall, scale())}
                </svg>
            </div>
        </div>
    }
}

#[component]
pub fn Legend(lang: Language) -> impl IntoView {
    let legend = [
        (Mark::Answer, t!(lang, timeline.answer)),
        (Mark::Hit, t!(lang, timeline.hit)),
        (Mark::Seen, t!(lang, timeline.seen)),
        (Mark::Hidden, t!(lang, timeline.hidden)),
    ];
    view! {
        <ul class="legend timeline">
            {legend.map(|(mark, text)| view! { <li><i class=class_of(mark)></i>{text}</li> })}
            <li class="push" part="controls">{t!(lang, timeline.hint)}</li>
        </ul>
    }
}

fn axis(scale: Scale, as_of: Day, lang: Language) -> impl IntoView {
    let [left, right] = scale.pixels.map(|pixel| pixel as i32);
    let [first, last] = scale.values.map(|day| Day(day as i64).spelt(lang));
    let x = scale.pixel(as_of.0 as f64) as i32;
    let flag = x.min(right - 56).max(left + 56);
    view! {
        <path class="future" d=format!("M{x} 28H{right}V72H{x}z")></path>
        <path class="axis" d=format!("M{left} 72H{right}")></path>
        <text x=left y="88">{first}</text>
        <text class="end" x=right y="88">{last}</text>
        <path class="needle" d=format!("M{x} 22V76")></path>
        <path class="flag" d=format!("M{} 12h112", flag - 56)></path>
        <text class="date" transform=format!("translate({flag} 16)")>{t!(lang, timeline.flag, date = as_of.spelt(lang))}</text>
    }
}

fn dots(recall: Recall, scale: Scale) -> impl IntoView {
    let column = |(x, marks): (i32, Vec<Mark>)| {
        marks.into_iter().zip(0..).map(move |(mark, level)| {
            let y = BASE - PITCH * level;
            view! { <circle class=class_of(mark) cx=x cy=y r="5"></circle> }
        })
    };
    let stacks = recall.with_search(|store, ask, outcome| stacks(store, ask, outcome, scale));
    stacks.into_iter().flat_map(column).collect_view()
}

fn class_of(mark: Mark) -> &'static str {
    ["hidden", "seen", "hit", "answer"][mark as usize]
}
