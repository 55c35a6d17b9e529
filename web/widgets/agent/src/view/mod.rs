mod choices;
mod model;
mod refusal;
mod runs;

use choices::Choices;
use leptos::prelude::*;
use model::ModelSection;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use runs::Runs;

use crate::sentence;
use crate::state::Agent;

#[component]
pub fn AgentView(agent: Agent, lang: Language) -> impl IntoView {
    let call = move || agent.live_stream().map(|stream| stream.purpose);
    let headline = Signal::derive(move || sentence::headline(&agent.current.read(), call(), lang));
    view! {
        <div class="stack">
            <Headline detail=move || sentence::detail(&agent.runs.read()[0], lang)>{headline}</Headline>
            <Choices agent lang />
            <Runs agent lang />
            <ModelSection agent lang />
        </div>
    }
}
