//! The notes that have answered the question, against the date that chooses among them.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{Chip, FigureLayout};
use palimpsest_words::t;

use super::lead::Lead;
use super::timeline::Timeline;
use crate::state::Recall;
use crate::thread::{Entry, Thread};

#[component]
pub fn RecallFigure(recall: Recall, lang: Language) -> impl IntoView {
    let sentence = move || view! { <Lead recall lang /> };
    let control =
        move || view! { <Timeline recall lang /><p class="note help">{t!(lang, thread.help)}</p> };
    let entry = |Entry { date, text, tone, role }| {
        view! {
            <li class=tone>
                <p class="note">{date}</p>
                <p class="text">{shorten(&text, 240)}</p>
                <Chip tone text=role />
            </li>
        }
    };
    let thread = move || {
        recall.with_search(|store, ask, now| {
            let Thread { entries, left_out } = Thread::new(store, ask, now, &recall.steps.read(), lang);
            let more = (left_out > 0).then(|| t!(lang, thread.more, more = left_out));
            view! {
                <p class="asked"><b>{t!(lang, thread.question, query = shorten(&ask.query, 200))}</b><span class="note">{more}</span></p>
                <ol>{entries.into_iter().map(entry).collect_view()}</ol>
            }
        })
    };
    view! { <FigureLayout sentence control><div class="thread" data-figure="">{thread}</div></FigureLayout> }
}
