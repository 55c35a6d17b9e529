//! Who wins under each operator, and why.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use palimpsest_memory::{Operator, Strategy};
use palimpsest_text::Language;
use palimpsest_ui::{Button, Chip, Note};
use palimpsest_words::t;

use crate::outcome::{Outcome, resolve};
use crate::state::Operators;
use crate::{names, sentence};

#[component]
pub fn Cards(
    operators: Operators,
    /// Whether to leave out what each operator needs.
    #[prop(optional)]
    is_brief: bool,
    lang: Language,
) -> impl IntoView {
    let card = |operator: Operator| {
        let needs = (!is_brief).then(|| {
            view! {
                <dl>
                    <dt>{t!(lang, card.needs)}</dt>
                    <dd>{names::level(operator.needs(), lang)}</dd>
                    <dt>{t!(lang, card.exposure)}</dt>
                    <dd>{names::exposure(operator, lang)}</dd>
                </dl>
            }
        });
        view! {
            <section class="way">
                <h3>{names::operator(operator, lang)}</h3>
                <div class="stack tight result"><Resolution operators strategy=Strategy::from(operator) lang /></div>
                {needs}
            </section>
        }
    };
    view! { <div class="ways" data-figure="">{Operator::TOKI.map(card)}</div> }
}

#[component]
pub fn Resolution(
    operators: Operators,
    #[prop(into)] strategy: Signal<Strategy>,
    lang: Language,
) -> impl IntoView {
    move || {
        let (case, strategy) = (operators.current.read(), strategy.get());
        let winner = |side: usize, text: String| {
            let value = case.value(side).to_owned();
            EitherOf3::A(
                view! { <strong class=format!("winner side{side}")>{value}</strong><Note text /> },
            )
        };
        match resolve(&case, strategy) {
            Some(Outcome::Confirmed) => winner(0, t!(lang, result.confirmed).into()),
            Some(Outcome::Decided(side, decision)) => {
                winner(side, sentence::why(&case, side, decision, strategy, lang))
            }
            Some(Outcome::Pending) => EitherOf3::B(
                view! { <Question operators old=sentence::brief(case.value(0)) lang /> },
            ),
            None => EitherOf3::C(view! { <Note text="–" /> }),
        }
    }
}

#[component]
fn Question(operators: Operators, old: String, lang: Language) -> impl IntoView {
    let answer = move |accepted| operators.current.edit(|case| case.accepted = Some(accepted));
    view! {
        <div class="row">
            <Chip tone="is-stale" text=t!(lang, result.pending) />
            <span class="row answers">
                <Button label=t!(lang, result.keep) on_press=move || answer(false) />
                <Button label=t!(lang, result.replace) on_press=move || answer(true) />
            </span>
        </div>
        <Note text=t!(lang, result.until_answered, old) />
    }
}
