mod charts;
mod faults;
mod figure;
mod model;
mod question;
mod readings;
mod settings;
mod strips;

use charts::Charts;
use faults::Faults;
pub use figure::JudgeFigure;
use leptos::prelude::*;
use model::ModelFold;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use question::{Asking, PairMenu, Slots, Topic};
use readings::{EveryReported, Odds};
use settings::Settings;
use strips::{Source, Strips};

use crate::sentence;
use crate::state::JudgeState;

#[component]
pub fn JudgeView(state: JudgeState, lang: Language) -> impl IntoView {
    let told = state.current.part(move |it| sentence::headline(it, &state.outcome.read(), lang));
    let is_reported = move || state.is_reported.get();
    view! {
        <div class="stack">
            <Headline detail=move || told.read()[1].clone()>{move || told.read()[0].clone()}</Headline>
            <div class="split">
                <div class="stack tight trial">
                    <PairMenu state lang />
                    <div class="stack tight" part="picture">
                        <Topic state lang />
                        <Slots state lang />
                        <Show when=is_reported><Odds state lang /></Show>
                        <Strips state lang />
                    </div>
                    <Source state lang />
                    <Asking state lang />
                </div>
                <Settings state lang />
            </div>
            <div class="charts ruled" part="charts" data-figure=""><Charts state lang /></div>
            <div class="ruled" part="details every-pair">
                <Show when=is_reported fallback=move || view! { <Faults state lang /> }>
                    <EveryReported state lang />
                </Show>
            </div>
            <div part="details"><ModelFold state lang /></div>
        </div>
    }
}
