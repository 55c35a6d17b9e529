//! The share of silent groups against the chance of success: simulated, beside the closed form.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_grpo::silent_probability;
use palimpsest_text::Language;
use palimpsest_ui::{Button, DataTable, Note, Scale, drag_position, px, start_drag, width_of};
use palimpsest_words::t;
use web_sys::PointerEvent;

use crate::numbers::{chance, percent};
use crate::scenario::{REPORTED, TRIALS, simulated_silence};
use crate::sentence;
use crate::state::Advantage;

const HEIGHT: f64 = 230.0;
const UP: Scale = Scale { values: [0.0, 1.0], pixels: [HEIGHT - 40.0, 10.0] };

#[component]
pub fn Silence(state: Advantage, lang: Language) -> impl IntoView {
    let current = state.current;
    let frame = NodeRef::<Div>::new();
    let width = width_of(frame);
    let across = move || Scale { values: [0.0, 1.0], pixels: [44.0, width.get() - 10.0] };
    // Parts, so that nothing is simulated again for a change that does not bear on it.
    let success = current.part(|it| it.answers.success);
    let (size, seed) = (current.part(|it| it.answers.size), current.part(|it| it.answers.seed));
    let follow = move |position: Option<(f64, f64)>| {
        if let Some((x, _)) = position {
            state.set_success((untrack(across).value(x) * 100.0).round() / 100.0);
        }
    };
    let marker = move || {
        let x = across().pixel(success.get());
        let y = UP.pixel(silent_probability(success.get(), size.get()));
        view! { <path class="stem" d=format!("M{x} {}V{}", UP.pixels[0], UP.pixels[1]) /><circle class="handle" cx=x cy=y r="7" /> }
    };
    let summary = move || sentence::silence(&current.read().answers, lang);
    view! {
        <section class="split ruled" part="details silence">
            <figure class="stack tight" data-figure="">
                <h3>{t!(lang, silence.heading)}</h3>
                <div
                    class="chart"
                    node_ref=frame
                    role="img"
                    aria-label=summary
                    on:pointerdown=move |event: PointerEvent| follow(start_drag(&event))
                    on:pointermove=move |event: PointerEvent| follow(drag_position(&event))
                    on:pointerup=move |event: PointerEvent| follow(drag_position(&event))
                >
                    <svg width="100%" style:height=px(HEIGHT) viewBox=move || format!("0 0 {} {HEIGHT}", width.get())>
                        {move || view! { <Axes across=across() lang /> }}
                        {move || view! { <Series across=across() size=size.get() seed=seed.get() /> }}
                        {marker}
                    </svg>
                </div>
                <ul class="legend">
                    <li><i class="line"></i>{t!(lang, silence.closed_form)}<sup>"G"</sup>" + (1 − p)"<sup>"G"</sup></li>
                    <li><i class="dot"></i>{t!(lang, silence.simulated, trials = TRIALS)}</li>
                </ul>
            </figure>
            <div class="stack tight">
                <p class="summary">{summary}</p>
                <Shares state success size seed lang />
                <Note text=t!(lang, silence.report) />
            </div>
        </section>
    }
}

#[component]
fn Shares(
    state: Advantage,
    success: Memo<f64>,
    size: Memo<u32>,
    seed: Memo<u32>,
    lang: Language,
) -> impl IntoView {
    let row = |success: Signal<f64>, first: AnyView| {
        let exact = move || percent(silent_probability(success.get(), size.get()));
        let counted = move || percent(simulated_silence(success.get(), size.get(), seed.get()));
        ("", vec![first, exact.into_any(), counted.into_any()])
    };
    let reported = REPORTED.map(|success| {
        let jump = view! { <Button label=success.to_string() class="jump" on_press=move || state.set_success(success) /> };
        row(success.into(), jump.into_any())
    });
    let own = move || t!(lang, silence.yours, success = chance(success.get()));
    let rows = reported.into_iter().chain([row(success.into(), own.into_any())]).collect();
    view! { <DataTable label=t!(lang, silence.table) header=t!(lang, silence.columns).map(String::from).into() rows /> }
}

#[component]
fn Axes(across: Scale, lang: Language) -> impl IntoView {
    let ([left, right], [floor, top]) = (across.pixels, UP.pixels);
    let text = |x: f64, y: f64, anchor: &'static str, text: String| view! { <text x=x y=y text-anchor=anchor>{text}</text> };
    let quarters = [0.0, 0.25, 0.5, 0.75, 1.0];
    let [start, end] = REPORTED.map(|success| across.pixel(success));
    view! {
        <rect class="band" x=start y=top width=end - start height=floor - top />
        <path class="rules" d=quarters.map(|share| format!("M{left} {}H{right}", UP.pixel(share))).concat() />
        {quarters.map(|share| text(left - 8.0, UP.pixel(share) + 4.0, "end", format!("{}%", share * 100.0)))}
        {quarters.map(|success| text(across.pixel(success), floor + 17.0, "middle", success.to_string()))}
        {text((left + right) / 2.0, HEIGHT - 3.0, "middle", t!(lang, silence.axis).into())}
        {text(start + 6.0, top + 16.0, "start", t!(lang, silence.reported).into())}
    }
}

#[component]
fn Series(across: Scale, size: u32, seed: u32) -> impl IntoView {
    let chances = |steps: u32| (0..=steps).map(move |step| f64::from(step) / f64::from(steps));
    let point = |success| {
        format!("{},{} ", across.pixel(success), UP.pixel(silent_probability(success, size)))
    };
    let dot = |success| view! { <circle class="sample" cx=across.pixel(success) cy=UP.pixel(simulated_silence(success, size, seed)) r="3.5" /> };
    let curve: String = chances(200).map(point).collect();
    view! { <polyline class="curve" points=curve />{chances(25).map(dot).collect_view()} }
}
