//! The two closed forms, with what the verdicts so far have given.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Note, Scale, Section};
use palimpsest_words::t;

use crate::scenario::Outcome;
use crate::sentence::{comparison, percent};
use crate::simulation::{agreement, disagreement, expected_agreement};
use crate::state::JudgeState;

const LONGEST_RUN: usize = 10;
const PIXELS_ACROSS: [f64; 2] = [42.0, 328.0];
const PIXELS_UP: [f64; 2] = [134.0, 8.0];

struct Plot {
    title: &'static str,
    summary: String,
    across: [f64; 2],
    ticks: Vec<f64>,
    axis: &'static str,
    highest: f64,
    curve: Vec<(f64, f64)>,
    dots: Vec<(f64, f64)>,
}

#[component]
pub fn Charts(state: JudgeState, lang: Language) -> impl IntoView {
    move || {
        let outcome = state.outcome.read();
        [of_pairs(&outcome, lang), of_runs(&outcome, lang)].map(|plot| view! { <Chart plot /> })
    }
}

fn of_pairs(outcome: &Outcome, lang: Language) -> Plot {
    let (chance, measured) = (outcome.chance, disagreement(outcome.verdicts()));
    let expected = |chance| 1.0 - expected_agreement(chance, 2);
    let place = t!(lang, charts.pairs_place, chance);
    Plot {
        title: t!(lang, charts.pairs_title),
        summary: comparison(&place, expected(chance), measured, lang),
        across: [0.0, 1.0],
        ticks: vec![0.0, 0.25, 0.5, 0.75, 1.0],
        axis: t!(lang, charts.pairs_axis),
        highest: if measured > Some(0.6) { 1.0 } else { 0.6 },
        curve: (0..=50).map(|step| f64::from(step) / 50.0).map(|p| (p, expected(p))).collect(),
        dots: Vec::from_iter(measured.map(|share| (chance, share))),
    }
}

fn of_runs(outcome: &Outcome, lang: Language) -> Plot {
    let expected = |length| expected_agreement(outcome.chance, length);
    let measured = |length| agreement(outcome.verdicts(), length);
    let lengths = || 1..=LONGEST_RUN;
    Plot {
        title: t!(lang, charts.runs_title),
        summary: comparison(t!(lang, charts.runs_place), expected(5), measured(5), lang),
        across: [1.0, LONGEST_RUN as f64],
        ticks: lengths().map(|length| length as f64).collect(),
        axis: t!(lang, charts.runs_axis),
        highest: 1.0,
        curve: lengths().map(|length| (length as f64, expected(length))).collect(),
        dots: lengths().filter_map(|length| Some((length as f64, measured(length)?))).collect(),
    }
}

#[component]
fn Chart(plot: Plot) -> impl IntoView {
    let across = Scale { values: plot.across, pixels: PIXELS_ACROSS };
    let up = Scale { values: [0.0, plot.highest], pixels: PIXELS_UP };
    let ([left, right], floor) = (PIXELS_ACROSS, PIXELS_UP[0]);
    let levels = [0.0, 0.5, 1.0].map(|share| share * plot.highest);
    let text = |x: f64, y: f64, anchor: &'static str, text: String| {
        view! { <text x=x y=y text-anchor=anchor>{text}</text> }
    };
    let tick = |&at: &f64| text(across.pixel(at), floor + 17.0, "middle", at.to_string());
    let point = |&(x, y): &(f64, f64)| format!("{},{} ", across.pixel(x), up.pixel(y));
    let dot = |&(x, y): &(f64, f64)| view! { <circle cx=across.pixel(x) cy=up.pixel(y) r="4.5" /> };
    let picture = view! {
        <svg viewBox="0 0 340 172" role="img" aria-label=plot.summary.clone()>
            <path class="rules" d=levels.map(|level| format!("M{left} {}H{right}", up.pixel(level))).concat() />
            {levels.map(|level| text(left - 8.0, up.pixel(level) + 4.0, "end", percent(level)))}
            {plot.ticks.iter().map(tick).collect_view()}
            {text((left + right) / 2.0, floor + 34.0, "middle", plot.axis.into())}
            <polyline class="curve" points=String::from_iter(plot.curve.iter().map(point)) />
            {plot.dots.iter().map(dot).collect_view()}
        </svg>
    };
    view! { <Section title=plot.title>{picture}<Note text=plot.summary /></Section> }
}
