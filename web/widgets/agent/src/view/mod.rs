mod choices;
mod model;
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
    let call = Memo::new(move |_| agent.live_stream().map(|stream| stream.purpose));
    view! {
        <div class="stack">
            <Headline detail=move || sentence::detail(&agent.runs.read()[0], lang)>
                {move || sentence::headline(&agent.current.read(), call.get(), lang)}
            </Headline>
            <Choices agent lang />
            <Runs agent lang />
            <ModelSection agent lang />
        </div>
    }
}
