mod charts;
mod controls;
mod draft;
mod inside;
mod play;
mod plot;
mod verdict;

use charts::Charts;
use controls::{Legend, Transport};
use draft::DraftFold;
use inside::InsideStep;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use play::PlayFold;

use crate::sentence;
use crate::state::Training;

#[component]
pub fn TrainingView(training: Training, lang: Language) -> impl IntoView {
    Effect::new(move || training.follow_scenario());
    let outcome =
        Memo::new(move |_| sentence::outcome(&training.runs.read(), training.chosen.get(), lang));
    let outcome = move || {
        let [lead, point] = outcome.get();
        view! { {lead}<strong>{point}</strong> }
    };
    view! {
        <div class="stack">
            <Headline detail=sentence::detail(lang)>{outcome}</Headline>
            <Transport training lang />
            <Legend training lang />
            <Charts training lang />
            <InsideStep training lang />
            <div class="stack tight ruled">
                <div data-part="details"><PlayFold training lang /></div>
                <div data-part="controls"><DraftFold training lang /></div>
            </div>
        </div>
    }
}
