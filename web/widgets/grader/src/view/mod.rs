mod case;
mod examples;
mod verdicts;

use case::{Asked, Field};
use examples::Examples;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, FigureLayout, Headline, Reset, UndoRedo};
use palimpsest_words::t;
use verdicts::Verdicts;

use crate::scenario::GraderScenario;
use crate::sentence;

#[component]
pub fn GraderView(current: Current<GraderScenario>, lang: Language) -> impl IntoView {
    let rulings = current.part(|it| it.case.rulings());
    let outcome =
        move || sentence::outcome(&current.read().case.answer, rulings.read().as_ref(), lang);
    view! {
        <div class="stack">
            <Headline detail=t!(lang, sentence.detail) hint=t!(lang, sentence.hint)>{outcome}</Headline>
            <div class="stack" part="picture">
                <div class="case panel" part="question" data-figure="">
                    <Field current label=t!(lang, fields.question) text=|case| &mut case.question />
                    <Field current label=t!(lang, fields.gold) text=|case| &mut case.gold />
                    <Field current label=t!(lang, fields.stale) text=|case| &mut case.stale />
                    <div class="answer" part="main-control">
                        <Field current label=t!(lang, fields.answer) text=|case| &mut case.answer />
                    </div>
                </div>
                <Verdicts rulings lang />
            </div>
            <div class="row choices">
                <Examples current lang />
                <div class="row" part="controls"><UndoRedo current /></div>
                // The case can be typed over even where the controls are hidden.
                <div part="main-control"><Reset current /></div>
            </div>
        </div>
    }
}

#[component]
pub fn GraderFigure(current: Current<GraderScenario>, lang: Language) -> impl IntoView {
    let rulings = current.part(|it| it.case.rulings());
    let outcome =
        move || sentence::outcome(&current.read().case.answer, rulings.read().as_ref(), lang);
    let answer = move || {
        view! { <div class="answer"><Field current label=t!(lang, fields.attempt) text=|case| &mut case.answer /></div> }
    };
    view! {
        <FigureLayout sentence=move || outcome control=answer>
            <Asked current lang />
            <Verdicts rulings is_brief=true lang />
        </FigureLayout>
    }
}
