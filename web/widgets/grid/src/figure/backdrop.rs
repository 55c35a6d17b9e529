//! Axes, rectangles and audit marks.

use std::collections::HashSet;

use leptos::prelude::*;
use palimpsest_memory::{Memory, Period, Row};
use palimpsest_text::Language;

use super::{Area, BOTTOM, LEFT, Plane, TOP};
use crate::sheet::Key;
use crate::words;

/// A smaller rectangle has no room for a border, and is merged into one shape with its like.
const SMALLEST: f64 = 4.0;
const LINE: f64 = 19.0;
const LETTER_WIDTH: f64 = 7.4;

pub fn view(plane: &Plane, memory: &Memory, key: &Key, lang: Language) -> AnyView {
    let rows = memory.rows(&key.subject, &key.predicate);
    let areas = rows
        .into_iter()
        .map(|row| (row, plane.area_of(row)))
        .filter(|(row, _)| !row.known().is_empty());
    let (large, small): (Vec<_>, Vec<_>) =
        areas.partition(|(_, area)| area.width.min(area.height) >= SMALLEST);
    let slivers = TONES.map(|wanted| {
        let areas = small.iter().filter(|(row, _)| tone(*row) == wanted).map(|(_, area)| *area);
        view! { <path class=format!("slivers {wanted}") d=merged(areas, 1.0) /> }
    });
    let audits = memory.audit_rows(&key.subject, &key.predicate);
    let marks = audits.iter().map(|audit| {
        let decided = audit.stamp().instant;
        let line = plane.area(audit.valid(), Period { from: decided, to: decided });
        Area { y: line.y - 1.5, ..line }
    });
    // Marks by the hundred would hide the rows that they are about.
    let marks = (audits.len() <= 60).then(|| merged(marks, 3.0));
    // The values of a many-valued key lie over one another, so each has a line of its own.
    let is_many_valued = memory.declaration(&key.predicate).many_valued;
    let mut values = Vec::new();
    let rectangles = large.into_iter().map(|(row, area)| {
        let line = values.iter().position(|&value| value == row.object()).unwrap_or(values.len());
        values.extend((is_many_valued && line == values.len()).then_some(row.object()));
        rectangle(row, area, line, lang)
    });
    let rectangles = rectangles.collect_view();
    view! {
        <svg class:many=is_many_valued width=plane.width height=plane.height aria-hidden="true">
            <pattern id="retracted" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
                <path d="M1 0v7" />
            </pattern>
            {axes(plane, lang)}
            {slivers}
            {rectangles}
            <path class="audits" d=marks />
        </svg>
    }
    .into_any()
}

const TONES: [&str; 3] = ["is-current", "is-stale", "is-neutral"];

fn tone(row: Row) -> &'static str {
    match (row.object(), row.until()) {
        (Some(_), None) => TONES[0],
        (Some(_), Some(_)) => TONES[1],
        (None, _) => TONES[2],
    }
}

/// One path, in whole pixels, so that ten thousand rows come to a few hundred shapes.
fn merged(areas: impl Iterator<Item = Area>, thinnest: f64) -> String {
    let mut seen = HashSet::new();
    let whole = areas.map(|a| [a.x, a.y, a.width.max(1.0), a.height.max(thinnest)].map(f64::round));
    let distinct = whole.filter(|numbers| seen.insert(numbers.map(|number| number as i32)));
    distinct.map(|[x, y, width, height]| Area { x, y, width, height }.outline()).collect()
}

/// Its label is on the given `line`, counting up from its foot and starting again when out of room.
fn rectangle(row: Row, area: Area, line: usize, lang: Language) -> AnyView {
    let value = words::value(row.object(), lang);
    let letters = ((area.width - 12.0) / LETTER_WIDTH) as usize;
    let label = (letters >= 3 && area.height >= 18.0).then(|| words::shorten(&value, letters));
    let lift = (line % ((area.height - 10.0) / LINE).max(1.0) as usize) as f64 * LINE;
    let title = format!("{value}, {}", words::period(row.valid(), lang));
    view! {
        <g class=format!("version {}", tone(row))>
            <title>{title}</title>
            <rect x=area.x + 1.0 y=area.y + 1.0 width=area.width - 2.0 height=area.height - 2.0 rx="3" />
            <text x=area.x + 8.0 y=area.y + (area.height / 2.0 + 4.5).max(area.height - 10.0) - lift>{label}</text>
        </g>
    }
    .into_any()
}

fn axes(plane: &Plane, lang: Language) -> AnyView {
    let (right, floor) = (plane.width - 2.0, plane.height - BOTTOM);
    let (across, up) = (plane.valid.ticks(64.0, lang), plane.known.ticks(36.0, lang));
    let named =
        |name: &str, ticks: &[(f64, String)]| match ticks.iter().any(|(_, it)| it.contains(':')) {
            true => name.replacen(':', " (UTC):", 1),
            false => name.to_owned(),
        };
    let known =
        named(lang.pick("↑ System time: when it was known", "↑ 시스템 시간: 언제 알았나"), &up);
    let valid =
        named(lang.pick("Valid time: when it was true →", "유효 시간: 언제 참이었나 →"), &across);
    let columns = across.iter().map(|(x, _)| format!("M{x} {TOP}V{}", floor + 4.0));
    let rules: String =
        columns.chain(up.iter().map(|(y, _)| format!("M{} {y}H{right}", LEFT - 4.0))).collect();
    let text = |x: f64, y: f64, class: &'static str, text: String| view! { <text x=x y=y class=class>{text}</text> };
    let fits = |(x, _): &(f64, String)| *x < right - 16.0;
    let labels = (across
        .into_iter()
        .filter(fits)
        .map(|(x, label)| text(x, floor + 17.0, "middle", label)))
    .chain(up.into_iter().map(|(y, label)| text(LEFT - 7.0, y + 4.0, "end", label)))
    .chain([text(0.0, 12.0, "name", known), text(right, plane.height - 6.0, "name end", valid)]);
    view! {
        <path class="rules" d=rules />
        <path class="axes" d=format!("M{LEFT} {TOP}V{floor}H{right}") />
        {labels.collect_view()}
    }
    .into_any()
}

pub fn legend(lang: Language) -> AnyView {
    let entries = [
        ("is-current", lang.pick("believed now", "지금 믿는 행")),
        ("is-stale", lang.pick("believed once", "한때 믿었던 행")),
        ("is-neutral", lang.pick("retracted", "철회")),
        ("is-audit", lang.pick("audit row", "감사 행")),
    ];
    view! { <ul class="legend">{entries.map(|(tone, text)| view! { <li class=tone><i></i>{text}</li> })}</ul> }.into_any()
}
