use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Headline;
use palimpsest_words::t;

use crate::sentence::{self, Answer};
use crate::state::Grid;

#[component]
pub fn AnswerHeadline(grid: Grid, lang: Language) -> impl IntoView {
    let answer = move || {
        let (history, point) = (grid.history.read(), grid.point.get());
        grid.store.with(|built| match built {
            Some(Ok(memory)) => {
                let Answer { lead, value, tone, end } =
                    sentence::answer(memory, &history, point, lang);
                view! { {lead}<strong class=tone>{value}</strong>{end} }.into_any()
            }
            Some(Err(_)) => t!(lang, answer.splintered).into_any(),
            None => t!(lang, answer.working, count = history.records.len()).into_any(),
        })
    };
    let reason = move || {
        let (history, retention, point) =
            (grid.history.read(), grid.retention.get(), grid.point.get());
        grid.store.with(|built| match built {
            Some(Ok(memory)) => sentence::reason(memory, &history, retention, point, lang),
            Some(Err(_)) => t!(lang, reasons.splintered).into(),
            None => String::new(),
        })
    };
    view! { <Headline detail=reason>{answer}</Headline> }
}
