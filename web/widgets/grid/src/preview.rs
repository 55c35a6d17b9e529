//! What a record that is being typed would cover, and what it would displace.

use palimpsest_formats::Record;
use palimpsest_memory::{Instant, Period, Write};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::draft::Purpose;
use crate::history::Store;
use crate::scenario::GridScenario;
use crate::words;

/// A correction's period depends on the other records, so the store on show is built with it.
pub async fn preview(
    mut scenario: GridScenario,
    purpose: Purpose,
    record: Record,
    lang: Language,
) -> Option<String> {
    let place = if let Purpose::Edit(at) = purpose { at } else { scenario.sheet.records.len() };
    purpose.apply(record, &mut scenario);
    let mut history = scenario.history();
    let number = history.records.iter().position(|(at, _)| *at == place)?;
    history.records.truncate(number + 1);
    let store = Store::of(history, scenario.retention).await.ok()?;
    let (memory, key) = (store.with_losses(), &scenario.key);
    let is_it = |write: Option<Write>| write.is_some_and(|it| it.stamp.sequence as usize == number);
    let rows = memory.rows(&key.subject, &key.predicate).into_iter();
    let mut won = Vec::from_iter(
        rows.filter(|row| row.until().is_none() && is_it(row.support().next()))
            .map(|row| row.valid()),
    );
    let mut periods = Vec::new();
    while let Some(Period { mut from, to }) = won.iter().copied().max_by_key(|it| it.to) {
        while let Some(before) = won.iter().find(|it| it.from < from && from <= it.to) {
            from = before.from;
        }
        won.retain(|it| it.to < from);
        periods.insert(
            0,
            words::period(Period { from, to }, lang)
                + if to == Instant::FOREVER { t!(lang, preview.onwards) } else { "" },
        );
    }
    let mut losers = Vec::new();
    for audit in memory.audit_rows(&key.subject, &key.predicate) {
        let loser = audit
            .loser()
            .and_then(|write| write.object)
            .filter(|_| is_it(audit.winner()) && !audit.is_restatement());
        losers.extend(loser.filter(|it| !losers.contains(it)));
    }
    let (period, lost) = (shorten(&periods.join(", "), 120), shorten(&losers.join(", "), 60));
    Some(match (period.is_empty(), lost.is_empty()) {
        (true, _) => t!(lang, preview.loses).into(),
        (false, true) => t!(lang, preview.covers, period),
        (false, false) => t!(lang, preview.displaces, period, lost),
    })
}

#[cfg(test)]
mod tests {
    use palimpsest_formats::{Field, at_once};
    use palimpsest_text::Language::English;

    use super::*;
    use crate::draft::Draft;
    use crate::testing::alice;

    fn told(purpose: Purpose, cells: &[(Field, &str)]) -> String {
        let mut draft = Draft::new(purpose, &alice());
        cells.iter().for_each(|&(field, text)| draft.type_in(field, text.into()));
        at_once(preview(alice(), purpose, draft.so_far().unwrap(), English)).unwrap()
    }

    #[test]
    fn a_correction_is_seen_to_reach_back_before_it_is_recorded() {
        assert_eq!(
            told(Purpose::Add, &[]),
            "It will hold from 20 Mar 2024 until 10 Apr 2024, in place of “penicillin”."
        );
        assert_eq!(
            told(Purpose::Edit(1), &[(Field::Intent, "correction")]),
            "It will hold from 1 Mar 2024 on, in place of “penicillin”."
        );
        assert_eq!(
            told(Purpose::Add, &[(Field::ValidFrom, "2024-01-01")]),
            "It will hold from 1 Jan 2024 until 1 Mar 2024."
        );
        let weak = [(Field::Strategy, "evidence-weighted"), (Field::Confidence, "0.1")];
        assert!(told(Purpose::Add, &weak).starts_with("It will lose"));
    }
}
