mod charts;
mod controls;
mod draft;
mod figure;
mod inside;
mod play;
mod plot;
mod recorded;
mod verdict;

use charts::Charts;
use controls::{Learner, Legend, Transport};
use draft::DraftFold;
pub use figure::TrainingFigure;
use inside::InsideStep;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use play::PlayFold;
use recorded::{once_loaded, recorded};

use crate::sentence;
use crate::state::Training;

#[component]
pub fn TrainingView(training: Training, lang: Language) -> impl IntoView {
    let detail = move || match training.is_recorded.get() {
        true => training.report(lang).map(|it| it.detail()).unwrap_or_default(),
        false => sentence::detail(lang),
    };
    let live = move || {
        view! {
            <Transport training lang />
            <div class="stack" part="picture"><Legend training lang /><Charts training lang /></div>
            <InsideStep training lang />
            <div class="stack tight ruled">
                <div part="details"><PlayFold training lang /></div>
                <div part="controls"><DraftFold training lang /></div>
            </div>
        }
        .into_any()
    };
    view! {
        <div class="stack">
            <Headline detail><Outcome training lang /></Headline>
            <Learner training lang />
            {live_or_recorded(training, live, once_loaded(training, recorded, lang))}
        </div>
    }
}

/// Only a change of learner builds either anew.
fn live_or_recorded(
    training: Training,
    live: impl Fn() -> AnyView + Send + Sync + 'static,
    recorded: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    view! { <Show when=move || training.is_recorded.get() fallback=live>{recorded()}</Show> }
        .into_any()
}

#[component]
fn Outcome(training: Training, lang: Language) -> impl IntoView {
    move || {
        let mut parts = match training.is_recorded.get() {
            true => training.report(lang).map(|it| it.outcome()).unwrap_or_default(),
            false => sentence::outcome(&training.runs.read(), training.chosen.get(), lang).into(),
        };
        let (point, lead) = (parts.pop().unwrap_or_default(), parts.pop().unwrap_or_default());
        view! { {lead}<strong>{point}</strong> }
    }
}
