mod editing;
mod levels;
mod results;

use editing::{FactFields, Pipeline, Policy};
use leptos::prelude::*;
use levels::Levels;
use palimpsest_memory::Strategy;
use palimpsest_text::Language;
use palimpsest_ui::{Fold, Headline, Reset, UndoRedo};
use palimpsest_words::t;
use results::{Cards, Resolution};

use crate::sentence;
use crate::state::Operators;

#[component]
pub fn OperatorsView(operators: Operators, lang: Language) -> impl IntoView {
    let current = operators.current;
    let piped = current.part(|case| Strategy::pipeline(&case.pipeline));
    view! {
        <div class="stack">
            <Headline detail=move || sentence::detail(&current.read(), lang)>
                {move || sentence::headline(&current.read(), lang)}
            </Headline>
            <div class="pair" part="controls">
                <FactFields operators side=0 lang />
                <FactFields operators side=1 lang />
            </div>
            <Cards operators lang />
            <div class="policy" part="controls">
                <Fold summary=t!(lang, policy.fold) is_open=operators.is_policy_open>
                    <Policy operators lang />
                </Fold>
                <div class="row push"><UndoRedo current /><Reset current /></div>
            </div>
            <div class="split ruled" part="details">
                <div class="stack tight">
                    <Pipeline operators lang />
                    <div class="stack tight panel result piped"><Resolution operators strategy=piped lang /></div>
                </div>
                <Levels operators lang />
            </div>
        </div>
    }
}
