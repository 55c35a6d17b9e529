//! What runs are called, and what sets each apart.

use palimpsest_agent::gates::Needles;
use palimpsest_grpo::Grader;
use palimpsest_grpo::train::{Settings, Task};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::Run;

/// How many runs have room for their whole labels in a figure.
const UNCUT: usize = 3;

pub fn letter(run: usize) -> char {
    char::from(b'A' + run as u8)
}

pub fn grader(grader: Grader, lang: Language) -> &'static str {
    match grader {
        Grader::Strict => t!(lang, run.strict),
        Grader::Supersede => t!(lang, run.supersede),
    }
}

pub fn needles(needles: Needles, lang: Language) -> &'static str {
    t!(lang, run.needles)[needles as usize]
}

/// For each run, what matters most about it, and then whatever else sets it apart from the others.
pub fn describe<'a>(runs: impl Iterator<Item = &'a Settings>, lang: Language) -> Vec<String> {
    let all = Vec::from_iter(runs.map(|run| (run.task, traits(run, lang))));
    let label = |(task, traits): &(Task, Vec<String>)| {
        let always = if *task == Task::Gates { 1 } else { 2 };
        let differs = |at: usize| all.iter().any(|(_, other)| other[at] != traits[at]);
        // Many labels are cut short, so then what tells them apart comes first.
        let leads = |at: usize| differs(at) || (at < always && all.len() <= UNCUT);
        let follows = (0..always).filter(|&at| !leads(at));
        let told =
            (0..traits.len()).filter(|&at| leads(at)).chain(follows).map(|at| traits[at].as_str());
        Vec::from_iter(told.filter(|own| !own.is_empty())).join(", ")
    };
    all.iter().map(label).collect()
}

/// Whether the labels name a setting that only the fold for a new run explains.
pub fn has_jargon(runs: &[Run]) -> bool {
    let jargon =
        |Run { settings: it, .. }: &Run| (it.variant, it.kl, it.group_size, it.resample, it.seed);
    runs.iter().any(|run| jargon(run) != jargon(&runs[0]))
}

fn traits(run: &Settings, lang: Language) -> Vec<String> {
    let Settings { seed, lambda, alpha, kl, group_size, budget, difficulty, exit, .. } = run;
    let flag = |is_on: bool, name: &str| if is_on { name } else { "" }.to_owned();
    let mut traits = match run.task {
        Task::Notes => vec![
            grader(run.grader, lang).to_owned(),
            format!("λ\u{a0}=\u{a0}{lambda}"),
            run.variant.name().to_owned(),
            t!(lang, run.facts, facts = difficulty.facts),
            flag(difficulty.in_passing, t!(lang, run.in_passing)),
            flag(difficulty.other_people, t!(lang, run.other_people)),
            flag(difficulty.plans, t!(lang, run.plans)),
        ],
        Task::Gates => vec![
            format!("α\u{a0}=\u{a0}{alpha}"),
            needles(run.needles, lang).to_owned(),
            t!(lang, run.early, early = exit.early),
            t!(lang, run.late, late = exit.late),
        ],
    };
    traits.extend([
        format!("β\u{a0}=\u{a0}{kl}"),
        format!("G\u{a0}=\u{a0}{group_size}"),
        t!(lang, run.budget, budget),
        flag(run.resample, "DAPO"),
        t!(lang, run.seed, seed),
    ]);
    traits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::opened;

    fn labels(json: &str) -> Vec<String> {
        describe(opened(json).runs.iter().map(|run| &run.settings), Language::English)
    }

    #[test]
    fn a_label_has_the_main_settings_and_those_that_differ() {
        assert_eq!(labels(r#"{"preset": "hacking"}"#)[1], "Supersede’s grader, λ\u{a0}=\u{a0}1");
        assert_eq!(labels(r#"{"preset": "gates"}"#), ["α\u{a0}=\u{a0}0.9", "α\u{a0}=\u{a0}1"]);
        assert_eq!(
            labels(r#"{"runs": [{}, {"seed": 2, "resample": true}]}"#),
            [
                "Strict grader, λ\u{a0}=\u{a0}0, seed 1",
                "Strict grader, λ\u{a0}=\u{a0}0, DAPO, seed 2"
            ]
        );
        assert_eq!(
            labels(r#"{"runs": [{}, {}, {}, {"seed": 2}]}"#)[3],
            "seed 2, Strict grader, λ\u{a0}=\u{a0}0"
        );
    }
}
