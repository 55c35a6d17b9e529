//! Starting again, or starting another story.

use leptos::prelude::*;
use palimpsest_agent::{Story, stories};
use palimpsest_text::Language;
use palimpsest_ui::{Button, UndoRedo};
use palimpsest_words::t;

use crate::scenario::Choice;
use crate::state::Notepad;

/// Short enough to read out to a class.
const SEEDS: f64 = 9999.0;

#[component]
pub fn Picker(notepad: Notepad, lang: Language) -> impl IntoView {
    let choice = notepad.current.part(|it| it.choice);
    let option = |(at, (_, story)): (usize, (_, Story))| {
        view! { <option value=at prop:selected=move || choice.get() == Choice::Written(at)>{story.title}</option> }
    };
    let unlisted = move || {
        let is_unlisted = !matches!(choice.get(), Choice::Written(_));
        is_unlisted.then(|| view! { <option value="" prop:selected=true>{notepad.game.read().story().title.clone()}</option> })
    };
    let choose = move |event| {
        if let Ok(at) = event_target_value(&event).parse() {
            notepad.start(Choice::Written(at));
        }
    };
    let invent =
        move || notepad.start(Choice::Generated(1 + (js_sys::Math::random() * SEEDS) as u32));
    view! {
        <div class="row wide ruled" part="controls">
            <label class="field">
                <span class="label">{t!(lang, picker.story)}</span>
                <select on:change=choose>{stories(lang).into_iter().enumerate().map(option).collect_view()}{unlisted}</select>
            </label>
            <div class="row push">
                <Button label=t!(lang, picker.invent) on_press=invent />
                <div class="row">
                    <UndoRedo current=notepad.current />
                    <Button label=t!(lang, picker.restart) class="quiet" on_press=move || notepad.start(choice.get_untracked()) />
                </div>
            </div>
        </div>
    }
}
