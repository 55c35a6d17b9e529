//! What the two readings came to, and whose gates these are.

use palimpsest_agent::Verdict;
use palimpsest_agent::gates::{NeedleTask, Scan};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::{Exit, GatesScenario};

pub fn spent(scan: &Scan) -> u64 {
    let (read, written) = scan.tokens();
    read + written
}

/// A lead, and the point to stress after it.
pub fn outcome(task: &NeedleTask, [recurrent, gated]: &[Scan; 2], lang: Language) -> [String; 2] {
    let (read, count) = (gated.turns.len(), gated.chunks.len());
    let (Some(verdict), Some(_)) = (gated.verdict(&task.episode), &recurrent.answer) else {
        let other = recurrent.turns.len();
        return [t!(lang, sentence.so_far, count, read, other), String::new()];
    };
    let share = spent(gated) * 100 / spent(recurrent).max(1);
    let waits_for_evidence = gated.settings.exit && task.evidence.last() == Some(&(count - 1));
    let lead = match read < count {
        true => t!(lang, sentence.stops, read, count, share),
        false if waits_for_evidence => t!(lang, sentence.evidence_last, count, share),
        false => t!(lang, sentence.reads_all, count, share),
    };
    let unread = task.evidence.iter().find(|&&chunk| chunk >= read).map(|chunk| chunk + 1);
    let point = match (verdict, unread) {
        (Verdict::Correct, _) => t!(lang, sentence.correct).to_owned(),
        (Verdict::Stale, Some(_)) => {
            t!(lang, sentence.stale, chunk = task.evidence[task.evidence.len() - 1] + 1)
        }
        (_, Some(chunk)) => t!(lang, sentence.misses, chunk),
        (Verdict::Missing, None) => t!(lang, sentence.no_answer).to_owned(),
        (_, None) => t!(lang, sentence.wrong).to_owned(),
    };
    [lead + t!(lang, sentence.comma), point]
}

pub fn source(scenario: &GatesScenario, lang: Language) -> String {
    if let Some(model) = scenario.replies.as_ref().map(|replies| &replies.model) {
        return t!(lang, source.model, model);
    }
    let exit = match scenario.exit {
        Exit::On => t!(lang, source.ends_early),
        Exit::Foresight => t!(lang, source.foresees),
        Exit::Off => "",
    };
    let filler = if scenario.notes_filler { t!(lang, source.filler) } else { "" };
    t!(lang, source.oracle, exit, filler)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use palimpsest_agent::gates::Needles;
    use palimpsest_text::Language::English;
    use palimpsest_ui::Scenario;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    fn told(scenario: &GatesScenario) -> String {
        let task = scenario.task(English);
        outcome(&task, &scenario.scans(&task), English).concat()
    }

    #[test]
    fn an_early_exit_gives_the_stale_answer_unless_it_is_off_or_can_see_ahead() {
        let stale = GatesScenario::preset(1, English).unwrap();
        assert!(told(&stale).ends_with("stale: the code changes in chunk 7."));
        for exit in [Exit::Off, Exit::Foresight] {
            assert!(told(&GatesScenario { exit, ..stale.clone() }).ends_with("answers correctly."));
        }
    }

    #[test]
    fn the_sentence_is_true_of_generated_texts_and_memories() {
        let mut endings = BTreeSet::new();
        for mut dice in (0..300).map(Pcg32::seed_from_u64) {
            let scenario = GatesScenario {
                needles: *Needles::ALL.choose(&mut dice).unwrap(),
                seed: dice.random(),
                chunks: dice.random_range(3..16),
                budget: *[20, 45, 70, 200, 600].choose(&mut dice).unwrap(),
                exit: *Exit::ALL.choose(&mut dice).unwrap(),
                notes_filler: dice.random(),
                lang: Language::ALL.choose(&mut dice).copied(),
                ..GatesScenario::default()
            };
            let (told, task) = (told(&scenario), scenario.task(English));
            let [recurrent, gated] = scenario.scans(&task);
            let (read, count) = (gated.trail().len(), scenario.chunks as usize);
            let number_after = |words| {
                let (_, rest) = told.rsplit_once(words)?;
                rest.split([' ', '%', '.']).next()?.parse::<usize>().ok()
            };
            assert_eq!(number_after("stops after "), (read < count).then_some(read), "{told}");
            let share = spent(&gated) as f64 * 100.0 / spent(&recurrent) as f64;
            assert!((number_after(", for ").unwrap() as f64 - share).abs() < 1.0, "{told}");
            assert!(!told.contains("last chunk") || task.evidence.contains(&(count - 1)), "{told}");

            let answer = &gated.answer.as_ref().unwrap().text;
            let gives = |codes: &str| codes.split(", ").all(|code| answer.contains(code));
            let unread = number_after("in chunk ")
                .filter(|&it| it > read && task.evidence.contains(&(it - 1)));
            let kinds = [
                ("answers correctly", gives(&task.episode.answer)),
                ("is stale", unread.is_some() && task.episode.stale.iter().any(|old| gives(old))),
                ("never sees", unread.is_some()),
                ("no answer", !answer.contains(|c: char| c.is_ascii_digit())),
                ("answer wrong", !gives(&task.episode.answer)),
            ];
            let (kind, holds) = kinds.into_iter().find(|(kind, _)| told.contains(kind)).unwrap();
            assert!(holds, "{told} {answer} {}", task.episode.answer);
            endings.insert(kind);
        }
        assert_eq!(endings.len(), 5, "{endings:?}");
    }

    #[test]
    fn the_sentence_is_true_wherever_the_evidence_lies() {
        const CHUNKS: usize = 5;
        let subsets = (1..1 << CHUNKS)
            .map(|bits| Vec::from_iter((0..CHUNKS).filter(|at| bits >> at & 1 == 1)));
        for (seed, evidence) in (0..).zip(subsets) {
            let kinds = Needles::ALL.into_iter().filter(|it| it.pieces() == evidence.len());
            for (needles, exit) in kinds.flat_map(|needles| Exit::ALL.map(|exit| (needles, exit))) {
                let (chunks, placed) = (CHUNKS as u32, Some(evidence.clone()));
                let scenario = GatesScenario {
                    needles,
                    seed,
                    chunks,
                    evidence: placed,
                    exit,
                    ..GatesScenario::default()
                };
                let recovered = NeedleTask::recover(&scenario.task(English).episode).unwrap();
                assert_eq!(recovered.evidence, evidence);

                let is_hasty =
                    exit == Exit::On && matches!(needles, Needles::Changed | Needles::ManyValues);
                let read = match exit {
                    Exit::Off => CHUNKS,
                    _ if is_hasty => evidence[0] + 1,
                    _ => evidence[evidence.len() - 1] + 1,
                };
                let lead = match (read, exit) {
                    (CHUNKS, Exit::Off) => "GRU-Mem reads all 5 chunks".into(),
                    (CHUNKS, _) => "Evidence lies in the last chunk, so GRU-Mem reads all 5".into(),
                    _ => format!("GRU-Mem stops after {read} of 5"),
                };
                let point = match needles {
                    _ if !is_hasty => "answers correctly.".into(),
                    Needles::Changed => format!("changes in chunk {}.", evidence[1] + 1),
                    _ => format!("never sees the evidence in chunk {}.", evidence[1] + 1),
                };
                let told = told(&scenario);
                assert!(told.starts_with(&lead) && told.ends_with(&point), "{evidence:?}: {told}");
            }
        }
    }
}
