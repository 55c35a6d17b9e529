//! The share of silent groups against the chance of success: simulated, beside the closed form.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_grpo::{Sampler, silent_probability};
use palimpsest_text::Language;
use palimpsest_ui::{Scale, button, data_table, drag_position, live, start_drag, tr, width_of};
use web_sys::PointerEvent;

use crate::scenario::REPORTED;
use crate::state::Advantage;
use crate::words::percent;

const TRIALS: u32 = 8000;
const HEIGHT: f64 = 230.0;
const UP: Scale = Scale { values: [0.0, 1.0], pixels: [HEIGHT - 40.0, 10.0] };

fn simulated(success: f64, size: u32, seed: u32) -> f64 {
    // Each chance has its own stream, or the dots would all err in the same direction.
    let mut sampler = Sampler::new(u64::from(seed) << 32 | (success * 100.0).round() as u64);
    f64::from(sampler.count_silent(success, size, TRIALS)) / f64::from(TRIALS)
}

pub fn view(state: Advantage, lang: Language) -> AnyView {
    let frame = NodeRef::<Div>::new();
    let width = width_of(frame);
    let across = move || Scale { values: [0.0, 1.0], pixels: [44.0, width.get() - 10.0] };
    let follow = move |position: Option<(f64, f64)>| {
        if let Some((x, _)) = position {
            state.sample(|| state.success.set((untrack(across).value(x) * 100.0).round() / 100.0));
        }
    };
    let marker = move || {
        let (success, size) = (state.success.get(), state.size.get());
        let (x, y) = (across().pixel(success), UP.pixel(silent_probability(success, size)));
        view! { <path class="stem" d=format!("M{x} {}V{}", UP.pixels[0], UP.pixels[1]) /><circle class="handle" cx=x cy=y r="7" /> }
    };
    let summary = move || {
        let (success, size) = (state.success.get(), state.size.get());
        let share = percent(silent_probability(success, size));
        tr!(
            lang,
            "At p = {success:.2}, {share} of groups of {size} are silent.",
            "p = {success:.2}일 때, 답이 {size}개인 그룹의 {share}가 침묵합니다."
        )
    };
    view! {
        <section class="split ruled" data-part="details">
            <figure class="stack tight" data-figure="">
                <h3>{lang.pick("Share of groups that are silent", "침묵하는 그룹의 비율")}</h3>
                <div
                    class="chart"
                    node_ref=frame
                    role="img"
                    aria-label=summary
                    on:pointerdown=move |event: PointerEvent| follow(start_drag(&event))
                    on:pointermove=move |event: PointerEvent| follow(drag_position(&event))
                    on:pointerup=move |event: PointerEvent| follow(drag_position(&event))
                >
                    <svg width="100%" height=HEIGHT>
                        {live(move || axes(across(), lang))}
                        {live(move || series(across(), state.size.get(), state.seed.get()))}
                        {live(marker)}
                    </svg>
                </div>
                <ul class="legend">
                    <li><i class="line"></i>{lang.pick("closed form, p", "닫힌 식 p")}<sup>"G"</sup>" + (1 − p)"<sup>"G"</sup></li>
                    <li><i class="dot"></i>{tr!(lang, "simulated, {TRIALS} groups each", "시뮬레이션 (점마다 {TRIALS}그룹)")}</li>
                </ul>
            </figure>
            <div class="stack tight">
                <p class="summary">{live(summary)}</p>
                {figures(state, lang)}
                <p class="note">
                    {lang.pick(
                        "Supersede (Patel, arXiv 2606.27472) reports a training reward that rose from 0.66 to 0.97 with groups of 8, until ten silent batches in a row ended the run.",
                        "Supersede(Patel, arXiv 2606.27472)는 그룹 크기 8에서 학습 보상이 0.66에서 0.97까지 올랐고, 배치가 열 번 연속 침묵하자 학습이 멈췄다고 보고합니다.",
                    )}
                </p>
            </div>
        </section>
    }
    .into_any()
}

fn figures(state: Advantage, lang: Language) -> AnyView {
    let row = |success: Signal<f64>, first: AnyView| {
        let exact = move || percent(silent_probability(success.get(), state.size.get()));
        let counted = move || percent(simulated(success.get(), state.size.get(), state.seed.get()));
        ("", vec![first, exact.into_any(), counted.into_any()])
    };
    let reported = REPORTED.map(|success| {
        row(
            success.into(),
            button(&success.to_string(), "jump", true, move || {
                state.sample(|| state.success.set(success))
            }),
        )
    });
    let own = move || {
        let success = state.success.get();
        tr!(lang, "{success:.2}, yours", "{success:.2} (지금)")
    };
    let header = lang
        .pick(["p", "Closed form", "Simulated"], ["p", "닫힌 식", "시뮬레이션"])
        .map(String::from);
    let rows = reported.into_iter().chain([row(state.success.into(), own.into_any())]);
    data_table(lang.pick("Silent groups", "침묵하는 그룹"), header.into(), rows.collect())
}

fn axes(across: Scale, lang: Language) -> AnyView {
    let ([left, right], [floor, top]) = (across.pixels, UP.pixels);
    let text = |x: f64, y: f64, anchor: &'static str, text: String| view! { <text x=x y=y text-anchor=anchor>{text}</text> };
    let quarters = [0.0, 0.25, 0.5, 0.75, 1.0];
    let [start, end] = REPORTED.map(|success| across.pixel(success));
    view! {
        <rect class="band" x=start y=top width=end - start height=floor - top />
        <path class="rules" d=quarters.map(|share| format!("M{left} {}H{right}", UP.pixel(share))).concat() />
        {quarters.map(|share| text(left - 8.0, UP.pixel(share) + 4.0, "end", format!("{}%", share * 100.0)))}
        {quarters.map(|success| text(across.pixel(success), floor + 17.0, "middle", success.to_string()))}
        {text((left + right) / 2.0, HEIGHT - 3.0, "middle", tr!(lang, "chance of a right answer, p", "정답 확률 p"))}
        {text(start + 6.0, top + 16.0, "start", tr!(lang, "reported run", "보고된 구간"))}
    }
    .into_any()
}

fn series(across: Scale, size: u32, seed: u32) -> AnyView {
    let chances = |steps: u32| (0..=steps).map(move |step| f64::from(step) / f64::from(steps));
    let point = |success| {
        format!("{},{} ", across.pixel(success), UP.pixel(silent_probability(success, size)))
    };
    let dot = |success| view! { <circle class="sample" cx=across.pixel(success) cy=UP.pixel(simulated(success, size, seed)) r="3.5" /> };
    let curve: String = chances(200).map(point).collect();
    view! { <polyline class="curve" points=curve />{chances(25).map(dot).collect_view()} }
        .into_any()
}
