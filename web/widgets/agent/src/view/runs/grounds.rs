//! What a model was shown to answer from, and what recall is unsure of.

use leptos::prelude::*;
use palimpsest_model_view::embedder::EmbedderPanel;
use palimpsest_policies::Asked;
use palimpsest_text::{Language, has_hangul};
use palimpsest_ui::{Button, Note};
use palimpsest_words::t;

use crate::running;
use crate::state::Agent;

pub fn grounds(asked: &Asked, lang: Language) -> impl IntoView + use<> {
    let Asked { evidence, replaced, rival, reply, .. } = asked;
    let notes = [
        (!evidence.is_empty()).then(|| match reply {
            Some(_) => t!(lang, questions.evidence, evidence),
            None => t!(lang, questions.found, evidence),
        }),
        (!replaced.is_empty() && replaced != rival).then(|| t!(lang, questions.replaced, replaced)),
        (!rival.is_empty()).then(|| t!(lang, questions.rival, rival)),
    ];
    notes.into_iter().flatten().map(|text| view! { <Note text /> }).collect_view()
}

/// Offers the embedding model while an answer is in doubt, and then to ask again with it.
#[component]
pub fn SecondOpinion(agent: Agent, lang: Language) -> impl IntoView {
    // MiniLM knows no Korean.
    let is_open = |asked: &Asked| !asked.rival.is_empty() && !has_hangul(&asked.question);
    let has_doubt =
        agent.current.part(move |it| it.runs.iter().flat_map(|run| &run.questions).any(is_open));
    let ask_again = move || {
        agent.current.edit(|scenario| scenario.reopen(is_open));
        running::go_on_if_ready(agent);
    };
    view! {
        <Show when=move || has_doubt.get()>
            <div part="controls">
                <EmbedderPanel embedder=agent.embedder lang>
                    <div class="row"><Button label=t!(lang, questions.ask_again) on_press=ask_again /></div>
                </EmbedderPanel>
            </div>
        </Show>
    }
}
