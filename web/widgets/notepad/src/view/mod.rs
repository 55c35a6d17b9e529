mod editor;
mod figure;
mod picker;
mod questions;
mod reading;
mod replay;
mod rival;
mod typing;

use editor::Editor;
pub use figure::NotepadFigure;
use leptos::prelude::*;
use palimpsest_agent::{Game, Stage};
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Headline};
use picker::Picker;
use questions::Answering;
use reading::Reading;
use replay::Replay;
use rival::Rival;

use crate::sentence::headline;
use crate::state::Notepad;

#[component]
pub fn NotepadView(notepad: Notepad, lang: Language) -> impl IntoView {
    let is_editing = notepad.current.part(|it| it.is_editing);
    let body = move || match is_editing.get() {
        true => view! { <Editor notepad lang /> }.into_any(),
        false => view! { <Playing notepad lang /> }.into_any(),
    };
    let failure = move || notepad.failure.get().map(|why| view! { <Alert messages=vec![why] /> });
    view! { <div class="stack">{body}{failure}</div> }
}

#[component]
fn Playing(notepad: Notepad, lang: Language) -> impl IntoView {
    let told = Memo::new(move |_| headline(&notepad.game.read(), lang));
    let on_show = after_reading(notepad);
    let stage = move || match on_show.get() {
        None => view! { <Reading notepad lang /> }.into_any(),
        Some(game) if game.stage() == Stage::Answering => {
            view! { <Answering notepad game lang /> }.into_any()
        }
        Some(game) => view! { <Replay notepad game lang /> }.into_any(),
    };
    let questions = move || notepad.game.read().story().questions.len().to_string();
    view! {
        <Headline hint=move || told.read().1>{move || told.get().0}</Headline>
        <div class="stage" style:--questions=questions>{stage}</div>
        <Picker notepad lang />
        <Rival notepad lang />
    }
}

/// The game, once every conversation has been read. Turning a page must not rebuild the pad: that
/// would drop the focus and any composition. Nor may a mark rebuild the replay, which has its button.
fn after_reading(notepad: Notepad) -> Memo<Option<Game>> {
    Memo::new(move |_| {
        Some(notepad.game.get().unmarked())
            .filter(|game| !matches!(game.stage(), Stage::Reading(_)))
    })
}
