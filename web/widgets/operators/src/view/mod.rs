mod editing;
mod figure;
mod levels;
mod results;

use editing::{Examples, FactFields, Pipeline, Policy};
pub use figure::OperatorsFigure;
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
            <div class="topics" part="controls examples"><Examples operators lang /></div>
            <div class="pair" part="controls main-control">
                <FactFields operators side=0 lang />
                <FactFields operators side=1 lang />
            </div>
            <div class="stack tight">
                <div part="picture"><Cards operators lang /></div>
                <div class="policy">
                    <div class="rules" part="controls policy">
                        <Fold summary=t!(lang, policy.fold) is_open=operators.is_policy_open>
                            <Policy operators lang />
                        </Fold>
                    </div>
                    <div class="row" part="controls"><UndoRedo current /></div>
                    // The question can be answered even where the controls are hidden.
                    <div part="main-control"><Reset current /></div>
                </div>
            </div>
            <div class="split ruled" part="details">
                <div class="stack tight" part="pipeline">
                    <Pipeline operators lang />
                    <div class="stack tight panel result piped"><Resolution operators strategy=piped lang /></div>
                </div>
                <div part="levels"><Levels operators lang /></div>
            </div>
        </div>
    }
}
