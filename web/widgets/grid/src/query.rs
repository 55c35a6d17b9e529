//! The query point as two dates, for asking about an exact moment.

use leptos::prelude::*;
use palimpsest_formats::calendar::start_of_day;
use palimpsest_formats::{Date, Field, format_cutoff, format_instant};
use palimpsest_text::Language;
use palimpsest_ui::{alert, live};

use crate::files::describe_cause;
use crate::sheet::Point;
use crate::state::Grid;
use crate::words;

pub fn view(grid: Grid, lang: Language) -> AnyView {
    // Kept with the point that it was raised at, so that moving the point clears it.
    let complaint = RwSignal::new(None::<(Point, String)>);
    let input = move |field: Field| {
        let shown = move || {
            let point = grid.point.get();
            if field == Field::Valid {
                format_instant(point.valid)
            } else {
                format_cutoff(point.known)
            }
        };
        let ask = move |event| {
            let point = grid.point.get_untracked();
            complaint.set(None);
            match Date::parse(field, &event_target_value(&event), None, None) {
                Ok(date) if field == Field::Valid => {
                    grid.go_to(Point { valid: date.instant, ..point })
                }
                Ok(date) => grid.go_to(Point { known: date.cutoff(), ..point }),
                Err(cause) => complaint.set(Some((point, describe_cause(&cause, lang)))),
            }
        };
        view! {
            <label class="field">
                <span class="label">{words::field(field, lang)}</span>
                <input prop:value=shown on:change=ask autocomplete="off" />
            </label>
        }
    };
    let is_provisional = move || {
        let (key, point) = (grid.key.read(), grid.point.get());
        grid.with_memory(|it| {
            it.read(&key.subject, &key.predicate, point.valid, point.known).provisional
        })
    };
    // A time of day needs the whole width, or its Z would be cut off.
    let has_times = Memo::new(move |_| {
        let history = grid.history.read();
        history.valid_edges().chain(history.known_edges()).any(|edge| edge != start_of_day(edge))
    });
    view! {
        <div class="query" class:timed=has_times>
            {[Field::Valid, Field::Known].map(input)}
            <p class="note" class:gone=move || !is_provisional()>
                {lang.pick("Provisional: nothing later has been recorded.", "잠정적인 답: 이보다 나중의 기록이 아직 없습니다.")}
            </p>
        </div>
        {live(move || complaint.get().filter(|(point, _)| *point == grid.point.get()).map(|(_, message)| alert(vec![message])))}
    }
    .into_any()
}
