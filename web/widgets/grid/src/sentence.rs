//! The answer at the query point, and the reason for it, in words.

use palimpsest_formats::Record;
use palimpsest_memory::{AuditRow, End, Instant, Intent, Memory, Retention, Row};
use palimpsest_text::Language;
use palimpsest_ui::spelling::{cutoff, date, long_date, shorten};
use palimpsest_words::t;

use crate::history::{History, Point};
use crate::words;

/// Enough for a name or a short phrase. The tables have the whole text.
const QUOTED: usize = 60;

/// A sentence, split round the value that it gives.
pub struct Answer {
    pub lead: String,
    pub value: String,
    /// The value's classes.
    pub tone: &'static str,
    pub end: &'static str,
}

pub fn answer(memory: &Memory, history: &History, point: Point, lang: Language) -> Answer {
    let (key, rows) = (&history.key, history.rows_at(memory, point));
    let (valid, known) = (long_date(point.valid, lang), cutoff(point.known, long_date, lang));
    let (subject, predicate) = (shorten(&key.subject, QUOTED), shorten(&key.predicate, QUOTED));
    let topic = words::topic(&predicate);
    let lead = t!(lang, answer.lead, known, subject, predicate, valid, topic);
    let is_current = rows.iter().all(|row| row.until().is_none());
    let tone = if is_current { "toned is-current" } else { "toned is-stale" };
    match words::values(&rows, QUOTED) {
        Some(value) => Answer { lead, value, tone, end: t!(lang, answer.end) },
        None => Answer { lead, value: t!(lang, answer.none).into(), tone: "", end: "." },
    }
}

pub fn reason(
    memory: &Memory,
    history: &History,
    retention: Retention,
    point: Point,
    lang: Language,
) -> String {
    match history.rows_at(memory, point)[..] {
        [] => why_missing(memory, history, retention, point, lang),
        [row] => why_found(memory, history, row, point, lang),
        _ => t!(lang, reasons.many_values).into(),
    }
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
            t!(lang, reasons.retracted, recorded)
        }
        Some(latest) if !is_the_same => t!(lang, reasons.replaced, latest),
        None => t!(lang, reasons.emptied).to_owned(),
        _ if write.intent == Intent::Correction && point.valid < write.valid.from => {
            t!(lang, reasons.corrected, recorded)
        }
        _ if row.since() != write.stamp => {
            if let Some(audit) = given_back() {
                return restated(audit, lang);
            }
            let changed = date(row.since().instant, lang);
            t!(lang, reasons.other_days, changed)
        }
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
    let value = shorten(&words::value(audit.loser().and_then(|write| write.object), lang), QUOTED);
    t!(lang, reasons.restated, recorded, value)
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
        (Some(lost), Retention::DualRow) => t!(lang, reasons.retired, lost),
        (Some(lost), Retention::Overwrite) => t!(lang, reasons.destroyed, lost),
        _ if history.known_edges().all(|recorded| point.known < recorded) => {
            t!(lang, reasons.nothing_yet).to_owned()
        }
        _ => t!(lang, reasons.not_covered).to_owned(),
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
                answer(&store(&it), &it.history(), it.point, lang);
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
