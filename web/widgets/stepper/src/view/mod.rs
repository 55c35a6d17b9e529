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

use crate::state::Stepper;

#[component]
pub fn StepperView(stepper: Stepper, lang: Language) -> impl IntoView {
    let playing = stepper.playing;
    view! {
        <Stage playing>
            <Controls stepper lang />
            <ScheduleView playing lang />
            <div class="stack tight ruled folds" data-part="details">
                <EditorFold stepper lang />
                <Fold summary=t!(lang, folds.compare) is_open=stepper.is_comparison_open>
                    <OncePredicted playing lang><Comparison playing lang /></OncePredicted>
                </Fold>
                <Fold summary=t!(lang, folds.survey) is_open=stepper.is_survey_open>
                    <OncePredicted playing lang><SurveyView playing lang /></OncePredicted>
                </Fold>
            </div>
        </Stage>
    }
}

/// This one fold is saved, so it and the scenario follow each other.
#[component]
fn EditorFold(stepper: Stepper, lang: Language) -> impl IntoView {
    let current = stepper.current;
    let is_editing = current.part(|it| it.is_editing);
    let is_open = RwSignal::new(is_editing.get_untracked());
    Effect::new(move || is_open.set(is_editing.get()));
    let save = move |&to: &bool, _: Option<&bool>, _| current.adjust(|it| it.is_editing = to);
    Effect::watch(move || is_open.get(), save, false);
    view! { <Fold summary=t!(lang, folds.editor) is_open><Editor stepper lang /></Fold> }
}

#[component]
fn OncePredicted(playing: Playing, lang: Language, children: ChildrenFn) -> impl IntoView {
    view! {
        <Show when=move || !playing.scene.read().playback.is_sealed() fallback=move || view! { <Note text=t!(lang, folds.predict_first) /> }>
            {children()}
        </Show>
    }
}
