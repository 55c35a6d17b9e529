//! What the matrix adds up to.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Code;
use palimpsest_schedule_view::{Playback, words};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::{Cell, MatrixScenario, columns};
use crate::witnesses::{Finding, PUBLISHED, WITNESSES, prevented};

/// A sentence and its detail.
pub fn tell(scenario: &MatrixScenario, lang: Language) -> (String, String) {
    match (scenario.open, scenario.level) {
        (Some(cell), _) => about_a_cell(cell, &scenario.playback, lang),
        (_, Some(level)) => about_a_level(level, lang),
        _ if scenario.shows_callbacks => {
            let columns = columns(true);
            let prevented: usize = columns.iter().map(|column| prevented(column.level)).sum();
            let admitted = columns.len() * PUBLISHED - prevented;
            (
                t!(lang, sentence.callbacks, prevented, admitted),
                t!(lang, sentence.callbacks_detail).into(),
            )
        }
        _ => {
            let [weak, middle, strong] = Isolation::REAL.map(prevented);
            let sentence = t!(lang, sentence.levels, all = PUBLISHED, weak, middle, strong);
            (sentence, t!(lang, sentence.levels_detail).into())
        }
    }
}

fn about_a_level(level: Isolation, lang: Language) -> (String, String) {
    let codes = |is_meant: fn(Finding) -> bool| {
        let meant = WITNESSES[..PUBLISHED].iter().filter(|witness| is_meant(witness.at(level)));
        Vec::from_iter(meant.map(|witness| witness.code.label())).join(", ")
    };
    let (left, by_abort) =
        (codes(|it| !it.is_prevented()), codes(|it| it == Finding::PreventedByAbort));
    let details = [
        (!left.is_empty()).then(|| t!(lang, sentence.left, left)),
        (!by_abort.is_empty()).then(|| t!(lang, sentence.by_abort, by_abort)),
    ];
    let (heading, prevented) = (words::level_heading(level, lang), prevented(level));
    let sentence = match level {
        Isolation::None => t!(lang, sentence.no_level, prevented, all = PUBLISHED),
        _ => t!(lang, sentence.level, heading, prevented, all = PUBLISHED),
    };
    (sentence, Vec::from_iter(details.into_iter().flatten()).join(" "))
}

/// It speaks of the run on show, whose steps the reader may have moved.
fn about_a_cell(
    Cell { row, column }: Cell,
    playback: &Playback,
    lang: Language,
) -> (String, String) {
    let witness = &WITNESSES[row];
    let name = witness.name(lang);
    let heading = words::level_heading(column.level, lang);
    let is_unchecked = column.level == Isolation::None;
    let found = Finding::of(playback.whole_run(lang), witness.code);
    let is_luck = found.is_prevented() && !witness.at(column.level).is_prevented();
    let sentence = match found {
        _ if is_luck && is_unchecked => t!(lang, sentence.avoided_unchecked, name),
        _ if is_luck => t!(lang, sentence.avoided, heading, name),
        // “No isolation admits it” would say the opposite.
        Finding::Admitted if is_unchecked => t!(lang, sentence.unchecked, name),
        Finding::Admitted => t!(lang, sentence.admitted, heading, name),
        Finding::Prevented => t!(lang, sentence.prevented, heading, name),
        Finding::PreventedByAbort => t!(lang, sentence.prevented_by_abort, heading, name),
        Finding::Masked => t!(lang, sentence.masked, heading, name),
    };
    match witness.code {
        Code::N1 => (sentence, t!(lang, sentence.two_ways_to_n1).into()),
        code => (sentence, words::meaning(code, lang).into()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;
    use rand::SeedableRng;
    use rand::seq::SliceRandom;
    use rand_pcg::Pcg32;

    use super::*;
    use crate::witnesses::ROWS;

    #[test]
    fn a_cells_sentence_is_true_of_any_order_of_its_steps() {
        let mut dice = Pcg32::seed_from_u64(1);
        let mut met = BTreeSet::new();
        for (row, witness) in ROWS.into_iter().zip(&*WITNESSES) {
            for level in Isolation::ALL.repeat(8) {
                let turns = witness.story.script(false, English).turns();
                let mut order = Vec::from_iter(turns.iter().map(|session| session.0));
                order.shuffle(&mut dice);
                let json = format!(
                    r#"{{"open": "{row}", "isolation": "{}", "order": {order:?}}}"#,
                    level.name()
                );
                let scenario = MatrixScenario::read(json.as_bytes(), English).unwrap();
                let (run, (told, _)) =
                    (scenario.playback.whole_run(English), tell(&scenario, English));
                let (verdict, is_safe) = (run.verdict(), witness.at(level).is_prevented());
                let (happens, is_sound) =
                    (verdict.find(witness.code).is_some(), verdict.anomalies.is_empty());
                let aborts = run.transactions().iter().any(|it| it.failure.is_some());
                let claims = [
                    (" admits ", happens),
                    (" happens.", happens),
                    ("nobody is aborted", is_safe && is_sound && !aborts),
                    ("by aborting", is_safe && is_sound && aborts),
                    ("avoid", !is_safe && is_sound),
                    ("in another way", !happens && !is_sound),
                ];
                let (claim, is_true) = claims.into_iter().find(|it| told.contains(it.0)).unwrap();
                assert!(is_true && !(is_safe && happens), "{json}: {told}");
                met.insert(claim);
            }
        }
        assert_eq!(met.len(), 6, "{met:?}");
    }

    #[test]
    fn the_sentence_follows_what_is_on_show() {
        for (json, sentence) in [
            ("{}", "Of 9 anomalies, read committed prevents 2, snapshot 5 and serializable 9."),
            (r#"{"view": "callbacks"}"#, "32 cells are prevented and 22 admitted."),
            (r#"{"isolation": "snapshot"}"#, "Snapshot prevents 5 of the 9 anomalies."),
            (r#"{"open": "p1", "isolation": "none"}"#, "With no isolation, P1 dirty read happens."),
            (r#"{"open": "p4"}"#, "Read committed admits P4 lost update."),
            (r#"{"open": "p4", "isolation": "snapshot"}"#, "Snapshot prevents P4 lost update by"),
            (
                r#"{"open": "n1-race", "isolation": "serializable"}"#,
                "Serializable prevents N1 in a race",
            ),
            (
                r#"{"open": "n1", "isolation": "serializable"}"#,
                "Serializable admits N1 after a crash.",
            ),
            (r#"{"open": "p1"}"#, "Read committed prevents P1 dirty read, and nobody is aborted."),
        ] {
            let (told, _) = tell(&MatrixScenario::read(json.as_bytes(), English).unwrap(), English);
            assert!(told.starts_with(sentence), "{told}");
        }
    }
}
