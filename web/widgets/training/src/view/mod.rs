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
use controls::{BringBack, Learner, Legend, Transport};
use draft::DraftFold;
pub use figure::TrainingFigure;
use inside::InsideStep;
use leptos::either::Either;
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
            <div class="stack" part="picture"><Legend training lang /><BringBack training lang /><Charts training lang /></div>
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
            {branch(training.is_recorded, once_loaded(training, recorded, lang), live.into())}
        </div>
    }
}

/// As `Show`, but compiled once for all its uses.
fn branch(when: Memo<bool>, yes: ViewFn, no: ViewFn) -> AnyView {
    let shown = move || match when.get() {
        true => Either::Left(untrack(|| yes.run())),
        false => Either::Right(untrack(|| no.run())),
    };
    shown.into_any()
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
