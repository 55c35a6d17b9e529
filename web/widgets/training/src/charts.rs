//! Four measures over the steps. Pressing any of them picks a step.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_grpo::train::{Exam, Step, Task, Trainer};
use palimpsest_text::Language;
use palimpsest_ui::{Scale, drag_position, fresh, live, note, start_drag, tr, width_of};
use web_sys::PointerEvent;

use crate::plot::{LEFT, Plot, RIGHT};
use crate::state::Training;
use crate::words::{letter, number, percent};

/// One batch is noisy, so a point on a training curve is the mean of this many.
const SMOOTHING: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Reward,
    Accuracy,
    Stale,
    Silent,
    GateAccuracy,
    TokensSaved,
}

impl Measure {
    fn title(self, lang: Language) -> &'static str {
        lang.pick(
            [
                "Training reward",
                "Held-out accuracy (strict)",
                "Answers with an old value",
                "Silent groups",
                "Right update gates",
                "Tokens saved by the exit",
            ],
            [
                "학습 보상",
                "시험 정확도 (엄격한 채점)",
                "옛 값이 든 답",
                "침묵하는 그룹",
                "맞힌 갱신 게이트",
                "일찍 끝내 아낀 토큰",
            ],
        )[self as usize]
    }

    fn points(self, run: &Trainer) -> Vec<(usize, f64)> {
        let of_steps = |value: fn(&Step) -> f64| {
            let (first, harder) = run.steps().split_at(run.harder_from().unwrap_or(0));
            let mut end = 0;
            let point = |steps: &[Step]| {
                end += steps.len();
                (end, steps.iter().map(value).sum::<f64>() / steps.len() as f64)
            };
            // The first step stands alone, so that a curve starts where the policy did.
            let stages = [first, harder].map(|steps| steps.split_at(steps.len().min(1)));
            stages
                .iter()
                .flat_map(|(start, rest)| start.chunks(1).chain(rest.chunks(SMOOTHING)))
                .map(point)
                .collect()
        };
        let of_exams = |value: fn(&Exam) -> f64| {
            run.exams().iter().map(|exam| (exam.step, value(exam))).collect()
        };
        match self {
            Self::Reward => of_steps(|step| step.reward),
            Self::Silent => of_steps(|step| step.silent),
            Self::Accuracy => of_exams(|exam| exam.accuracy),
            Self::Stale => of_exams(|exam| exam.stale),
            Self::GateAccuracy => of_exams(|exam| exam.gate_accuracy),
            Self::TokensSaved => of_exams(|exam| exam.tokens_saved),
        }
    }

    fn spell(self, point: Option<&(usize, f64)>) -> String {
        point.map_or("–".into(), |&(_, value)| {
            if self == Self::Reward { number(value) } else { percent(value) }
        })
    }
}

pub fn view(training: Training, lang: Language) -> AnyView {
    let charts = fresh(move || {
        let measures = match training.task.get() {
            Task::Notes => [Measure::Reward, Measure::Accuracy, Measure::Stale, Measure::Silent],
            Task::Gates => {
                [Measure::Reward, Measure::Accuracy, Measure::GateAccuracy, Measure::TokensSaved]
            }
        };
        untrack(|| Vec::from(measures.map(|measure| chart(training, measure, lang)))).into_any()
    });
    let hint = tr!(
        lang,
        "Steps run across, with a point for every {SMOOTHING}. Press a curve to look inside a step.",
        "가로축은 학습 단계이고, 점은 {SMOOTHING}단계마다 찍습니다. 곡선을 누르면 그 단계를 들여다볼 수 있습니다."
    );
    view! { <div class="stack tight"><div class="charts" data-figure="">{charts}</div>{note(&hint)}</div> }
        .into_any()
}

fn chart(training: Training, measure: Measure, lang: Language) -> AnyView {
    let frame = NodeRef::<Div>::new();
    let width = width_of(frame);
    let curves = Memo::new(move |_| {
        Vec::from_iter(training.runs.read().iter().map(|run| measure.points(run)))
    });
    let steps = move || training.longest().next_multiple_of(50).max(50);
    let across = move || Scale {
        values: [0.0, steps() as f64],
        pixels: [LEFT.into(), width.get() - f64::from(RIGHT)],
    };
    let follow = move |position: Option<(f64, f64)>| {
        if let Some((x, _)) = position {
            training.picked.set(Some(untrack(across).value(x).round() as usize));
        }
    };
    let cursor = move || {
        let step = training.picked.get()?.min(training.longest());
        Some(
            view! { <i class="cursor" style:left=format!("{}px", across().pixel(step as f64) as i32)></i> },
        )
    };
    let readings = move || {
        let step = training.picked.get().unwrap_or(usize::MAX);
        let reading = |(at, points): (usize, &Vec<(usize, f64)>)| {
            let value =
                measure.spell(points.iter().rfind(|(end, _)| *end <= step).or(points.first()));
            view! { <span class=format!("run-{at}")><b>{letter(at)}</b>" "{value}</span> }
        };
        curves.read().iter().enumerate().map(reading).collect_view()
    };
    let summary = move || {
        let course = |(at, points): (usize, &Vec<(usize, f64)>)| {
            let (name, first, last) =
                (letter(at), measure.spell(points.first()), measure.spell(points.last()));
            let step = points.last().map_or(0, |(step, _)| *step);
            tr!(
                lang,
                " Run {name}: {first} at first, {last} at step {step}.",
                " 실행 {name}: 처음 {first}, {step}단계에서 {last}."
            )
        };
        format!(
            "{}.{}",
            measure.title(lang),
            String::from_iter(curves.read().iter().enumerate().map(course))
        )
    };
    // This becomes markup, so it may hold only numbers: a `Plot` has no field for a scenario's text.
    let svg = move || {
        let thousandths =
            |&(step, value): &(usize, f64)| (step as i32, (value * 1000.0).round() as i32);
        let curves: Vec<Vec<_>> =
            curves.read().iter().map(|points| points.iter().map(thousandths).collect()).collect();
        let lowest = curves.iter().flatten().map(|(_, value)| *value).min().unwrap_or(0).min(0);
        let highest = curves.iter().flatten().map(|(_, value)| *value).max().unwrap_or(0).max(1000);
        let seams =
            training.runs.read().iter().filter_map(|run| Some(run.harder_from()? as i32)).collect();
        let label: fn(&i32) -> String = match measure {
            Measure::Reward => |value| number(f64::from(*value) / 1000.0),
            _ => |value| percent(f64::from(*value) / 1000.0),
        };
        let values = lowest..(highest as u32).next_multiple_of(1000) as i32;
        Plot { width: width.get() as u32, steps: steps() as i32, values, label, curves, seams }
            .to_svg()
    };
    view! {
        <figure>
            <h3>{measure.title(lang)}</h3>
            <p class="readings">{live(readings)}</p>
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
                {live(cursor)}
            </div>
        </figure>
    }
    .into_any()
}
