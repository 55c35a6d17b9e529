//! The answer at the query point, and the reason for it, in words.

use palimpsest_memory::{AuditRow, Instant, Intent, Memory, Retention, Row};
use palimpsest_text::Language;
use palimpsest_text::calendar::{end_of_day, midnight};
use palimpsest_ui::spelling::{cutoff, date, long_date, shorten};
use palimpsest_words::t;

use crate::history::{History, Point, Store};
use crate::words;

/// Enough for a name or a short phrase. The tables have the whole text.
pub const QUOTED: usize = 60;
const IN_A_REASON: usize = 30;

/// A sentence, split round the value that it gives.
pub struct Answer {
    pub lead: String,
    pub value: String,
    /// The value's classes.
    pub tone: &'static str,
    pub end: &'static str,
}

/// Each name in it is cut to `width` letters.
pub fn answer(
    memory: &Memory,
    history: &History,
    point: Point,
    width: usize,
    lang: Language,
) -> Answer {
    let (rows, lead) = (history.rows_at(memory, point), lead(history, point, width, lang));
    let is_current = rows.iter().all(|row| row.until().is_none());
    let tone = if is_current { "toned is-current" } else { "toned is-stale" };
    let none = if rows.is_empty() { t!(lang, answer.none) } else { t!(lang, answer.retracted) };
    match words::values(&rows, width) {
        Some(value) => Answer { lead, value, tone, end: t!(lang, answer.end) },
        None => Answer { lead, value: none.into(), tone: "", end: "." },
    }
}

/// About as long as the answer gets, wherever the point is dragged.
pub fn longest_answer(history: &History, width: usize, lang: Language) -> String {
    let (day, time) = (midnight(2028, 9, 28).unwrap_or(Instant(0)), Instant::DAY / 2);
    let valid = Instant(day.0 + if history.has_times() { time } else { 0 });
    let known = if history.has_times() { valid } else { end_of_day(day) };
    let values = history.iter().filter_map(|record| record.claim.object.as_deref());
    let value = values.chain([t!(lang, answer.none)]).max_by_key(|value| value.len());
    let value = shorten(value.unwrap_or_default(), width);
    lead(history, Point { valid, known }, width, lang) + &value + t!(lang, answer.end)
}

fn lead(History { key, .. }: &History, point: Point, width: usize, lang: Language) -> String {
    let (valid, known) = (long_date(point.valid, lang), cutoff(point.known, long_date, lang));
    let (subject, predicate) = (shorten(&key.subject, width), shorten(&key.predicate, width));
    let topic = words::topic(&predicate);
    t!(lang, answer.lead, known, subject, predicate, valid, topic)
}

pub fn reason(
    store: &Store,
    history: &History,
    retention: Retention,
    point: Point,
    lang: Language,
) -> String {
    match history.rows_at(&store.memory, point)[..] {
        [] => why_missing(store.with_losses(), history, retention, point, lang),
        [row] => why_found(&store.memory, history, row, point, lang),
        _ => t!(lang, reasons.many_values).into(),
    }
}

fn why_found(memory: &Memory, history: &History, row: Row, point: Point, lang: Language) -> String {
    let key = &history.key;
    let (Some(last), Some(first)) = (row.support().next(), row.support().last()) else {
        return String::new();
    };
    let [recorded, confirmed] = [first, last].map(|write| date(write.stamp.instant, lang));
    let latest = memory.values(&key.subject, &key.predicate, point.valid, Instant::FOREVER);
    let is_the_same = latest.iter().map(|it| it.object()).eq([row.object()]);
    let given_back =
        || restatement(memory, history, point).filter(|audit| audit.stamp() > last.stamp);
    match words::values(&latest, IN_A_REASON) {
        _ if row.object().is_none() => t!(lang, reasons.retracted, recorded),
        Some(latest) if !is_the_same => t!(lang, reasons.replaced, latest),
        None => t!(lang, reasons.emptied).to_owned(),
        _ if first.intent == Intent::Correction && point.valid < first.valid.from => {
            t!(lang, reasons.corrected, recorded)
        }
        _ if row.since() > last.stamp => {
            if let Some(audit) = given_back() {
                return restated(audit, lang);
            }
            let changed = date(row.since().instant, lang);
            t!(lang, reasons.other_days, changed)
        }
        _ if recorded != confirmed => t!(lang, reasons.confirmed, recorded, confirmed),
        _ => t!(lang, reasons.stands, recorded),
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
    let value =
        shorten(&words::value(audit.loser().and_then(|write| write.object), lang), IN_A_REASON);
    t!(lang, reasons.restated, recorded, value)
}

/// `memory` has the rows that the store on show has lost.
fn why_missing(
    memory: &Memory,
    history: &History,
    retention: Retention,
    point: Point,
    lang: Language,
) -> String {
    if history.known_edges().all(|recorded| point.known < recorded) {
        return t!(lang, reasons.nothing_yet).into();
    }
    if let Some(audit) = restatement(memory, history, point) {
        return restated(audit, lang);
    }
    let rows = match retention {
        Retention::Bitemporal => Vec::new(),
        _ => memory.rows(&history.key.subject, &history.key.predicate),
    };
    let had_the_day =
        |row: &Row| row.valid().contains(point.valid) && row.since().instant <= point.known;
    let Some(row) = rows.into_iter().rfind(had_the_day) else {
        return t!(lang, reasons.not_covered).into();
    };
    let lost = row.object().map(|lost| shorten(lost, IN_A_REASON));
    let closer = row.until().and_then(|stamp| history.records.get(stamp.sequence as usize));
    let (Some(lost), Some((_, closer))) = (lost, closer) else {
        return t!(lang, reasons.retraction_lost).into();
    };
    let changed = date(closer.recorded_at, lang);
    match (retention, closer.claim.intent) {
        (Retention::Overwrite, _) => t!(lang, reasons.destroyed, lost),
        (_, Intent::Correction) => t!(lang, reasons.retired_by_correction, lost, changed),
        (_, Intent::Change) => t!(lang, reasons.retired, lost, changed),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::scenario::GridScenario;
    use crate::testing::{self, alice, ask, store};

    #[test]
    fn the_answer_is_a_whole_sentence_in_each_language() {
        let told = [English, Korean].map(|lang| {
            let it = GridScenario::preset(0, lang).unwrap();
            let Answer { lead, value, end, .. } =
                answer(&store(&it), &it.history(), it.point, QUOTED, lang);
            lead + &value + end
        });
        assert_eq!(
            told[0],
            "As known on 1 June 2024, Alice’s prescription on 20 March 2024 was penicillin."
        );
        assert!(told[1].ends_with("앨리스의 처방약은 페니실린입니다."), "{}", told[1]);
    }

    #[test]
    fn alices_prescription_comes_out_right_under_each_intent_and_store() {
        let none = "not on record";
        for (intent, retention, answers, audits, why) in [
            (
                Intent::Change,
                Retention::Bitemporal,
                ["penicillin", "penicillin"],
                1,
                "still stands",
            ),
            (
                Intent::Correction,
                Retention::Bitemporal,
                ["amoxicillin", "penicillin"],
                1,
                "now says “amoxicillin”",
            ),
            (Intent::Correction, Retention::DualRow, [none, "penicillin"], 1, "now has no value"),
            (Intent::Correction, Retention::Overwrite, [none, none], 0, "N3"),
        ] {
            let mut scenario = alice();
            scenario.set_intent(1, intent);
            scenario.retention = retention;
            let mut reasons = String::new();
            for (known, expected) in ["2024-06-01", "2024-04-01"].into_iter().zip(answers) {
                ask(&mut scenario, "2024-03-20", known);
                assert_eq!(
                    testing::answer(&scenario),
                    expected,
                    "{intent:?} {retention:?} {known}"
                );
                reasons += &testing::reason(&scenario);
            }
            assert!(reasons.contains(why), "{reasons}");
            assert_eq!(store(&scenario).audit_rows("Alice", "prescription").len(), audits);
        }
    }

    #[test]
    fn a_point_outside_every_record_says_which_clock_it_is_too_early_on() {
        let mut scenario = alice();
        ask(&mut scenario, "2024-03-20", "2024-01-01");
        assert_eq!(testing::reason(&scenario), "Nothing had been recorded yet.");
        ask(&mut scenario, "2024-01-01", "2024-06-01");
        assert_eq!(testing::reason(&scenario), "No record known by then covers that day.");
    }
}
