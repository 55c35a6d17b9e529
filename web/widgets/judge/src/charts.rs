//! The two closed forms, with what the verdicts so far have given.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Scale, note, section, tr};

use crate::sentence::percent;
use crate::simulation::{agreement, disagreement, expected_agreement};
use crate::state::Trial;

const LONGEST_RUN: usize = 10;
const PIXELS_ACROSS: [f64; 2] = [42.0, 328.0];
const PIXELS_UP: [f64; 2] = [134.0, 8.0];

struct Chart {
    across: [f64; 2],
    ticks: Vec<f64>,
    axis: &'static str,
    highest: f64,
    curve: Vec<(f64, f64)>,
    dots: Vec<(f64, f64)>,
}

pub fn of_pairs(trial: Trial, lang: Language) -> AnyView {
    let is_swapped = trial.is_swapped.get();
    let (chance, measured) =
        (trial.prompt(is_swapped).1, disagreement(&trial.verdicts(is_swapped)));
    let chart = Chart {
        across: [0.0, 1.0],
        ticks: vec![0.0, 0.25, 0.5, 0.75, 1.0],
        axis: lang.pick("chance of the newer fact, p", "새 사실을 고를 확률 p"),
        highest: if measured > Some(0.6) { 1.0 } else { 0.6 },
        curve: (0..=50)
            .map(|step| f64::from(step) / 50.0)
            .map(|p| (p, 1.0 - expected_agreement(p, 2)))
            .collect(),
        dots: Vec::from_iter(measured.map(|share| (chance, share))),
    };
    let summary = summary(
        1.0 - expected_agreement(chance, 2),
        measured,
        &tr!(lang, "At p = {chance:.2}", "p = {chance:.2}일 때"),
        lang,
    );
    section(
        lang.pick("Two calls differ: 2p(1 − p)", "두 판정이 다를 확률: 2p(1 − p)"),
        vec![chart.view(&summary), note(&summary)],
    )
}

pub fn of_runs(trial: Trial, lang: Language) -> AnyView {
    let is_swapped = trial.is_swapped.get();
    let (chance, verdicts) = (trial.prompt(is_swapped).1, trial.verdicts(is_swapped));
    let lengths = 1..=LONGEST_RUN;
    let chart = Chart {
        across: [1.0, LONGEST_RUN as f64],
        ticks: lengths.clone().map(|length| length as f64).collect(),
        axis: lang.pick("calls, t", "판정 횟수 t"),
        highest: 1.0,
        curve: lengths
            .clone()
            .map(|length| (length as f64, expected_agreement(chance, length)))
            .collect(),
        dots: lengths
            .filter_map(|length| Some((length as f64, agreement(&verdicts, length)?)))
            .collect(),
    };
    let summary = summary(
        expected_agreement(chance, 5),
        agreement(&verdicts, 5),
        lang.pick("For t = 5", "t = 5일 때"),
        lang,
    );
    section(
        lang.pick("All t calls agree: pᵗ + (1 − p)ᵗ", "t번 모두 같을 확률: pᵗ + (1 − p)ᵗ"),
        vec![chart.view(&summary), note(&summary)],
    )
}

fn summary(expected: f64, measured: Option<f64>, place: &str, lang: Language) -> String {
    let (expected, measured) = (percent(expected), measured.map_or("–".into(), percent));
    tr!(
        lang,
        "{place}, the formula (line) gives {expected} with no log, and the verdicts above (dots) give {measured}.",
        "{place} 로그가 없을 때의 식(선)은 {expected}, 위의 판정(점)은 {measured}입니다."
    )
}

impl Chart {
    fn view(&self, summary: &str) -> AnyView {
        let (across, up) = (
            Scale { values: self.across, pixels: PIXELS_ACROSS },
            Scale { values: [0.0, self.highest], pixels: PIXELS_UP },
        );
        let text = |x: f64, y: f64, anchor: &'static str, text: String| view! { <text x=x y=y text-anchor=anchor>{text}</text> };
        let levels = [0.0, 0.5, 1.0].map(|share| share * self.highest);
        let ([left, right], floor) = (PIXELS_ACROSS, PIXELS_UP[0]);
        view! {
            <svg viewBox="0 0 340 172" role="img" aria-label=summary.to_owned()>
                <path class="rules" d=levels.map(|level| format!("M{left} {}H{right}", up.pixel(level))).concat() />
                {levels.map(|level| text(left - 8.0, up.pixel(level) + 4.0, "end", percent(level)))}
                {self.ticks.iter().map(|&tick| text(across.pixel(tick), floor + 17.0, "middle", tick.to_string())).collect_view()}
                {text((left + right) / 2.0, floor + 34.0, "middle", self.axis.to_owned())}
                <polyline class="curve" points=String::from_iter(self.curve.iter().map(|&(x, y)| format!("{},{} ", across.pixel(x), up.pixel(y)))) />
                {self.dots.iter().map(|&(x, y)| view! { <circle cx=across.pixel(x) cy=up.pixel(y) r="4.5" /> }).collect_view()}
            </svg>
        }
        .into_any()
    }
}
