mod controls;
mod dots;
mod findings;
mod tosses;

use controls::{Examples, OwnRuns, Settings, Split};
use dots::{Block, Dots};
use findings::{BriefCredit, Credit, PValues};
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, FigureLayout, Headline, Reset, UndoRedo};
use tosses::Tosses;

use crate::finding::{conclusion, scores};
use crate::scenario::Comparison;
use crate::state::Pairs;

#[component]
pub fn PairsView(pairs: Pairs, lang: Language) -> impl IntoView {
    let current = pairs.current;
    view! {
        <div class="stack">
            <Headline detail=move || scores(&current.read(), lang).unwrap_or_default()>
                {move || conclusion(&current.read(), lang)}
            </Headline>
            <div class="choice" part="controls examples"><Examples pairs lang /></div>
            <div class="split">
                <div class="stack tight">
                    <Dots current lang />
                    <div class="row sharing">
                        <div class="share-out" part="controls main-control"><Split current lang /></div>
                        <div class="row push" part="controls"><UndoRedo current /></div>
                        // The counts can be typed even where the controls are hidden.
                        <div class="reset" part="main-control"><Reset current /></div>
                    </div>
                </div>
                <div class="stack side">
                    <div class="stack tight" part="controls"><Settings current lang /></div>
                    <PValues current lang />
                    <Credit current lang />
                </div>
            </div>
            <div class="ruled" part="files"><OwnRuns pairs lang /></div>
        </div>
    }
}

#[component]
pub fn PairsFigure(current: Current<Comparison>, lang: Language) -> impl IntoView {
    view! {
        <FigureLayout
            sentence=move || move || conclusion(&current.read(), lang)
            control=move || view! { <Split current lang /> }
        >
            <Block current lang />
            <Tosses current lang />
            <BriefCredit current lang />
        </FigureLayout>
    }
}
