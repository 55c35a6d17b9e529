use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use palimpsest_words::t;

use crate::sentence::{self, Answer, QUOTED};
use crate::state::Grid;

/// Each name in it is cut to `width` letters. It keeps the room of its longest wording.
#[component]
pub fn AnswerSentence(grid: Grid, width: usize, lang: Language) -> impl IntoView {
    let answer = move || {
        let (history, point) = (grid.history.read(), grid.point.get());
        grid.store.with(|built| match built {
            Some(Ok(store)) => {
                let Answer { lead, value, tone, end } =
                    sentence::answer(&store.memory, &history, point, width, lang);
                view! { {lead}<strong class=tone>{value}</strong>{end} }.into_any()
            }
            Some(Err(_)) => t!(lang, answer.splintered).into_any(),
            None => t!(lang, answer.working, count = history.records.len()).into_any(),
        })
    };
    let longest = move || sentence::longest_answer(&grid.history.read(), width, lang);
    view! { <span class="roomy" data-longest=longest><span>{answer}</span></span> }
}

#[component]
pub fn AnswerHeadline(grid: Grid, lang: Language) -> impl IntoView {
    let reason = move || {
        let (history, retention, point) =
            (grid.history.read(), grid.retention.get(), grid.point.get());
        grid.store.with(|built| match built {
            Some(Ok(store)) => sentence::reason(store, &history, retention, point, lang),
            Some(Err(_)) => t!(lang, reasons.splintered).into(),
            None => String::new(),
        })
    };
    view! { <Headline detail=reason><AnswerSentence grid width=QUOTED lang /></Headline> }
}
