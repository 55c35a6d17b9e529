//! The case, to type or to read.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, TextField};
use palimpsest_words::t;

use crate::case::Case;
use crate::scenario::GraderScenario;

#[component]
pub fn Field(
    current: Current<GraderScenario>,
    label: &'static str,
    text: fn(&mut Case) -> &mut String,
) -> impl IntoView {
    let value = current.part(move |it| text(&mut it.case.clone()).clone());
    let on_change = move |typed| current.edit_as(label, |it| *text(&mut it.case) = typed);
    view! { <TextField label value on_change /> }
}

#[component]
pub fn Asked(current: Current<GraderScenario>, lang: Language) -> impl IntoView {
    move || {
        let case = &current.read().case;
        let old = case.old_values().join("; ");
        let old = (!old.is_empty()).then(|| t!(lang, fields.once, old));
        view! {
            <div class="asked" part="question" data-figure="">
                <p class="question" title=case.question.clone()>{case.question.clone()}</p>
                <p title=case.gold.clone()>
                    <span class="label">{t!(lang, fields.gold)}</span>" "<b>{case.gold.clone()}</b>" "
                    <span class="old">{old}</span>
                </p>
            </div>
        }
    }
}
