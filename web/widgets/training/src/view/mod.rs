mod charts;
mod controls;
mod draft;
mod inside;
mod play;
mod plot;
mod recorded;
mod verdict;

use charts::Charts;
use controls::{Legend, Transport};
use draft::DraftFold;
use inside::InsideStep;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Headline, Segmented};
use palimpsest_words::t;
use play::PlayFold;
use recorded::Recorded;

use crate::recording::{self, RECORDING, SCORES};
use crate::sentence;
use crate::state::Training;

#[component]
pub fn TrainingView(training: Training, lang: Language) -> impl IntoView {
    Effect::new(move || training.follow_scenario());
    let is_recorded = training.current.part(|it| it.is_recorded);
    let outcome = Memo::new(move |_| match is_recorded.get() {
        true => recording::outcome(&SCORES, lang),
        false => sentence::outcome(&training.runs.read(), training.chosen.get(), lang),
    });
    let detail = move || match is_recorded.get() {
        true => t!(lang, recorded.detail, model = RECORDING.model),
        false => sentence::detail(lang),
    };
    let outcome = move || {
        let [lead, point] = outcome.get();
        view! { {lead}<strong>{point}</strong> }
    };
    view! {
        <div class="stack">
            <Headline detail>{outcome}</Headline>
            <div part="controls">
                <Segmented
                    label=t!(lang, recorded.learner)
                    options=[(false, t!(lang, recorded.small)), (true, t!(lang, recorded.real))]
                    chosen=is_recorded
                    on_choose=move |is_recorded| training.show_recording(is_recorded)
                />
            </div>
            <Show when=move || !is_recorded.get() fallback=move || view! { <Recorded training lang /> }>
                <Transport training lang />
                <Legend training lang />
                <Charts training lang />
                <InsideStep training lang />
                <div class="stack tight ruled">
                    <div part="details"><PlayFold training lang /></div>
                    <div part="controls"><DraftFold training lang /></div>
                </div>
            </Show>
        </div>
    }
}
