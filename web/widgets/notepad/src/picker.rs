//! Starting again, or starting another story.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{button, live};

use crate::scenario::{Choice, library};
use crate::state::Notepad;

/// Short enough to read out to a class.
const SEEDS: f64 = 9999.0;

pub fn view(notepad: Notepad, lang: Language) -> AnyView {
    let option = |(at, (_, story)): (usize, (_, palimpsest_agent::Story))| {
        view! { <option value=at prop:selected=move || notepad.choice.get() == Choice::Written(at)>{story.title}</option> }
    };
    let unlisted = move || {
        let is_unlisted = !matches!(notepad.choice.get(), Choice::Written(_));
        is_unlisted.then(|| view! { <option value="" prop:selected=true>{notepad.game.read().story().title.clone()}</option> })
    };
    let choose = move |event| {
        if let Ok(at) = event_target_value(&event).parse() {
            notepad.start(Choice::Written(at), lang);
        }
    };
    let invent =
        move || notepad.start(Choice::Generated(1 + (js_sys::Math::random() * SEEDS) as u32), lang);
    view! {
        <div class="row wide ruled" data-part="controls">
            <label class="field">
                <span class="label">{lang.pick("Story", "이야기")}</span>
                <select on:change=choose>{library(lang).into_iter().enumerate().map(option).collect_view()}{live(unlisted)}</select>
            </label>
            <div class="row push">
                {button(lang.pick("Make up a new story", "새 이야기 만들기"), "", true, invent)}
                {button(lang.pick("Start over", "처음부터"), "quiet", true, move || notepad.start(notepad.choice.get_untracked(), lang))}
            </div>
        </div>
    }
    .into_any()
}
