//! The buttons that move through the run.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Button;
use palimpsest_words::t;

use crate::playing::Playing;

#[component]
pub fn Transport(playing: Playing, lang: Language) -> impl IntoView {
    let presenting = move || match playing.is_presenting.get() {
        true => t!(lang, transport.stop_presenting),
        false => t!(lang, transport.present),
    };
    let flip = move |_| playing.is_presenting.update(|is_on| *is_on = !*is_on);
    view! {
        <div class="row transport" part="main-control">
            <Stepping playing lang />
            <div class="row push close">
                <Button label=t!(lang, transport.start_over) class="quiet" enabled=can_go_back(playing) on_press=move || playing.go_to(0) />
                <Button label=t!(lang, transport.skip) class="quiet skip" enabled=can_go_on(playing) on_press=move || playing.go_to(usize::MAX) />
                <button type="button" class="quiet present" part="controls" on:click=flip>{presenting}</button>
            </div>
        </div>
    }
}

/// Back, Next, and where the reader is.
#[component]
pub fn Stepping(playing: Playing, lang: Language) -> impl IntoView {
    let progress = move || {
        let scene = playing.scene.read();
        match scene.playback.predicts {
            // The length would give away the waits and retries to come.
            true => t!(lang, transport.step, position = scene.position()),
            false => {
                t!(lang, transport.step_of, position = scene.position(), length = scene.length())
            }
        }
    };
    view! {
        <Button label=t!(lang, transport.back) enabled=can_go_back(playing) on_press=move || playing.move_by(-1) />
        <Button label=t!(lang, transport.next) class="primary" enabled=can_go_on(playing) on_press=move || playing.move_by(1) />
        <span class="note progress">{progress}</span>
    }
}

pub fn can_go_back(playing: Playing) -> Signal<bool> {
    playing.derive(|it| it.position() > 0)
}

fn can_go_on(playing: Playing) -> Signal<bool> {
    playing.derive(|it| !it.is_at_end() && !it.playback.is_sealed())
}
