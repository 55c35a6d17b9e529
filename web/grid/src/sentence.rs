//! The answer at the query point, and the reason for it, in words.

use leptos::prelude::*;
use palimpsest_formats::Record;
use palimpsest_memory::{End, Instant, Memory, Retention, Row};
use palimpsest_ui::{Lang, headline, tr};

use crate::sheet::{History, Key, Point};
use crate::state::Grid;
use crate::words::{date, long_date, shorten, topic};

/// Enough for a name or a short phrase. The tables have the whole text.
const QUOTED: usize = 60;

pub fn view(grid: Grid, lang: Lang) -> AnyView {
    let sentence = move || answer(&grid.memory.read(), &grid.key.read(), grid.point.get(), lang);
    let reason = move || {
        let (memory, history, point) = (grid.memory.read(), grid.history.read(), grid.point.get());
        match memory
            .read(&history.key.subject, &history.key.predicate, point.valid, point.known)
            .row
        {
            Some(row) => why_found(&memory, &history.key, row, point, lang),
            None => why_missing(&history, grid.retention.get(), point, lang),
        }
    };
    headline(sentence, reason)
}

fn answer(memory: &Memory, key: &Key, point: Point, lang: Lang) -> AnyView {
    let row = memory.read(&key.subject, &key.predicate, point.valid, point.known).row;
    let (valid, known) = (long_date(point.valid, lang), long_date(point.known, lang));
    let (subject, predicate) = (shorten(&key.subject, QUOTED), shorten(&key.predicate, QUOTED));
    let asked = topic(&predicate);
    let lead = tr!(
        lang,
        "As known on {known}, {subject}’s {predicate} on {valid} was ",
        "{known}에 알던 바로는, {valid} {subject}의 {asked} ",
    );
    let (tone, value, end) = match row.and_then(|row| Some((row.object()?, row.until()))) {
        Some((object, None)) => {
            ("toned is-current", shorten(object, QUOTED), lang.pick(".", "입니다."))
        }
        Some((object, Some(_))) => {
            ("toned is-stale", shorten(object, QUOTED), lang.pick(".", "입니다."))
        }
        None => ("", tr!(lang, "not on record", "기록에 없습니다"), "."),
    };
    view! { {lead}<strong class=tone>{value}</strong>{end} }.into_any()
}

fn why_found(memory: &Memory, key: &Key, row: Row, point: Point, lang: Lang) -> String {
    let Some(write) = row.support().next() else { return String::new() };
    let recorded = date(write.stamp.instant, lang);
    let latest = memory.read(&key.subject, &key.predicate, point.valid, Instant::FOREVER).object();
    match latest.map(|latest| shorten(latest, QUOTED)) {
        _ if row.object().is_none() => {
            tr!(
                lang,
                "A record of {recorded} retracted that day.",
                "{recorded}의 기록이 그날의 값을 철회했습니다."
            )
        }
        Some(latest_text) if latest != row.object() => tr!(
            lang,
            "The store now says “{latest_text}” for that day, but it remembers what it used to believe.",
            "지금 물으면 그날의 답은 “{latest_text}”입니다. 그래도 저장소는 예전에 믿었던 것을 기억합니다.",
        ),
        None => tr!(
            lang,
            "The store now has no value for that day, but it remembers what it used to believe.",
            "지금 물으면 그날의 값은 없습니다. 그래도 저장소는 예전에 믿었던 것을 기억합니다.",
        ),
        _ if !write.valid.contains(point.valid) => tr!(
            lang,
            "The correction of {recorded} says that the earlier record was wrong all along, so it covers this day too.",
            "{recorded}의 정정은 이전 기록이 처음부터 틀렸다는 뜻이므로, 이날의 답도 함께 바뀝니다.",
        ),
        _ if row.since() != write.stamp => {
            let changed = date(row.since().instant, lang);
            tr!(
                lang,
                "The record of {changed} was about other days, so this part of the past still stands.",
                "{changed}의 기록은 다른 날들에 관한 것이어서, 이 부분의 과거는 그대로 남았습니다.",
            )
        }
        _ => tr!(
            lang,
            "It was recorded on {recorded}, and is still the answer for that day.",
            "{recorded}에 기록되었고, 지금 물어도 그날의 답은 같습니다.",
        ),
    }
}

fn why_missing(history: &History, retention: Retention, point: Point, lang: Lang) -> String {
    let covers = |record: &&Record| {
        let ends_later = !matches!(record.claim.valid_to, End::At(end) if end <= point.valid);
        record.recorded_at <= point.known && record.claim.valid_from <= point.valid && ends_later
    };
    let lost = history.iter().rfind(covers).and_then(|record| record.claim.object.as_deref());
    let lost = lost.map(|lost| shorten(lost, QUOTED));
    match (lost, retention) {
        (Some(lost), Retention::DualRow) => tr!(
            lang,
            "The dual row retired “{lost}” whole, even for the days that nobody disputed. The audit row still has it.",
            "이중 행 방식은 “{lost}” 기록을 통째로 닫습니다. 아무도 반박하지 않은 날까지도요. 감사 행에는 남아 있습니다.",
        ),
        (Some(lost), Retention::Overwrite) => tr!(
            lang,
            "Overwriting destroyed “{lost}”, and with it any trace that it was ever believed. This is audit erasure (N3).",
            "덮어쓰기가 “{lost}” 기록을, 그것을 믿었다는 흔적까지 없앴습니다. 이것이 감사 소거(N3)입니다.",
        ),
        _ if history.known_edges().all(|recorded| point.known < recorded) => {
            tr!(lang, "Nothing had been recorded yet.", "그때는 아직 아무것도 기록되지 않았습니다.")
        }
        _ => tr!(
            lang,
            "No record known by then covers that day.",
            "그때까지의 기록 가운데 그날을 다루는 것은 없습니다."
        ),
    }
}
