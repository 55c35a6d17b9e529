//! A script's sessions side by side, one event at a time: what the stepper and the matrix share.

pub mod draft;
mod file;
mod narration;
mod predict;
pub mod presenter;
pub mod presets;
pub mod saving;
pub mod scenario;
mod state;
mod storage;
mod timeline;
mod transport;
mod verdict;
pub mod words;

pub use file::read_script_file;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::live;
pub use state::Stepper;

pub const STYLE: &str = include_str!("../schedule.css");

/// The run itself, with the means to move through it.
pub fn player(stepper: Stepper, lang: Language) -> AnyView {
    let verdict = move || stepper.at_end.get().then(|| verdict::view(stepper, lang));
    view! {
        <div class="stack tight ruled lead">
            {narration::view(stepper, lang)}
            {transport::view(stepper, lang)}
            {live(move || stepper.predicts.get().then(|| predict::view(stepper, lang)))}
        </div>
        <div class="split">
            {timeline::view(stepper, lang)}
            <div class="stack" data-figure="">{live(verdict)}{live(move || storage::view(&stepper.run.read(), &stepper.whole_run.read(), stepper.predicts.get(), lang))}</div>
        </div>
    }
    .into_any()
}
