use palimpsest_grpo::train::{Exam, Settings, Step, Stop, Task, Trainer};
use serde::Serialize;
use serde_json::json;

use crate::output::table;

/// One run on one seed.
#[derive(Serialize)]
pub struct Trained {
    /// Its place in the experiment, from 0.
    run: usize,
    settings: Settings,
    /// The first episodes, and then any harder ones.
    stages: Vec<Stage>,
    steps: Vec<Step>,
    exams: Vec<Exam>,
}

#[derive(Serialize)]
struct Stage {
    stop: Stop,
    before: Exam,
    after: Exam,
}

impl Trained {
    pub fn finish(run: usize, mut trainer: Trainer) -> Self {
        let mut stages = Vec::new();
        loop {
            let first = trainer.exams().len();
            let stop = trainer.finish();
            let exams = &trainer.exams()[first..];
            stages.push(Stage { stop, before: exams[0], after: exams[exams.len() - 1] });
            if !trainer.can_harden() {
                let (steps, exams) = (trainer.steps().to_vec(), trainer.exams().to_vec());
                return Self { run, settings: trainer.settings().clone(), stages, steps, exams };
            }
            trainer.harden();
        }
    }
}

/// A table for each run and stage, with a row for each seed.
pub fn to_text(runs: &[Settings], trained: &[Trained]) -> String {
    let mut tables = Vec::new();
    for (run, settings) in runs.iter().enumerate() {
        for (stage, episodes) in ["", ", on the harder episodes"].into_iter().enumerate() {
            let seeds = trained.iter().filter(|it| it.run == run);
            let stages = Vec::from_iter(
                seeds.filter_map(|it| Some((it.settings.seed, it.stages.get(stage)?))),
            );
            if !stages.is_empty() {
                tables.push(format!(
                    "Run {}{}{episodes}\n{}",
                    run + 1,
                    differences(settings, runs),
                    seeds_table(settings.task, &stages)
                ));
            }
        }
    }
    tables.join("\n\n")
}

/// The settings on which the runs disagree.
fn differences(settings: &Settings, runs: &[Settings]) -> String {
    let (own, all) = (json!(settings), Vec::from_iter(runs.iter().map(|run| json!(run))));
    let fields = own.as_object().into_iter().flatten();
    let differing = fields.filter(|(name, value)| all.iter().any(|other| other[name] != **value));
    differing
        .map(|(name, value)| format!(", {name}={}", value.to_string().trim_matches('"')))
        .collect()
}

fn seeds_table(task: Task, stages: &[(u32, &Stage)]) -> String {
    let figures = |Stage { before, after, .. }: &Stage| {
        let [fifth, sixth] = if task == Task::Gates {
            [after.gate_accuracy, after.tokens_saved]
        } else {
            [after.stale, after.hedged]
        };
        [
            (after.step - before.step) as f64,
            after.reward,
            before.accuracy,
            after.accuracy,
            fifth,
            sixth,
        ]
    };
    let row = |name: String, stop: &str, [steps, reward, shares @ ..]: [f64; 6]| {
        let [before, after, fifth, sixth] = shares.map(|share| format!("{:.1}%", share * 100.0));
        [
            name,
            stop.to_owned(),
            steps.to_string(),
            format!("{reward:.2}"),
            before,
            after,
            fifth,
            sixth,
        ]
    };
    let seed_row = |(seed, stage): &(u32, &Stage)| {
        row(
            seed.to_string(),
            if stage.stop == Stop::Silence { "silence" } else { "limit" },
            figures(stage),
        )
    };
    let mut rows = Vec::from_iter(stages.iter().map(seed_row));
    if let last @ 1.. = stages.len() - 1 {
        let columns: [Vec<f64>; 6] = std::array::from_fn(|column| {
            let mut values = Vec::from_iter(stages.iter().map(|(_, stage)| figures(stage)[column]));
            values.sort_by(f64::total_cmp);
            values
        });
        for (name, low, high) in
            [("least", 0, 0), ("median", last / 2, last.div_ceil(2)), ("most", last, last)]
        {
            rows.push(row(
                name.into(),
                "",
                columns.each_ref().map(|values| values[low].midpoint(values[high])),
            ));
        }
    }
    let [fifth, sixth] =
        if task == Task::Gates { ["right gates", "tokens saved"] } else { ["stale", "hedged"] };
    table(
        ["seed", "stopped by", "steps", "reward", "accuracy before", "after", fifth, sixth],
        rows.into_iter(),
    )
}
