//! The figure: the two curves that make the experiment's point, or the recorded run's scores.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::FigureLayout;
use palimpsest_words::t;

use super::charts::{Chart, Credit};
use super::controls::{Legend, MainButton};
use super::recorded::{curve, once_loaded, step_slider};
use super::{Outcome, branch};
use crate::late::Report;
use crate::measure::Measure;
use crate::scenario::Run;
use crate::state::Training;

#[component]
pub fn TrainingFigure(training: Training, lang: Language) -> impl IntoView {
    let live = move || {
        let chart = |at: usize| {
            let measure = |runs: &[Run], at| Measure::chief(runs)[at];
            view! { <Chart training at measure titles=t!(lang, figure.titles) lang /> }
        };
        view! {
            <Legend training lang />
            <div class="charts" data-figure="" part="charts">{chart(0)}{chart(1)}</div>
            <Credit training lang />
        }
        .into_any()
    };
    let button = move || view! { <MainButton training lang /> }.into_any();
    let slider = move || {
        (move || training.report(lang).map(|it| step_slider(training, &it, t!(lang, figure.step))))
            .into_any()
    };
    view! {
        <FigureLayout sentence=move || view! { <Outcome training lang /> } control=move || branch(training.is_recorded, slider.into(), button.into())>
            {branch(training.is_recorded, once_loaded(training, scores, lang), live.into())}
        </FigureLayout>
    }
}

fn scores(training: Training, report: &Report, lang: Language) -> AnyView {
    let questions = report.questions();
    let bar = |(name, right): (&'static str, f64)| {
        view! {
            <li><span>{name}</span><span class="meter"><i style:width=format!("{}%", right * 100.0 / questions)></i></span><b>{right.to_string()}</b></li>
        }
    };
    let bars = t!(lang, figure.models).into_iter().zip(report.totals()).map(bar).collect_view();
    view! {
        <div class="charts" data-figure="">
            <div class="totals" part="scores"><h3>{t!(lang, figure.right, questions)}</h3><ul>{bars}</ul></div>
            {curve(training, report, 0, t!(lang, figure.reward))}
        </div>
        <p class="note" part="credit">{report.source()}" "{report.warning()}</p>
    }
    .into_any()
}
