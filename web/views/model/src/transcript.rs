use leptos::prelude::*;
use palimpsest_agent::Turn;
use palimpsest_text::Language;
use palimpsest_words::t;

/// A conversation as bubbles, with `quote` marked where it occurs.
#[component]
pub fn Transcript(
    turns: Vec<Turn>,
    #[prop(optional_no_strip)] quote: Option<String>,
    lang: Language,
) -> impl IntoView {
    let quote = quote.as_deref();
    let bubble = |turn: &Turn| {
        let (class, speaker) = match turn {
            Turn::User(_) => ("user", t!(lang, transcript.user)),
            Turn::Assistant(_) => ("assistant", t!(lang, transcript.assistant)),
        };
        let (before, after) = quote.and_then(|quote| turn.text().split_once(quote)).unzip();
        let marked = quote
            .filter(|_| before.is_some())
            .map(|quote| view! { <mark>{quote.to_owned()}</mark> });
        view! {
            <li class=class>
                <span class="unseen">{speaker}</span>
                {before.unwrap_or(turn.text()).to_owned()}{marked}{after.map(str::to_owned)}
            </li>
        }
    };
    view! { <ol class="chat">{turns.iter().map(bubble).collect_view()}</ol> }
}
