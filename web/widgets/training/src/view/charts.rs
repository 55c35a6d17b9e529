//! Four measures over the steps. Pressing any of them picks a step.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_grpo::train::Trainer;
use palimpsest_text::Language;
use palimpsest_ui::{Note, Scale, drag_position, start_drag, width_of};
use palimpsest_words::t;
use web_sys::PointerEvent;

use super::plot::{LEFT, Plot, RIGHT};
use crate::legend::letter;
use crate::measure::{Measure, Point, SMOOTHING};
use crate::state::Training;

#[component]
pub fn Charts(training: Training, lang: Language) -> impl IntoView {
    view! {
        <div class="stack tight">
            <div class="charts" data-figure="">
                <For each=move || Measure::all_of(training.task.get()) key=|measure| *measure let:measure>
                    <Chart training measure lang />
                </For>
            </div>
            <Note text=t!(lang, charts.hint, smoothing = SMOOTHING) />
        </div>
    }
}

#[component]
fn Chart(training: Training, measure: Measure, lang: Language) -> impl IntoView {
    let Training { runs, inside, .. } = training;
    let frame = NodeRef::<Div>::new();
    let width = width_of(frame);
    let curves =
        Memo::new(move |_| Vec::from_iter(runs.read().all().iter().map(|run| measure.points(run))));
    let steps = move || runs.read().longest().next_multiple_of(50).max(50);
    let across = move || Scale {
        values: [0.0, steps() as f64],
        pixels: [LEFT.into(), width.get() - f64::from(RIGHT)],
    };
    let follow = move |position: Option<(f64, f64)>| {
        if let Some((x, _)) = position {
            training.look_inside(untrack(across).value(x));
        }
    };
    let cursor = move || {
        let left = across().pixel(inside.get()?.min(runs.read().longest()) as f64);
        Some(view! { <i class="cursor" style:left=format!("{left:.0}px")></i> })
    };
    let readings = move || {
        let step = inside.get().unwrap_or(usize::MAX);
        let reading = |(at, points): (usize, &Vec<Point>)| {
            let point = points.iter().rfind(|(end, _)| *end <= step).or(points.first());
            view! { <span class=format!("run-{at}")><b>{letter(at)}</b>" "{measure.spell(point)}</span> }
        };
        curves.read().iter().enumerate().map(reading).collect_view()
    };
    let summary = move || {
        let course = |(at, points): (usize, &Vec<Point>)| {
            let [first, last] = [points.first(), points.last()].map(|point| measure.spell(point));
            let step = points.last().map_or(0, |(step, _)| *step);
            t!(lang, charts.course, name = letter(at), first, last, step)
        };
        let courses = String::from_iter(curves.read().iter().enumerate().map(course));
        format!("{}.{courses}", measure.title(lang))
    };
    // This becomes markup, so it may hold only numbers: a `Plot` has no field for a scenario's text.
    let svg = move || {
        let curves = curves.get();
        let values = || curves.iter().flatten().map(|&(_, value)| value);
        let values = values().fold(0.0, f64::min)..values().fold(1.0, f64::max).ceil();
        let seams = runs.read().all().iter().filter_map(Trainer::harder_from).collect();
        let (width, label) = (width.get() as u32, measure.format());
        Plot { width, steps: steps(), values, label, curves, seams }.to_svg()
    };
    view! {
        <figure>
            <h3>{measure.title(lang)}</h3>
            <p class="readings">{readings}</p>
            <div
                class="chart"
                node_ref=frame
                role="img"
                aria-label=summary
                on:pointerdown=move |event: PointerEvent| follow(start_drag(&event))
                on:pointermove=move |event: PointerEvent| follow(drag_position(&event))
                on:pointerup=move |event: PointerEvent| follow(drag_position(&event))
            >
                <div inner_html=svg></div>
                {cursor}
            </div>
        </figure>
    }
}
