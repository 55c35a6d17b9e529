//! One advantage, term by term.

use leptos::prelude::*;
use palimpsest_grpo::{Terms, Variant};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::numbers::{number, places_to_tell_apart, signed, tone};
use crate::scenario::Turn;
use crate::state::Advantage;

/// The variant's name, and what sets it apart.
fn about(variant: Variant, lang: Language) -> (&'static str, &'static str) {
    match variant {
        Variant::Trl => ("TRL", t!(lang, variant.trl)),
        Variant::Verl => ("verl", t!(lang, variant.verl)),
        Variant::Mean => (t!(lang, formula.mean), t!(lang, variant.mean)),
        Variant::Rloo => ("RLOO", t!(lang, variant.rloo)),
    }
}

/// The answer on show, under every variant.
#[component]
pub fn AnswerFormula(state: Advantage, lang: Language) -> impl IntoView {
    let shown = state.shown;
    let choice = move |variant: Variant| {
        view! {
            <button
                type="button"
                aria-pressed=move || (shown.read().variant == variant).to_string()
                on:click=move |_| state.current.edit(|it| it.answers.variant = variant)
            >
                <span>{about(variant, lang).0}</span>
                <b>{move || signed(shown.read().terms(variant).advantage, 6)}</b>
            </button>
        }
    };
    let equation = move || {
        let (terms, variant) = shown.with(|it| (it.terms(it.variant), it.variant));
        let places = places_to_tell_apart(shown.read().group.rewards()) + 2;
        view! { <Equation terms variant places lang /> }
    };
    view! {
        <section class="stack tight" part="formula">
            <h3>{move || t!(lang, formula.heading, ordinal = shown.read().at.1 + 1)}</h3>
            <div class="segments variants">{Variant::ALL.map(choice)}</div>
            {equation}
            <p class="note about">{move || about(shown.read().variant, lang).1}</p>
        </section>
    }
}

#[component]
fn Equation(terms: Terms, variant: Variant, places: usize, lang: Language) -> impl IntoView {
    let baseline = match variant {
        Variant::Rloo => t!(lang, formula.others_mean),
        _ => t!(lang, formula.group_mean),
    };
    let divisor = terms.deviation.zip(variant.epsilon()).map(|(deviation, epsilon)| {
        view! {
            <div class="below">
                <Term name=t!(lang, formula.deviation) value=deviation places />
                <span class="sign">"+"</span>
                <Term name="ε" value=epsilon places=6 />
            </div>
        }
    });
    view! {
        <div class="equation" data-figure="">
            <div>
                <div class="above">
                    <Term name=t!(lang, formula.reward) value=terms.reward places />
                    <span class="sign">"−"</span>
                    <Term name=baseline value=terms.baseline places />
                </div>
                {divisor}
            </div>
            <Outcome advantage=terms.advantage places=4 lang />
        </div>
    }
}

#[component]
pub fn TurnFormula(state: Advantage, lang: Language) -> impl IntoView {
    let level = |[weight, own, mean]: [(&str, f64); 3]| {
        let term = |(name, value): (&str, f64)| view! { <Term name=name.to_owned() value /> };
        let sign = |sign: &'static str| view! { <span class="sign">{sign}</span> };
        view! { <div class="above">{term(weight)}{sign("× (")}{term(own)}{sign("−")}{term(mean)}{sign(")")}</div> }
    };
    let equation = move || {
        let Turn { alpha, reward, update, terms, .. } = state.current.read().turns.shown();
        let whole = level([
            ("α", alpha),
            (t!(lang, formula.rollout), reward),
            (t!(lang, formula.group_mean), terms.trajectory_mean),
        ]);
        let own = level([
            ("1 − α", 1.0 - alpha),
            (t!(lang, formula.turn), update),
            (&t!(lang, formula.turn_mean, running = terms.running), terms.turn_mean),
        ]);
        view! { {whole}<span class="sign">"+"</span>{own}<Outcome advantage=terms.advantage places=6 lang /> }
    };
    view! { <div class="equation two panel" data-figure="" part="details formula">{equation}</div> }
}

#[component]
fn Term(
    #[prop(into)] name: String,
    value: f64,
    #[prop(default = 4)] places: usize,
) -> impl IntoView {
    view! { <span class="term"><b>{number(value, places)}</b><small>{name}</small></span> }
}

#[component]
fn Outcome(advantage: f64, places: usize, lang: Language) -> impl IntoView {
    view! {
        <span class="sign">"="</span>
        <span class=format!("term result toned {}", tone(advantage))>
            <b>{signed(advantage, places)}</b>
            <small>{t!(lang, formula.advantage)}</small>
        </span>
    }
}
