//! Each question with its answer, and what each run replied.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_model_view::words::{about_hedging, verdict};
use palimpsest_policies::{PolicyName, Run};
use palimpsest_text::Language;
use palimpsest_ui::Chip;
use palimpsest_words::t;

use crate::marks::{marks, verdicts};
use crate::scenario::AgentScenario;
use crate::view::runs::counterpart;
use crate::words;

const MOST_QUESTIONS: usize = 4;

pub fn answers(scenario: &AgentScenario, lang: Language) -> impl IntoView + use<> {
    let (runs, all) = (&scenario.runs, scenario.runs[0].questions.len());
    let first = scenario.question.min(all.saturating_sub(MOST_QUESTIONS));
    let question = |at: usize| {
        let asked = &runs[0].questions[at];
        let reply =
            |run: &Arc<Run>| reply(run, counterpart(&runs[0], at, run), runs.len() > 1, lang);
        let gold = (!asked.gold.is_empty()).then(|| format!("→ {}", asked.gold));
        view! { <li><p class="put"><b>{asked.question.clone()}</b><span>{gold}</span></p>{runs.iter().map(reply).collect_view()}</li> }
    };
    let more = all
        .checked_sub(MOST_QUESTIONS + 1)
        .map(|rest| t!(lang, figure.more_questions, count = rest + 1));
    let remarks = [more.as_deref(), about_hedging(verdicts(runs), lang)];
    let more = Vec::from_iter(remarks.into_iter().flatten()).join(" · ");
    view! {
        <ol class="replies" class:single={runs.len() == 1}>{(first..all).take(MOST_QUESTIONS).map(question).collect_view()}</ol>
        <p class="more">{more}</p>
    }
}

fn reply(run: &Run, at: Option<usize>, is_named: bool, lang: Language) -> impl IntoView + use<> {
    let text = match at.map(|at| (&run.questions[at].reply, &run.questions[at].evidence)) {
        Some((Some(reply), _)) => reply.text.trim().to_owned(),
        Some((_, evidence)) if !evidence.is_empty() => t!(lang, questions.found, evidence),
        _ => t!(lang, figure.no_reply).into(),
    };
    let mark = at.and_then(|at| marks(run)?[at].verdict).map(|found| {
        let (tone, text) = verdict(found, lang);
        view! { <Chip tone text /> }
    });
    let who = is_named.then(|| view! { <small>{words::policy(run.settings.policy, lang)}</small> });
    // Recall keeps no notes, so what it picked out is all there is to see of it.
    let shown =
        at.map(|at| &run.questions[at]).filter(|it| it.reply.is_some() && !it.evidence.is_empty());
    let shown = shown.filter(|_| !is_named && run.settings.policy == PolicyName::Recall);
    view! {
        <p class="reply">{who}<span class="words">{text}</span>{mark}</p>
        <p class="shown">{shown.map(|it| t!(lang, questions.evidence, evidence = it.evidence))}</p>
    }
}
