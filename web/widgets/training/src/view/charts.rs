//! Measures over the steps. Pressing any of them picks a step.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_grpo::train::Trainer;
use palimpsest_text::Language;
use palimpsest_ui::{Note, Scale, drag_position, px, size_of, start_drag};
use palimpsest_words::t;
use web_sys::PointerEvent;

use super::plot::{LEFT, Plot, RIGHT};
use crate::legend::{has_jargon, letter};
use crate::measure::{Measure, Point, SMOOTHING};
use crate::scenario::Run;
use crate::state::Training;

#[component]
pub fn Charts(training: Training, lang: Language) -> impl IntoView {
    let chart = |at: usize| {
        let measure = |runs: &[Run], at| Measure::all_of(runs[0].settings.task)[at];
        view! { <Chart training at measure titles=t!(lang, charts.titles) lang /> }
    };
    let terms = move || {
        let is_needed = has_jargon(&training.current.read().runs) && !training.is_draft_open.get();
        is_needed.then(|| view! { <Note text=t!(lang, draft.terms) /> })
    };
    view! {
        <div class="stack tight">
            <div class="charts" data-figure="" part="charts">{chart(0)}{chart(1)}{chart(2)}{chart(3)}</div>
            <Note text=t!(lang, charts.hint, smoothing = SMOOTHING) />
            <Credit training lang />
            {terms}
        </div>
    }
}

/// Who is learning, and what the legend's symbols mean.
#[component]
pub fn Credit(training: Training, lang: Language) -> impl IntoView {
    let text = move || {
        let terms = match Measure::chief(&training.current.read().runs)[0] {
            Measure::GateAccuracy => t!(lang, charts.alpha),
            Measure::Reward => t!(lang, charts.lenient),
            _ => t!(lang, charts.lambda),
        };
        format!("{terms} {}", t!(lang, charts.source))
    };
    view! { <p class="note" part="credit">{text}</p> }
}

#[component]
pub fn Chart(
    training: Training,
    at: usize,
    /// What the chart at a position follows, for these runs.
    measure: fn(&[Run], usize) -> Measure,
    /// For every measure.
    titles: [&'static str; 6],
    lang: Language,
) -> impl IntoView {
    let Training { runs, inside, chosen, .. } = training;
    let frame = NodeRef::<Div>::new();
    let size = size_of(frame);
    let measure = move || measure(&training.current.read().runs, at);
    let title = move || titles[measure() as usize].to_owned();
    let curves = move || {
        let runs = runs.read();
        Vec::from_iter(
            runs.all().iter().enumerate().map(|(at, run)| (runs.name(at), measure().points(run))),
        )
    };
    let steps = move || runs.read().longest().next_multiple_of(50).max(50);
    let across = move || Scale {
        values: [0.0, steps() as f64],
        pixels: [LEFT.into(), size.get()[0] - f64::from(RIGHT)],
    };
    let follow = move |position: Option<(f64, f64)>| {
        if let Some((x, _)) = position {
            training.look_inside(untrack(across).value(x));
        }
    };
    let cursor = move || {
        let left = across().pixel(inside.get()?.min(runs.read().longest()) as f64);
        Some(view! { <i class="cursor" style:left=px(left)></i> })
    };
    let readings = move || {
        let (step, chosen) = (inside.get().unwrap_or(usize::MAX), runs.read().name(chosen.get()));
        let reading = |(name, points): (usize, Vec<Point>)| {
            let point = points.iter().rfind(|(end, _)| *end <= step).or(points.first());
            let class = format!("run-{name}{}", if name == chosen { " chosen" } else { "" });
            view! { <span class=class><b>{letter(name).to_string()}</b>" "{measure().spell(point)}</span> }
        };
        curves().into_iter().map(reading).collect_view()
    };
    let summary = move || {
        let course = |(name, points): (usize, Vec<Point>)| {
            let [first, last] = [points.first(), points.last()].map(|point| measure().spell(point));
            let step = points.last().map_or(0, |(step, _)| *step);
            t!(lang, charts.course, name = letter(name), first, last, step)
        };
        format!("{}.{}", title(), String::from_iter(curves().into_iter().map(course)))
    };
    // This becomes markup, so it may hold only numbers: a `Plot` has no field for a scenario's text.
    let svg = move || {
        let curves = curves();
        let values = || curves.iter().flat_map(|(_, points)| points).map(|&(_, value)| value);
        let values = values().fold(0.0, f64::min)..values().fold(1.0, f64::max).ceil();
        let seams = runs.read().all().iter().filter_map(Trainer::harder_from).collect();
        Plot { size: size.get(), steps: steps(), values, label: measure().format(), curves, seams }
            .to_svg()
    };
    view! {
        <figure>
            <h3>{title}</h3>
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
