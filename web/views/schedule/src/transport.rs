//! Moving through the run, by button and by key.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{button, live, tr};
use web_sys::Element;

use crate::presenter;
use crate::state::Stepper;

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let can_go_back = Signal::derive(move || stepper.position() > 0);
    let can_go_on = Signal::derive(move || !stepper.at_end.get() && !stepper.is_sealed());
    let progress = move || match (stepper.position(), stepper.length()) {
        // The length would give away the waits and retries to come.
        (position, _) if stepper.predicts.get() => tr!(lang, "Step {position}", "{position}단계"),
        (position, length) => {
            tr!(lang, "Step {position} of {length}", "{length}단계 중 {position}단계")
        }
    };
    view! {
        <div class="row">
            {button(lang.pick("← Back", "← 이전"), "", can_go_back, move || stepper.move_by(-1))}
            {button(lang.pick("Next →", "다음 →"), "primary", can_go_on, move || stepper.move_by(1))}
            <span class="note progress">{live(progress)}</span>
            <div class="row push close">
                {button(lang.pick("Start over", "처음으로"), "quiet", can_go_back, move || stepper.go_to(0))}
                {button(lang.pick("Skip to the end", "끝으로"), "quiet", can_go_on, move || stepper.go_to(usize::MAX))}
                {presenter::toggle(stepper, lang)}
            </div>
        </div>
    }
    .into_any()
}

/// Heard only while the focus is inside the widget.
pub fn on_key(stepper: Stepper, event: &KeyboardEvent) {
    let is_in = |selector| event_target::<Element>(event).matches(selector).unwrap_or_default();
    if event.alt_key() || event.ctrl_key() || event.meta_key() || is_in("textarea, select, .scroll")
    {
        return;
    }
    match event.key().as_str() {
        "ArrowLeft" => stepper.move_by(-1),
        "ArrowRight" => stepper.move_by(1),
        _ if !stepper.is_presenting.get_untracked() => return,
        // What the buttons of a presenter's remote control send.
        "PageUp" | "ArrowUp" => stepper.move_by(-1),
        "PageDown" | "ArrowDown" => stepper.move_by(1),
        " " if !is_in("button, summary") => stepper.move_by(1),
        "Home" => stepper.go_to(0),
        "End" => stepper.go_to(usize::MAX),
        "Escape" => stepper.is_presenting.set(false),
        _ => return,
    }
    event.prevent_default();
}
