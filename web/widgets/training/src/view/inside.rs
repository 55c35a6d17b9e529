//! One group from the step on show: each rollout's answer, reward and advantage.

use leptos::prelude::*;
use palimpsest_grpo::Gate;
use palimpsest_grpo::train::{Rollout, Sampled, Step};
use palimpsest_text::Language;
use palimpsest_ui::{DataTable, Note, Slider};
use palimpsest_words::t;

use super::verdict::GradedAnswer;
use crate::legend::letter;
use crate::numbers::number;
use crate::state::Training;

#[component]
pub fn InsideStep(training: Training, lang: Language) -> impl IntoView {
    let Training { runs, chosen, inside, .. } = training;
    // The step on show, and how many have been taken.
    let place = move || {
        let taken = runs.read().get(chosen.get()).steps().len();
        (inside.get().unwrap_or(taken).max(1).min(taken), taken)
    };
    let step =
        move || runs.read().get(chosen.get()).steps().get(place().0.checked_sub(1)?).cloned();
    let label = move || t!(lang, inside.step, name = letter(runs.read().name(chosen.get())));
    let group = move || match step() {
        Some(step) => {
            view! { <About step=step.clone() lang /><Rollouts group=step.shown lang /> }.into_any()
        }
        None => view! { <Note text=t!(lang, inside.no_step) /> }.into_any(),
    };
    view! {
        <section class="inside" part="details">
            <Slider
                label=Signal::derive(label)
                range=Signal::derive(move || 1.0..=place().1.max(1) as f64)
                value=Signal::derive(move || place().0 as f64)
                on_change=move |to| training.look_inside(to)
            />
            <div class="group">{group}</div>
            <Note text=t!(lang, inside.terms) />
        </section>
    }
}

/// How the group on show stands among those of its batch.
pub fn ties(silent: f64, groups: f64, lang: Language) -> String {
    match silent {
        _ if groups == 1.0 => t!(lang, inside.only_group)[usize::from(silent == 0.0)].into(),
        _ if silent == groups => t!(lang, inside.all_tied, groups),
        0.0 => t!(lang, inside.none_tied, groups),
        _ => t!(lang, inside.some_tied, groups, silent),
    }
}

#[component]
fn About(step: Step, lang: Language) -> impl IntoView {
    let Step { shown, groups, silent, .. } = step;
    let groups = f64::from(groups);
    let batch = ties((silent * groups).round(), groups, lang);
    let key = (!shown.evidence.is_empty()).then(|| view! { <Note text=t!(lang, inside.key) /> });
    view! {
        <div class="about">
            <p class="asked">{shown.question}" "<strong>{shown.gold}</strong></p>
            <Note text=batch />
            {key}
        </div>
    }
}

#[component]
fn Rollouts(group: Sampled, lang: Language) -> impl IntoView {
    let Sampled { evidence, rollouts, .. } = group;
    let row = |Rollout { answer, verdict, reward, advantages, gates }| {
        let advantage = |(turn, value)| {
            view! { <Advantage value gate=gates.get(turn).copied() has_evidence=evidence.contains(&turn) /> }
        };
        let advantages =
            advantages.into_iter().enumerate().map(advantage).collect_view().into_any();
        let answer = view! { <GradedAnswer answer verdict lang /> }.into_any();
        let reward = number(reward).into_any();
        match gates.is_empty() {
            true => ("", vec![reward, advantages, answer]),
            false => ("", vec![reward, answer, advantages]),
        }
    };
    let rows = rollouts.into_iter().map(row).collect();
    let header = match evidence.is_empty() {
        true => t!(lang, inside.columns),
        false => t!(lang, inside.gate_columns),
    };
    view! { <DataTable label=t!(lang, inside.table) header=header.map(String::from).into() rows /> }
}

#[component]
pub fn Advantage(value: f64, gate: Option<Gate>, has_evidence: bool) -> impl IntoView {
    let (tone, sign) = match value {
        0.005.. => ("is-current", "+"),
        ..-0.005 => ("is-fault", ""),
        _ => ("is-neutral", ""),
    };
    let gate = gate.map_or("", |gate| match gate {
        Gate::Updated => "● ",
        Gate::Kept => "○ ",
        Gate::Unparsable => "× ",
    });
    let evidence = if has_evidence { " evidence" } else { "" };
    view! { <span class=format!("advantage {tone}{evidence}")>{format!("{gate}{sign}{}", number(value))}</span> }
}
