//! Starting again, starting another story, or writing one.

use leptos::prelude::*;
use palimpsest_agent::{Story, stories};
use palimpsest_text::Language;
use palimpsest_ui::{Button, Reset, UndoRedo};
use palimpsest_words::t;

use crate::scenario::Choice;
use crate::state::Notepad;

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
    let Notepad { current, left_story, .. } = notepad;
    let write = Signal::derive(move || {
        let has_own = current.read().own_story().is_some() || left_story.read().is_some();
        String::from(if has_own { t!(lang, picker.write_on) } else { t!(lang, picker.write) })
    });
    view! {
        <div class="row wide ruled" part="controls">
            <label class="field" part="examples">
                <span class="label">{t!(lang, picker.story)}</span>
                <select on:change=choose>{stories(lang).into_iter().enumerate().map(option).collect_view()}{unlisted}</select>
            </label>
            <div class="row">
                <span part="examples"><Button label=t!(lang, picker.invent) on_press=move || notepad.invent() /></span>
                <Button label=write on_press=move || notepad.open_editor() />
            </div>
            <div class="row push history">
                <UndoRedo current />
                <Button label=t!(lang, picker.restart) class="quiet" on_press=move || notepad.restart() />
                <Reset current />
            </div>
        </div>
    }
}
