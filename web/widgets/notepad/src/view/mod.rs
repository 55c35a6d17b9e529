mod picker;
mod questions;
mod reading;
mod replay;
mod rival;
mod typing;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use palimpsest_agent::Stage;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use picker::Picker;
use questions::Questions;
use reading::Reading;
use replay::Replay;
use rival::Rival;

use crate::sentence::headline;
use crate::state::Notepad;

#[component]
pub fn NotepadView(notepad: Notepad, lang: Language) -> impl IntoView {
    let told = Memo::new(move |_| headline(&notepad.game.read(), lang));
    // Turning a page must not rebuild the pad: that would drop the focus and any composition.
    // Nor may a mark rebuild the replay, which has the button that was pressed.
    let on_show = Memo::new(move |_| {
        Some(notepad.game.get().unmarked())
            .filter(|game| !matches!(game.stage(), Stage::Reading(_)))
    });
    let stage = move || match on_show.get() {
        None => EitherOf3::A(view! { <Reading notepad lang /> }),
        Some(game) if game.stage() == Stage::Answering => {
            EitherOf3::B(view! { <Questions notepad game lang /> })
        }
        Some(game) => EitherOf3::C(view! { <Replay notepad game lang /> }),
    };
    view! {
        <div class="stack">
            <Headline hint=move || told.read().1>{move || told.get().0}</Headline>
            {stage}
            <Picker notepad lang />
            <Rival notepad lang />
        </div>
    }
}
