use leptos::prelude::*;
use palimpsest_agent::Turn;
use palimpsest_text::Language;

/// A conversation as bubbles, with `quote` marked where it occurs.
pub fn view(turns: &[Turn], quote: Option<&str>, lang: Language) -> AnyView {
    let bubble = |turn: &Turn| {
        let (class, speaker) = match turn {
            Turn::User(_) => ("user", lang.pick("User: ", "사용자: ")),
            Turn::Assistant(_) => ("assistant", lang.pick("Assistant: ", "어시스턴트: ")),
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
    view! { <ol class="chat">{turns.iter().map(bubble).collect_view()}</ol> }.into_any()
}

/// A pad that can no longer be written on.
pub fn sealed_pad(label: String, text: &str, lang: Language) -> AnyView {
    let is_empty = text.trim().is_empty();
    let text = if is_empty { lang.pick("(empty)", "(비어 있음)") } else { text };
    view! { <div class="field"><h3>{label}</h3><p class="pad" class:empty=is_empty>{text.to_owned()}</p></div> }.into_any()
}
