mod charts;
mod faults;
mod model;
mod question;
mod settings;
mod strips;

use charts::Charts;
use faults::Faults;
use leptos::prelude::*;
use model::ModelFold;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use question::Question;
use settings::Settings;
use strips::Strips;

use crate::sentence;
use crate::state::JudgeState;

#[component]
pub fn JudgeView(state: JudgeState, lang: Language) -> impl IntoView {
    let told = Memo::new(move |_| {
        let defences = state.current.read().defences;
        sentence::headline(&state.outcome.read(), defences, lang)
    });
    view! {
        <div class="stack">
            <Headline detail=move || told.read()[1].clone()>{move || told.read()[0].clone()}</Headline>
            <div class="split">
                <div class="stack"><Question state lang /><Strips state lang /></div>
                <Settings state lang />
            </div>
            <div class="charts ruled" data-figure=""><Charts state lang /></div>
            <div class="ruled" part="details"><Faults state lang /></div>
            <div part="details"><ModelFold state lang /></div>
        </div>
    }
}
