mod choices;
mod model;
mod refusal;
mod runs;

use choices::Choices;
use leptos::prelude::*;
use model::ModelSection;
use palimpsest_chats_view::drop_label;
use palimpsest_text::Language;
use palimpsest_ui::{DropZone, Headline};
use runs::Runs;

use crate::state::Agent;
use crate::{importing, sentence};

#[component]
pub fn AgentView(agent: Agent, lang: Language) -> impl IntoView {
    let call = move || agent.live_stream().map(|stream| stream.purpose);
    let headline = Signal::derive(move || sentence::headline(&agent.current.read(), call(), lang));
    view! {
        <DropZone label=drop_label(lang) on_drop=move |files| importing::open_files(agent, files, lang)>
            <Headline detail=move || sentence::detail(&agent.runs.read()[0], lang)>{headline}</Headline>
            <Choices agent lang />
            <Runs agent lang />
            <ModelSection agent lang />
        </DropZone>
    }
}
