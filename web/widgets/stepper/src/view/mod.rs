mod comparison;
mod controls;
mod editor;
mod files;
mod help;
mod survey;

use comparison::Comparison;
use controls::Controls;
use editor::Editor;
use leptos::prelude::*;
use palimpsest_schedule_view::{Playing, ScheduleView, Stage};
use palimpsest_text::Language;
use palimpsest_ui::{Fold, Note};
use palimpsest_words::t;
use survey::SurveyView;

use crate::scenario::Folds;
use crate::state::Stepper;

#[component]
pub fn StepperView(stepper: Stepper, lang: Language) -> impl IntoView {
    let playing = stepper.playing;
    view! {
        <Stage playing>
            <Controls stepper lang />
            <ScheduleView playing lang />
            <div class="stack tight ruled folds" part="details">
                <Fold summary=t!(lang, folds.editor) is_open=saved_fold(stepper, |it| &mut it.editor)>
                    <Editor stepper lang />
                </Fold>
                <Fold summary=t!(lang, folds.compare) is_open=saved_fold(stepper, |it| &mut it.comparison)>
                    <OncePredicted playing lang><Comparison playing lang /></OncePredicted>
                </Fold>
                <Fold summary=t!(lang, folds.survey) is_open=saved_fold(stepper, |it| &mut it.survey)>
                    <OncePredicted playing lang><SurveyView playing lang /></OncePredicted>
                </Fold>
            </div>
        </Stage>
    }
}

/// Whether a fold is open. That is saved, so it and the scenario follow each other.
fn saved_fold(stepper: Stepper, fold: fn(&mut Folds) -> &mut bool) -> RwSignal<bool> {
    let current = stepper.current;
    let saved = current.part(move |it| *fold(&mut it.folds.clone()));
    let is_open = RwSignal::new(saved.get_untracked());
    Effect::new(move || is_open.set(saved.get()));
    let save =
        move |&to: &bool, _: Option<&bool>, _| current.adjust(|it| *fold(&mut it.folds) = to);
    Effect::watch(move || is_open.get(), save, false);
    is_open
}

#[component]
fn OncePredicted(playing: Playing, lang: Language, children: ChildrenFn) -> impl IntoView {
    view! {
        <Show when=move || !playing.scene.read().playback.is_sealed() fallback=move || view! { <Note text=t!(lang, folds.predict_first) /> }>
            {children()}
        </Show>
    }
}
