//! The cells, with the run of the one that is open under its row.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::{ScheduleView, Stage, words};
use palimpsest_text::Language;
use palimpsest_ui::{Button, Keyed};
use palimpsest_words::t;

use crate::scenario::{Cell, Column, columns};
use crate::state::Matrix;
use crate::witnesses::{Finding, PUBLISHED, ROWS, WITNESSES, prevented};

#[component]
pub fn Table(matrix: Matrix, is_figure: bool, lang: Language) -> impl IntoView {
    view! {
        <Keyed
            by=move || matrix.shows_callbacks.get()
            children=move |is_wide| view! { <Cells matrix is_wide is_figure lang /> }
        />
    }
}

/// One that `is_wide` is the paper's, with a column for each callback.
#[component]
fn Cells(matrix: Matrix, is_wide: bool, is_figure: bool, lang: Language) -> impl IntoView {
    let columns = columns(is_wide);
    let heading = |&Column { level, has_callback }: &Column| {
        view! {
            <th scope="col" class:chosen=move || matrix.level.get() == Some(level)>
                <span class="long">{words::level_heading(level, lang)}</span>
                <span class="short" aria-hidden="true">{t!(lang, table.short_levels)[level as usize]}</span>
                {has_callback.then(|| view! { <small>{t!(lang, table.callback)}</small> })}
            </th>
        }
    };
    let headings = || {
        view! { <th scope="col">{t!(lang, table.anomaly)}</th>{columns.iter().map(heading).collect_view()} }
    };
    let total = |&Column { level, .. }: &Column| {
        view! { <td class:chosen=move || matrix.level.get() == Some(level)>{prevented(level)}</td> }
    };
    let rows = move |rows: Range<usize>| {
        rows.map(|row| view! { <Row matrix row is_wide is_figure lang /> }).collect_view()
    };
    // Where the rows beside the paper's are left out, opening one brings them in, and they stay.
    let has_all_rows = Memo::new(move |had: Option<&bool>| {
        let is_asked_for = matrix.open.get().is_some_and(|cell| cell.row >= PUBLISHED);
        is_asked_for || had.copied().unwrap_or(!is_wide && !is_figure)
    });
    view! {
        <table class="matrix" data-figure="" class:six=is_wide>
            <thead>
                <tr>{headings()}</tr>
                {is_figure.then(|| view! { <tr class="again" aria-hidden="true">{headings()}</tr> })}
            </thead>
            <tbody>
                {rows(0..PUBLISHED)}
                <tr class="total"><th scope="row">{t!(lang, table.total)}</th>{columns.iter().map(total).collect_view()}</tr>
                {move || has_all_rows.get().then(|| rows(PUBLISHED..ROWS.len()))}
            </tbody>
        </table>
        <Legend is_wide lang />
    }
}

/// What the signs and the short headings stand for, where there is no room to spell them out.
#[component]
fn Legend(is_wide: bool, lang: Language) -> impl IntoView {
    let findings = [Finding::Prevented, Finding::Admitted, Finding::Masked].map(|finding| {
        let (tone, sign, result) = look(finding, lang);
        view! { <li class=tone><b class="toned">{sign}</b>" "{result}</li> }
    });
    let short = |sign: &'static str, long: &'static str| view! { <li class="shortened"><b>{sign}</b>" "{long}</li> };
    let levels = Isolation::REAL.map(|level| {
        short(t!(lang, table.short_levels)[level as usize], words::level(level, lang))
    });
    view! {
        <ul class="legend" class:six=is_wide data-figure="" aria-hidden="true">
            {findings}
            {levels}
            {is_wide.then(|| short("+cb", t!(lang, table.with_callback)))}
        </ul>
    }
}

/// A tone, a sign and a word.
fn look(finding: Finding, lang: Language) -> (&'static str, &'static str, &'static str) {
    match finding {
        Finding::Admitted => ("is-fault", "✗", t!(lang, table.admitted)),
        Finding::Masked => ("is-stale", "!", t!(lang, table.masked)),
        Finding::Prevented | Finding::PreventedByAbort => {
            ("is-current", "✓", t!(lang, table.prevented))
        }
    }
}

#[component]
fn Row(
    matrix: Matrix,
    row: usize,
    is_wide: bool,
    is_figure: bool,
    lang: Language,
) -> impl IntoView {
    let Matrix { current, playing, open, .. } = matrix;
    let columns = columns(is_wide);
    let (witness, span) = (&WITNESSES[row], columns.len() + 1);
    let level = move || words::level_heading(playing.rewound.read().isolation, lang);
    let cell = |column| view! { <CellButton matrix cell={Cell { row, column }} lang /> };
    view! {
        <tr><th scope="row">{witness.name(lang)}</th>{columns.into_iter().map(cell).collect_view()}</tr>
        <Show when=move || !is_figure && open.get().is_some_and(|cell| cell.row == row)>
            <tr class="opened">
                <td colspan=span>
                    <Stage playing>
                        <div class="setting">
                            <div class="row choices">
                                <strong>{witness.name(lang)}" · "{level}</strong>
                                <span class="push" data-no-figure="">
                                    <Button label=t!(lang, controls.close) class="quiet" on_press=move || current.edit(|it| it.close()) />
                                </span>
                            </div>
                            <p class="story">{witness.story.story.get(lang).clone()}</p>
                        </div>
                        <ScheduleView playing lang />
                    </Stage>
                </td>
            </tr>
        </Show>
    }
}

#[component]
fn CellButton(matrix: Matrix, cell: Cell, lang: Language) -> impl IntoView {
    let (witness, column) = (&WITNESSES[cell.row], cell.column);
    let (tone, sign, result) = look(witness.at(column.level), lang);
    let (name, level) = (witness.name(lang), words::level_heading(column.level, lang));
    let label = match column.has_callback {
        true => t!(lang, table.cell_with_callback, name, level, result),
        false => t!(lang, table.cell, name, level, result),
    };
    let is_open = move || (matrix.open.get() == Some(cell)).to_string();
    let toggle = move |_| matrix.current.edit(|it| it.toggle(cell, lang));
    view! {
        <td class:chosen=move || matrix.level.get() == Some(column.level)>
            <button type="button" class=format!("cell {tone}") data-sign=sign aria-label=label aria-expanded=is_open on:click=toggle>
                {sign}<span>{result}</span>
            </button>
        </td>
    }
}
