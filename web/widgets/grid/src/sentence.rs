//! The answer at the query point, and the reason for it, in words.

use leptos::prelude::*;
use palimpsest_formats::Record;
use palimpsest_memory::{AuditRow, End, Instant, Intent, Memory, Retention, Row};
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use crate::sheet::{History, Key, Point};
use crate::state::Grid;
use crate::words::{self, cutoff, date, long_date, shorten, topic};

/// Enough for a name or a short phrase. The tables have the whole text.
const QUOTED: usize = 60;

pub fn view(grid: Grid, lang: Language) -> AnyView {
    // Not a memo: Leptos drops a change of the store for a reader that checks such a memo first.
    let is_built = move || grid.store.with(|built| built.map(Result::is_ok));
    let sentence = move || {
        let count = grid.history.read().records.len();
        match is_built() {
            Some(true) => {
                grid.with_answer(|_, rows| answer(rows, &grid.key.read(), grid.point.get(), lang))
            }
            Some(false) => tr!(
                lang,
                "The records of this key overlap too often to be drawn.",
                "이 키의 기록은 서로 너무 많이 겹쳐서 그릴 수 없습니다."
            )
            .into_any(),
            None => tr!(
                lang,
                "Working through the {count} records of this key…",
                "이 키의 기록 {count}건을 정리하는 중…"
            )
            .into_any(),
        }
    };
    let reason = move || {
        let (history, point) = (grid.history.read(), grid.point.get());
        grid.with_answer(|memory, rows| match (is_built(), rows) {
            (None, _) => String::new(),
            (Some(false), _) => tr!(lang, "Give them ends, or record them oldest first.", "종료일을 적거나, 오래된 것부터 기록하세요."),
            (_, []) => why_missing(memory, &history, grid.retention.get(), point, lang),
            (_, [row]) => why_found(memory, &history, *row, point, lang),
            _ => tr!(
                lang,
                "This predicate can have many values at once, so they do not contradict each other.",
                "이 술어는 값을 여러 개 함께 가질 수 있어서, 값끼리 모순되지 않습니다."
            ),
        })
    };
    headline(sentence, reason)
}

fn answer(rows: &[Row], key: &Key, point: Point, lang: Language) -> AnyView {
    let (valid, known) = (long_date(point.valid, lang), cutoff(point.known, long_date, lang));
    let (subject, predicate) = (shorten(&key.subject, QUOTED), shorten(&key.predicate, QUOTED));
    let asked = topic(&predicate);
    let lead = tr!(
        lang,
        "As known on {known}, {subject}’s {predicate} on {valid} was ",
        "{known}에 알던 바로는, {valid} {subject}의 {asked} ",
    );
    let (tone, value, end) = match words::values(rows, QUOTED) {
        Some(values) if rows.iter().all(|row| row.until().is_none()) => {
            ("toned is-current", values, lang.pick(".", "입니다."))
        }
        Some(values) => ("toned is-stale", values, lang.pick(".", "입니다.")),
        None => ("", tr!(lang, "not on record", "기록에 없습니다"), "."),
    };
    view! { {lead}<strong class=tone>{value}</strong>{end} }.into_any()
}

fn why_found(memory: &Memory, history: &History, row: Row, point: Point, lang: Language) -> String {
    let key = &history.key;
    let Some(write) = row.support().next() else { return String::new() };
    let recorded = date(write.stamp.instant, lang);
    let latest = memory.values(&key.subject, &key.predicate, point.valid, Instant::FOREVER);
    let is_the_same = latest.iter().map(|it| it.object()).eq([row.object()]);
    let given_back =
        || restatement(memory, history, point).filter(|audit| audit.stamp() > write.stamp);
    match words::values(&latest, QUOTED) {
        _ if row.object().is_none() => {
            tr!(
                lang,
                "A record of {recorded} retracted that day.",
                "{recorded}의 기록이 그날의 값을 철회했습니다."
            )
        }
        Some(latest_text) if !is_the_same => tr!(
            lang,
            "The store now says “{latest_text}” for that day, but it remembers what it used to believe.",
            "지금 물으면 그날의 답은 “{latest_text}”입니다. 그래도 저장소는 예전에 믿었던 것을 기억합니다.",
        ),
        None => tr!(
            lang,
            "The store now has no value for that day, but it remembers what it used to believe.",
            "지금 물으면 그날의 값은 없습니다. 그래도 저장소는 예전에 믿었던 것을 기억합니다.",
        ),
        _ if write.intent == Intent::Correction && point.valid < write.valid.from => tr!(
            lang,
            "The correction of {recorded} says that the earlier record was wrong all along, so it covers this day too.",
            "{recorded}의 정정은 이전 기록이 처음부터 틀렸다는 뜻이므로, 이날의 답도 함께 바뀝니다.",
        ),
        _ if row.since() != write.stamp => {
            if let Some(audit) = given_back() {
                return restated(audit, lang);
            }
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

/// The last correction by then to take that day from a value, by restating the value's dates.
fn restatement<'a>(memory: &'a Memory, history: &History, point: Point) -> Option<AuditRow<'a>> {
    let takes_day = |audit: &AuditRow| {
        audit.valid().contains(point.valid)
            && audit.stamp().instant <= point.known
            && audit.is_restatement()
    };
    // This runs at each move of the point, and most long histories have no correction to look for.
    let key = Some(&history.key).filter(|_| history.has_correction)?;
    memory.audit_rows(&key.subject, &key.predicate).into_iter().rfind(takes_day)
}

fn restated(audit: AuditRow, lang: Language) -> String {
    let recorded = date(audit.stamp().instant, lang);
    let value = shorten(&words::value(audit.loser().and_then(|write| write.object), lang), QUOTED);
    tr!(
        lang,
        "The correction of {recorded} gave “{value}” new dates, which leave that day out.",
        "{recorded}의 정정이 “{value}”의 기간을 고쳐서, 그날은 그 기간에서 빠졌습니다."
    )
}

fn why_missing(
    memory: &Memory,
    history: &History,
    retention: Retention,
    point: Point,
    lang: Language,
) -> String {
    if let Some(audit) = restatement(memory, history, point) {
        return restated(audit, lang);
    }
    let covers = |record: &&Record| {
        let ends_later = !matches!(record.claim.valid_to, End::At(end) if end <= point.valid);
        record.recorded_at <= point.known && record.claim.valid_from <= point.valid && ends_later
    };
    let lost = history
        .iter()
        .filter(covers)
        .max_by_key(|record| record.claim.valid_from)
        .and_then(|record| record.claim.object.as_deref());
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
