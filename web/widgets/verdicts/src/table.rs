use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{live, section};

use super::report::{ANOMALIES, REPORT, Row};
use super::{Verdicts, words};

pub fn view(widget: Verdicts, lang: Language) -> AnyView {
    let heading = |column: usize| view! { <th scope="col">{ANOMALIES[column]}<small>{words::anomaly(column, lang)}</small></th> };
    let rows = REPORT
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| widget.method.get().is_none_or(|method| row.method == method));
    let legend = words::MARKS.map(|mark| words::mark(mark, lang)).map(
        |(tone, sign, word)| view! { <li><b class=format!("mark {tone}")>{sign}</b>" "{word}</li> },
    );
    view! {
        <div class="stack tight" data-figure="">
            <ul class="legend"><li>{lang.pick("Each cell is claimed / observed:", "칸마다 주장 / 관찰:")}</li>{legend}</ul>
            <table class="claims">
                <thead><tr><th scope="col">{lang.pick("System", "시스템")}</th>{[0, 1, 2].map(heading)}</tr></thead>
                <tbody>{rows.map(|(at, row)| line(widget, at, row, lang)).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

fn line(widget: Verdicts, at: usize, row: &'static Row, lang: Language) -> AnyView {
    let cell = |column: usize| {
        let is_open = move || widget.opened.get() == Some((at, column));
        let [claimed, observed] = [row.cells[column].claimed, row.cells[column].observed]
            .map(|mark| words::mark(mark, lang));
        let mark = |(tone, sign, _): (&str, &'static str, &str)| view! { <b class=format!("mark {tone}")>{sign}</b> };
        let label = format!(
            "{}, {}, {}: {} / {}",
            row.system,
            words::method(row.method, lang).0,
            ANOMALIES[column],
            claimed.2,
            observed.2
        );
        view! {
            <td>
                <button type="button" aria-label=label aria-expanded=move || is_open().to_string() on:click=move |_| widget.opened.set((!untrack(is_open)).then_some((at, column)))>
                    {mark(claimed)}" / "{mark(observed)}
                </button>
            </td>
        }
    };
    let opened = move || {
        widget
            .opened
            .get()
            .filter(|(row, _)| *row == at)
            .map(|(_, column)| details(row, column, lang))
    };
    view! { <tr><th scope="row">{&*row.system}<small>{words::method(row.method, lang).0}</small></th>{[0, 1, 2].map(cell)}</tr>{live(opened)} }.into_any()
}

fn details(row: &Row, column: usize, lang: Language) -> AnyView {
    let paragraph = |text: &str| view! { <p>{text.to_owned()}</p> }.into_any();
    let grounds = row.cells[column].grounds.as_ref().map_or(
        lang.pick("The table gives none for this cell.", "표에 이 칸의 근거는 없습니다."),
        |grounds| grounds.get(lang),
    );
    let caveats = REPORT
        .caveats
        .iter()
        .filter(|caveat| caveat.bears_on(row, column))
        .map(|caveat| view! { <li>{caveat.text.get(lang).clone()}</li> });
    let parts = [
        section(
            lang.pick("The paper’s grounds", "논문의 근거"),
            vec![paragraph(grounds), paragraph(words::method(row.method, lang).1)],
        ),
        section(
            lang.pick("Caveats", "주의할 점"),
            vec![view! { <ul class="caveats">{caveats.collect_view()}</ul> }.into_any()],
        ),
    ];
    view! { <tr class="opened"><td colspan="4"><div class="panel">{parts}</div></td></tr> }
        .into_any()
}
