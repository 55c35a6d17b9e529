//! The real language model's run: its curves, a group from any step, and what came of it.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, DataTable, Note, Slider, size_of};
use palimpsest_words::t;

use super::inside::{Advantage, ties};
use super::plot::Plot;
use crate::late::{Batch, Report, Row, Sample};
use crate::numbers::{number, percent};
use crate::state::Training;

/// The view of the recorded run, or until it has come, how its fetching goes.
pub fn once_loaded(
    training: Training,
    view: fn(Training, &Report, Language) -> AnyView,
    lang: Language,
) -> ViewFn {
    let shown = move || match (training.report(lang), training.failure.get()) {
        (Some(report), _) => view(training, &report, lang),
        (None, Some(message)) => view! { <Alert messages=vec![message] /> }.into_any(),
        (None, None) => view! { <Note text=t!(lang, recorded.loading) /> }.into_any(),
    };
    (move || shown.into_any()).into()
}

pub fn recorded(training: Training, report: &Report, lang: Language) -> AnyView {
    let row = |row: Row| ("", row.cells().into_iter().map(IntoAny::into_any).collect());
    let header = t!(lang, recorded.score_columns).map(String::from).into();
    let rows = report.scores().into_iter().map(row).collect();
    let on_show = step_on_show(training, report);
    // Every step is laid out, so that the largest keeps its room.
    let group = |(step, batch): (usize, Batch)| {
        let class = move || {
            String::from(if on_show() == step { "group recorded" } else { "group recorded other" })
        };
        view! { <div class=class>{samples(&batch, lang)}</div> }
    };
    view! {
        <div class="stack" part="picture">
            <div class="stack tight scores" data-figure="" part="scores">
                <DataTable label=t!(lang, recorded.scores) header rows />
                <div part="credit"><Note text=report.caveat() /></div>
            </div>
            <div class="stack tight" data-figure="">
                <div class="charts">
                    {curve(training, report, 0, t!(lang, recorded.reward))}
                    {curve(training, report, 1, t!(lang, recorded.silent))}
                </div>
                <Note text=report.trend() />
                <p class="note" part="credit">{report.source()}</p>
            </div>
        </div>
        <section class="inside" part="details">
            <div part="main-control">{step_slider(training, report, t!(lang, recorded.step))}</div>
            <div class="steps">{(1..).zip(report.steps()).map(group).collect_view()}</div>
        </section>
    }
    .into_any()
}

/// From 1. Until the reader picks one, it is the first with a group that did not tie.
fn step_on_show(training: Training, report: &Report) -> impl Fn() -> usize + Copy + use<> {
    let steps = report.steps();
    let first_lesson =
        steps.iter().position(|step| step.silent() < step.groups()).map_or(1, |at| at + 1);
    let last = steps.len();
    move || training.inside.get().unwrap_or(first_lesson).clamp(1, last)
}

pub fn step_slider(training: Training, report: &Report, label: &'static str) -> AnyView {
    let (step, last) = (step_on_show(training, report), report.steps().len() as f64);
    view! { <Slider label range=1.0..=last value=Signal::derive(move || step() as f64) on_change=move |to| training.look_inside(to) /> }.into_any()
}

/// Each step's mean reward, or at 1 its share of silent groups. Smoothing so few would draw a trend.
pub fn curve(training: Training, report: &Report, at: usize, title: &'static str) -> AnyView {
    let (frame, step) = (NodeRef::<Div>::new(), step_on_show(training, report));
    let (size, label) = (size_of(frame), [number, percent][at]);
    let value = |batch: Batch| [batch.reward(), batch.silent() / batch.groups()][at];
    let points = Vec::from_iter((1..).zip(report.steps().into_iter().map(value)));
    let reading = {
        let points = points.clone();
        move || label(points[step() - 1].1)
    };
    let svg = move || {
        let (curves, seams) = (vec![(0, points.clone())], vec![step()]);
        Plot { size: size.get(), steps: points.len(), values: 0.0..1.0, label, curves, seams }
            .to_svg()
    };
    view! {
        <figure part="charts">
            <h3>{title}</h3>
            <p class="readings">{reading}</p>
            <div class="chart still" node_ref=frame role="img" aria-label=format!("{title}. {}", report.spreads()[at])>
                <div inner_html=svg></div>
            </div>
        </figure>
    }
    .into_any()
}

fn samples(batch: &Batch, lang: Language) -> impl IntoView + use<> {
    let row = |sample: Sample| {
        let advantage =
            view! { <Advantage value=sample.advantage() gate=None has_evidence=false /> };
        let reply = sample.reply().replace('\n', "  ");
        ("", vec![number(sample.reward()).into_any(), advantage.into_any(), reply.into_any()])
    };
    let header = t!(lang, recorded.columns).map(String::from).into();
    let rows = batch.samples().into_iter().map(row).collect();
    view! {
        <div class="about" tabindex="0">
            <p class="asked">{batch.question()}" "<strong>{batch.gold()}</strong></p>
            <Note text=batch.read() />
            <Note text=ties(batch.silent(), batch.groups(), lang) />
        </div>
        <DataTable label=t!(lang, inside.table) header rows />
    }
}
