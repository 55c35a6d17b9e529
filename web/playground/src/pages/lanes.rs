//! A schedule as a question: what each session sends, and nothing of what comes of it.

use leptos::prelude::*;
use palimpsest_schedule::Notation;
use palimpsest_schedule_view::{Badge, words};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::class::Played;

#[component]
pub fn Lanes(played: Played, lang: Language) -> impl IntoView {
    let played = &played;
    let sessions = played.script.sessions();
    let is_crowded = sessions.len() > 2 && played.script.notation() != Notation::Textbook;
    let heads = sessions.iter().map(|&session| {
        view! { <th scope="col" class=words::colour(session)><Badge session />" "{played.agent(session)}</th> }
    });
    let rows = played.script.steps().iter().map(|step| {
        let cell = |&session| {
            let sent = (session == step.session).then(|| {
                let (remark, text) = played.step(step);
                let badge = is_crowded.then(|| view! { <Badge session /> });
                view! { <div class=words::colour(session)>{badge}<b>{remark}</b><code>{text}</code></div> }
            });
            view! { <td>{sent}</td> }
        };
        view! { <tr>{sessions.iter().map(cell).collect_view()}</tr> }
    });
    view! {
        <table class="lanes" class:crowded=is_crowded aria-label=t!(lang, lanes.steps)>
            <thead><tr>{heads.collect_view()}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
}
