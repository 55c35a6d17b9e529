//! Choosing a scenario and a level, and moving through the run.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_ui::{Lang, button, segmented, tr};

use crate::state::Stepper;
use crate::words;

pub fn choices(stepper: Stepper, lang: Lang) -> AnyView {
    let titles: Vec<String> =
        stepper.scenarios.read_value().iter().map(|s| s.title.get(lang).clone()).collect();
    let scenarios = match &titles[..] {
        [only] => view! { <p class="title">{only.clone()}</p> }.into_any(),
        _ => {
            let label = lang.pick("Scenario", "시나리오");
            segmented(label, titles.into_iter().enumerate(), stepper.chosen.into(), move |at| {
                stepper.choose(at)
            })
        }
    };
    let levels = Isolation::ALL.map(|level| (level, words::level(level, lang)));
    let set_level = move |level| stepper.isolation.set(level);
    view! {
        <div class="row wide" data-part="controls">
            {scenarios}
            {segmented(lang.pick("Isolation level", "격리 수준"), levels, stepper.isolation.into(), set_level)}
        </div>
    }
    .into_any()
}

pub fn transport(stepper: Stepper, lang: Lang) -> AnyView {
    let can_go_back = Signal::derive(move || stepper.position() > 0);
    let can_go_on = Signal::derive(move || !stepper.is_at_end());
    let progress = move || {
        let (position, length) = (stepper.position(), stepper.length());
        tr!(lang, "Step {position} of {length}", "{length}단계 중 {position}단계")
    };
    view! {
        <div class="row">
            {button(lang.pick("← Back", "← 이전"), "", can_go_back, move || stepper.move_by(-1))}
            {button(lang.pick("Next →", "다음 →"), "primary", can_go_on, move || stepper.move_by(1))}
            <span class="note progress">{progress}</span>
            <div class="row push">
                {button(lang.pick("Start over", "처음으로"), "quiet", can_go_back, move || stepper.go_to(0))}
                {button(lang.pick("Skip to the end", "끝으로"), "quiet", can_go_on, move || stepper.go_to(usize::MAX))}
            </div>
        </div>
    }
    .into_any()
}

/// Heard only while the focus is inside the widget.
pub fn on_key(stepper: Stepper, event: &KeyboardEvent) {
    match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
        "ArrowLeft" => stepper.move_by(-1),
        "ArrowRight" => stepper.move_by(1),
        _ => return,
    }
    event.prevent_default();
}
