mod choices;
mod figure;
mod model;
mod refusal;
mod runs;
mod talk;

use choices::{Choices, SettingsMenus};
pub use figure::AgentFigure;
use leptos::prelude::*;
use model::ModelSection;
use palimpsest_chats_view::drop_label;
use palimpsest_text::Language;
use palimpsest_ui::{DropZone, Headline};
use palimpsest_words::t;
use runs::Runs;
use talk::Talk;

use crate::state::Agent;
use crate::{importing, sentence};

#[component]
pub fn AgentView(agent: Agent, lang: Language) -> impl IntoView {
    let call = move || agent.live_stream().map(|stream| stream.purpose);
    let is_talking = Memo::new(move |_| agent.is_talking());
    let headline = Signal::derive(move || match is_talking.get() {
        true => sentence::of_talk(&agent.current.read(), call(), lang),
        false => sentence::headline(&agent.seen.read(), call(), lang),
    });
    let detail = move || match is_talking.get() {
        true => t!(lang, talk.detail).into(),
        false => sentence::detail(&agent.runs.read()[0], lang),
    };
    view! {
        <DropZone label=drop_label(lang) on_drop=move |files| importing::open_files(agent, files, lang)>
            <Headline detail>{headline}</Headline>
            <Choices agent lang />
            <Show when=move || is_talking.get() fallback=move || view! { <Runs agent lang /> }><Talk agent lang /></Show>
            // Until a talk's first sentence, they would be those of the run that it replaces.
            <Show when=move || !agent.wants_to_talk.get()><SettingsMenus agent lang /></Show>
            <ModelSection agent lang />
        </DropZone>
    }
}
