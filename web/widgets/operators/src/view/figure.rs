//! The figure: two facts, and each operator under the one that it picks.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::FigureLayout;
use palimpsest_ui::spelling::date;
use palimpsest_words::t;

use super::editing::Confidence;
use super::results::Cards;
use crate::outcome::day;
use crate::sentence;
use crate::state::Operators;

#[component]
pub fn OperatorsFigure(operators: Operators, lang: Language) -> impl IntoView {
    let current = operators.current;
    let topic = move || {
        let topic = current.read().topic(lang).to_owned();
        (!topic.is_empty()).then(|| view! { <h3 data-figure="">{topic}</h3> })
    };
    let fact = move |side: usize| {
        let fact = &current.read().facts[side];
        let source = Some(fact.source.trim().to_owned()).filter(|source| !source.is_empty());
        let since = day(&fact.valid_from).map(|it| t!(lang, figure.since, date = date(it, lang)));
        view! {
            <li class=format!("side{side}")>
                <p class="grounds"><span>{t!(lang, fact.sides)[side]}</span><span title=source.clone()>{source.clone()}</span></p>
                <p title=fact.object.clone()><strong>{fact.object.clone()}</strong></p>
                <p class="grounds"><span>{t!(lang, figure.sure, confidence = fact.confidence)}</span><span>{since}</span></p>
            </li>
        }
    };
    view! {
        <FigureLayout
            sentence=move || move || sentence::headline(&current.read(), lang)
            control=move || view! { <Confidence operators side=1 label=t!(lang, figure.confidence) /> }
        >
            {topic}
            <ul class="facts" data-figure="">{move || [0, 1].map(fact)}</ul>
            <h3 data-figure="">{t!(lang, figure.operators)}</h3>
            <Cards operators is_brief=true lang />
        </FigureLayout>
    }
}
