//! The query point as two dates, for asking about an exact moment.

use leptos::prelude::*;
use palimpsest_formats::Field;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, describe_cause, spelling};
use palimpsest_words::t;

use crate::history::Point;
use crate::state::Grid;

#[component]
pub fn QueryFields(grid: Grid, lang: Language) -> impl IntoView {
    // Kept with the point that it was raised at, so that moving the point clears it.
    let complaint = RwSignal::new(None::<(Point, String)>);
    let input = move |field: Field| {
        let ask = move |event| {
            let (point, input) =
                (grid.point.get_untracked(), event_target::<web_sys::HtmlInputElement>(&event));
            match point.with_typed(field, &input.value()) {
                Ok(point) => {
                    complaint.set(None);
                    grid.current.adjust(|it| it.go_to(point));
                    // The point may be where it was, and have been spelt in another way.
                    input.set_value(&grid.point.get_untracked().text(field));
                }
                Err(cause) => complaint.set(Some((point, describe_cause(&cause, lang)))),
            }
        };
        view! {
            <label class="field">
                <span class="label">{spelling::field(field, lang)}</span>
                <input prop:value=move || grid.point.get().text(field) on:change=ask autocomplete="off" />
            </label>
        }
    };
    let is_settled = move || {
        let Point { valid, known } = grid.point.get();
        grid.with_memory(|memory, it| {
            !memory.read(&it.key.subject, &it.key.predicate, valid, known).provisional
        })
    };
    let alert = move || {
        let (_, message) = complaint.get().filter(|(point, _)| *point == grid.point.get())?;
        Some(view! { <Alert messages=vec![message] /> })
    };
    view! {
        // A time of day needs the whole width, or its Z would be cut off.
        <div class="query" class:timed=move || grid.history.read().has_times()>
            {[Field::Valid, Field::Known].map(input)}
            <p class="note" class:gone=is_settled>{t!(lang, query.provisional)}</p>
        </div>
        {alert}
    }
}
