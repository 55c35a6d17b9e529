//! What the store really holds for the key: its rows and its audit rows.

use leptos::prelude::*;
use palimpsest_formats::{Field, format_instant};
use palimpsest_memory::{AuditRow, Instant, Period, Row, Write};
use palimpsest_text::Language;
use palimpsest_ui::{data_table, live, tr};

use crate::state::Grid;
use crate::words;

/// The latest rows are shown. The figure and the saved file have them all.
const SHOWN: usize = 100;
const SOURCES_SHOWN: usize = 6;

pub fn view(grid: Grid, lang: Language) -> AnyView {
    let rows = move || {
        let key = grid.key.read();
        let header = lang.pick(
            ["State", "Value", "Valid time", "System time", "Confidence", "Provenance"],
            ["상태", "값", "유효 시간", "시스템 시간", "신뢰도", "출처"],
        );
        grid.with_memory(|memory| {
            let rows = memory.rows(&key.subject, &key.predicate);
            section(lang.pick("Rows", "행"), &header, &rows, |row| row_cells(row, lang), lang)
        })
    };
    let audits = move || {
        let key = grid.key.read();
        let header = lang.pick(
            [
                "Decided on",
                "Winner",
                "Loser",
                "Valid time at stake",
                words::field(Field::Strategy, lang),
                "Provenance",
            ],
            [
                "결정일",
                "이긴 값",
                "진 값",
                "다툰 유효 시간",
                words::field(Field::Strategy, lang),
                "출처",
            ],
        );
        grid.with_memory(|memory| {
            let audits = memory.audit_rows(&key.subject, &key.predicate);
            section(
                lang.pick("Audit rows", "감사 행"),
                &header,
                &audits,
                |audit| audit_cells(audit, lang),
                lang,
            )
        })
    };
    view! { <details class="stored">{live(rows)}</details><details class="stored">{live(audits)}</details> }
        .into_any()
}

fn section<T: Copy>(
    name: &str,
    header: &[&str],
    all: &[T],
    cells: impl Fn(T) -> Vec<AnyView>,
    lang: Language,
) -> AnyView {
    let count = all.len();
    let rows = all[count.saturating_sub(SHOWN)..].iter().map(|&item| ("", cells(item))).collect();
    let note = match count {
        0 => Some(tr!(lang, "There are none.", "하나도 없습니다.")),
        1..=SHOWN => None,
        _ => Some(tr!(lang, "The latest {SHOWN} are shown.", "최근 {SHOWN}개만 보여 줍니다.")),
    };
    view! {
        <summary>{format!("{name} ({count})")}</summary>
        {(count > 0).then(|| data_table(name, header.iter().map(ToString::to_string).collect(), rows))}
        <p class="note">{note}</p>
    }
    .into_any()
}

fn row_cells(row: Row, lang: Language) -> Vec<AnyView> {
    let (tone, state) = match row.until() {
        None => ("chip is-current", lang.pick("current", "현재")),
        Some(_) => ("chip is-stale", lang.pick("closed", "닫힘")),
    };
    let texts = [
        words::value(row.object(), lang),
        span(row.valid()),
        span(row.known()),
        row.confidence().to_string(),
        provenance(row.support()),
    ];
    std::iter::once(view! { <span class=tone>{state}</span> }.into_any())
        .chain(texts.map(IntoAny::into_any))
        .collect()
}

fn audit_cells(audit: AuditRow, lang: Language) -> Vec<AnyView> {
    let decided =
        view! { <span class="chip is-audit">{format_instant(audit.stamp().instant)}</span> };
    let texts = [
        words::value(audit.winner().and_then(|write| write.object), lang),
        words::value(audit.loser().and_then(|write| write.object), lang),
        span(audit.valid()),
        audit.strategy().operators().map(|operator| words::strategy(operator, lang)).collect(),
        provenance(audit.support()),
    ];
    std::iter::once(decided.into_any()).chain(texts.map(IntoAny::into_any)).collect()
}

fn span(period: Period) -> String {
    let end =
        if period.to == Instant::FOREVER { "∞".to_owned() } else { format_instant(period.to) };
    format!("{} → {end}", format_instant(period.from))
}

/// A sum of sources. A record without one goes by its number.
fn provenance<'a>(writes: impl Iterator<Item = Write<'a>>) -> String {
    let name =
        |write: Write| write.source.map_or(format!("#{}", write.stamp.sequence + 1), str::to_owned);
    let mut names: Vec<String> = writes.take(SOURCES_SHOWN + 1).map(name).collect();
    if names.len() > SOURCES_SHOWN {
        names[SOURCES_SHOWN] = "…".to_owned();
    }
    names.join(" + ")
}
