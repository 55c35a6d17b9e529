//! `<palimpsest-stepper>` shows a script's sessions side by side, one event at a time.
//! `<palimpsest-matrix>` tabulates the anomalies by level, and opens each cell in a stepper.

mod compare;
mod controls;
mod draft;
mod editor;
mod matrix;
mod narration;
mod predict;
mod presenter;
mod presets;
mod scenario;
mod state;
mod storage;
mod survey;
mod timeline;
mod transport;
mod verdict;
mod words;

use leptos::prelude::*;
use matrix::Matrix;
use palimpsest_ui::{Lang, Source, Widget, export_widgets, fold};
use state::Stepper;

export_widgets!("stepper" => Stepper, "matrix" => Matrix);

impl Widget for Stepper {
    const STYLE: &'static str = include_str!("../stepper.css");

    fn open(source: Source, lang: Lang) -> Result<Self, String> {
        let (scenarios, chosen) = presets::open(source, lang)?;
        Ok(Self::new(scenarios, chosen, lang))
    }

    fn translate_example(self, lang: Lang) {
        self.lang.set(lang);
    }

    fn view(self, lang: Lang) -> AnyView {
        let content = view! {
            {controls::view(self, lang)}
            {player(self, lang)}
            <div class="stack tight ruled folds" data-part="details">
                {fold(lang.pick("Edit the script", "스크립트 고치기"), self.is_editing, move || editor::view(self, lang))}
                {fold(lang.pick("Compare the levels", "격리 수준 나란히 보기"), RwSignal::new(false), move || compare::view(self, lang))}
                {fold(lang.pick("Try every order", "모든 순서 돌려 보기"), RwSignal::new(false), move || survey::view(self, lang))}
            </div>
        };
        presenter::stage(self, content.into_any())
    }
}

/// The run itself, with the means to move through it.
fn player(stepper: Stepper, lang: Lang) -> AnyView {
    let verdict = move || stepper.at_end.get().then(|| verdict::view(stepper, lang));
    view! {
        <div class="stack tight ruled lead">
            {narration::view(stepper, lang)}
            {transport::view(stepper, lang)}
            {move || stepper.predicts.get().then(|| predict::view(stepper, lang))}
        </div>
        <div class="split">
            {timeline::view(stepper, lang)}
            <div class="stack">{verdict}{move || storage::view(&stepper.run.read(), &stepper.whole_run.read(), lang)}</div>
        </div>
    }
    .into_any()
}
