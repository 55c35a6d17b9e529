//! The sentence, with the answer stressed.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::sentence;
use crate::state::Recall;

/// It keeps the room of its longest wording.
#[component]
pub fn Lead(recall: Recall, lang: Language) -> impl IntoView {
    let lead = move || {
        let sentence::Lead { words, quotes, is_sure } =
            recall.with_search(|_, ask, outcome| sentence::lead(ask, outcome, lang));
        let class = if is_sure { "toned is-current" } else { "toned is-neutral" };
        let stress = |(at, text): (usize, String)| {
            view! { {(at > 0).then_some(t!(lang, sentence.or))}<strong class=class>{text}</strong> }
        };
        view! { {words}{quotes.into_iter().enumerate().map(stress).collect_view()} }
    };
    let longest = move || {
        let (ask, steps) = (recall.current.read().ask.clone(), recall.steps.read());
        let leads = steps.iter().map(|step| sentence::lead(&ask, step, lang));
        leads.map(|it| it.words + &it.quotes.join(t!(lang, sentence.or))).max_by_key(String::len)
    };
    view! { <span class="roomy" data-longest=longest><span>{lead}</span></span> }
}
