//! The cells, with a stepper under the row of the one that is open.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::Stepper;
use palimpsest_schedule_view::{player, presenter, presets, saving, words};
use palimpsest_text::Language;
use palimpsest_ui::{button, fresh, note, tr};

use crate::witnesses::{Cell, REREAD, WITNESSES};
use crate::{Column, Matrix, Place, sentence};

pub fn view(matrix: Matrix, lang: Language) -> AnyView {
    let columns = matrix.columns();
    let is_wide = matrix.shows_callbacks.get();
    let heading = |column: &Column| {
        let short = ["–", "RC", "SI", "SR"][column.level as usize];
        let callback = column
            .has_callback
            .then(|| view! { <small>{lang.pick("+ callback", "+ 콜백")}</small> });
        view! {
            <th scope="col">
                <span class="long">{words::level_heading(column.level, lang)}</span>
                <span class="short" aria-hidden="true">{if column.level == Isolation::None { words::level(column.level, lang) } else { short }}</span>
                {callback}
            </th>
        }
    };
    let total = |column: &Column| view! { <td>{sentence::count(matrix, column.level)[0]}</td> };
    let rows = |is_extra: bool| {
        let shown = (0..WITNESSES.len())
            .filter(|&at| (WITNESSES[at] == REREAD) == is_extra && !(is_extra && is_wide));
        shown.map(|at| row(matrix, at, &columns, lang)).collect_view()
    };
    view! {
        <table class="matrix" data-figure="" class:six=is_wide>
            <thead><tr><th scope="col">{lang.pick("Anomaly", "이상 현상")}</th>{columns.iter().map(heading).collect_view()}</tr></thead>
            <tbody>
                {rows(false)}
                <tr class="total"><th scope="row">{lang.pick("Prevented", "막은 개수")}</th>{columns.iter().map(total).collect_view()}</tr>
                {rows(true)}
            </tbody>
        </table>
    }
    .into_any()
}

fn row(matrix: Matrix, at: usize, columns: &[Column], lang: Language) -> AnyView {
    let title = presets::named(WITNESSES[at]).title.get(lang).clone();
    let name = match WITNESSES[at] {
        "p3" | REREAD => title,
        _ => words::anomaly(matrix.witnesses.read_value()[at].code, lang),
    };
    let column = Memo::new(move |_| {
        matrix.opened.get().filter(|(row, _)| *row == at).map(|(_, column)| column)
    });
    let span = columns.len() + 1;
    let run = fresh(move || {
        let row = |level| view! { <tr class="opened"><td colspan=span.to_string()>{untrack(|| run(matrix, at, level, lang))}</td></tr> };
        column.get().map(|column| row(column.level)).into_any()
    });
    let cells = columns.iter().map(|&column| cell(matrix, at, &name, column, lang)).collect_view();
    view! { <tr><th scope="row">{name}</th>{cells}</tr>{run} }.into_any()
}

fn cell(matrix: Matrix, at: usize, name: &str, column: Column, lang: Language) -> AnyView {
    let (tone, sign, word) = match matrix.witnesses.read_value()[at].at(column.level) {
        Cell::Admitted => ("is-fault", "✗", lang.pick("admitted", "허용")),
        Cell::Masked => ("is-stale", "!", lang.pick("other faults", "다른 이상")),
        Cell::Prevented | Cell::PreventedByAbort => {
            ("is-current", "✓", lang.pick("prevented", "막음"))
        }
    };
    let is_open = move || matrix.opened.get() == Some((at, column));
    let toggle = move |_| matrix.show((!untrack(is_open)).then_some((at, column)));
    let callback = if column.has_callback {
        tr!(lang, " with a callback", " + 콜백")
    } else {
        String::new()
    };
    let label = format!("{name}, {}{callback}: {word}", words::level_heading(column.level, lang));
    view! {
        <td>
            <button type="button" class=format!("cell {tone}") aria-label=label aria-expanded=move || is_open().to_string() on:click=toggle>
                {sign}<span>{word}</span>
            </button>
        </td>
    }
    .into_any()
}

fn run(matrix: Matrix, at: usize, level: Isolation, lang: Language) -> AnyView {
    let scenario = presets::named(WITNESSES[at]);
    let story = note(scenario.story.get(lang));
    let stepper = Stepper::new(vec![scenario.into()], 0, lang);
    stepper.isolation.set(level);
    let Place { step, order } = matrix.place.get();
    saving::take_order(stepper, &order);
    stepper.go_to(step.unwrap_or(usize::MAX));
    Effect::new(move |was_drawn: Option<()>| {
        let step = (!stepper.at_end.get()).then(|| stepper.position());
        let place = Place { step, order: saving::order(stepper).unwrap_or_default() };
        if was_drawn.is_some() {
            matrix.place.set(place);
        }
    });
    view! {
        <div class="row">{story}<span class="push">{button(lang.pick("Close", "닫기"), "quiet", true, move || matrix.show(None))}</span></div>
        {presenter::stage(stepper, player(stepper, lang))}
    }
    .into_any()
}
