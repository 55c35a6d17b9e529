//! The real language model's run: its curves, a group from any step, and what came of it.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_agent::McNemar;
use palimpsest_text::Language;
use palimpsest_ui::{DataTable, Note, Slider, width_of};
use palimpsest_words::t;

use super::inside::Advantage;
use super::plot::Plot;
use crate::numbers::{number, percent};
use crate::recording::{self, RECORDING, SCORES, Sample, Score, Step};
use crate::state::Training;

#[component]
pub fn Recorded(training: Training, lang: Language) -> impl IntoView {
    let steps = &RECORDING.steps;
    let first_lesson =
        steps.iter().position(|step| step.silent < step.groups).map_or(1, |at| at + 1);
    let at =
        Memo::new(move |_| training.inside.get().unwrap_or(first_lesson).clamp(1, steps.len()));
    let [rewards, silences] = recording::curves(steps);
    let trend = recording::trend(&rewards, lang);
    view! {
        <Scores lang />
        <div class="stack tight" data-figure="">
            <div class="charts">
                <Curve title=t!(lang, recorded.reward) curve=rewards label=number at lang />
                <Curve title=t!(lang, recorded.silent) curve=silences label=percent at lang />
            </div>
            <Note text=trend />
        </div>
        <section class="inside" part="details">
            <Slider
                label=String::from(t!(lang, recorded.step))
                range=1.0..=steps.len() as f64
                value=Signal::derive(move || at.get() as f64)
                on_change=move |to| training.look_inside(to)
            />
            <div class="group recorded">{move || view! { <Samples step=&steps[at.get() - 1] lang /> }}</div>
        </section>
    }
}

#[component]
fn Curve(
    title: &'static str,
    curve: Vec<(usize, f64)>,
    label: fn(f64) -> String,
    at: Memo<usize>,
    lang: Language,
) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    let width = width_of(frame);
    let summary = format!("{title}. {}", recording::spread(&curve, label, lang));
    let svg = move || {
        let (width, curves, seams) = (width.get() as u32, vec![curve.clone()], vec![at.get()]);
        Plot { width, steps: curve.len(), values: 0.0..1.0, label, curves, seams }.to_svg()
    };
    view! {
        <figure>
            <h3>{title}</h3>
            <div class="chart still" node_ref=frame role="img" aria-label=summary><div inner_html=svg></div></div>
        </figure>
    }
}

#[component]
fn Samples(step: &'static Step, lang: Language) -> impl IntoView {
    let Step { groups, silent, group, .. } = step;
    let batch = match silent == groups {
        true => t!(lang, inside.all_tied, groups),
        false => t!(lang, inside.some_tied, groups, silent),
    };
    let row = |Sample { reply, reward, advantage }: &Sample| {
        let advantage = view! { <Advantage value=*advantage gate=None has_evidence=false /> };
        (
            "",
            vec![
                number(*reward).into_any(),
                advantage.into_any(),
                reply.replace('\n', "  ").into_any(),
            ],
        )
    };
    let (header, rows) = (
        t!(lang, recorded.columns).map(String::from).into(),
        group.samples.iter().map(row).collect(),
    );
    view! {
        <div class="about" tabindex="0">
            <p class="asked">{group.question.as_str()}" "<strong>{group.gold.as_str()}</strong></p>
            <Note text=t!(lang, recorded.read, text = group.read) />
            <Note text=batch />
        </div>
        <DataTable label=t!(lang, inside.table) header rows />
    }
}

#[component]
fn Scores(lang: Language) -> impl IntoView {
    let row = |score: &Score| {
        let Score { en, ko, questions, untrained, supervised, gained, lost } = score;
        let p = McNemar::new(*gained, *lost).p_exact;
        let counts = [*untrained, *supervised, score.after_grpo()]
            .map(|right| format!("{right}/{questions}"));
        let cells = [lang.pick(en, ko).clone()]
            .into_iter()
            .chain(counts)
            .chain([format!("+{gained} −{lost}, p\u{a0}=\u{a0}{}", number(p))]);
        ("", cells.map(IntoAny::into_any).collect())
    };
    let header = t!(lang, recorded.score_columns).map(String::from).into();
    view! {
        <div class="stack tight scores" data-figure="">
            <DataTable label=t!(lang, recorded.scores) header rows=SCORES.iter().map(row).collect() />
            <Note text=t!(lang, recorded.flattered) />
        </div>
    }
}
