use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Run, Script};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn parse(text: &str) -> Script {
    Script::parse(text).unwrap_or_else(|problems| panic!("{text}\n{problems:?}"))
}

pub fn run(text: &str, level: Isolation) -> Run {
    Run::new(parse(text), level).finish()
}

/// The anomalies' codes, with spaces between.
pub fn codes(run: &Run) -> String {
    run.verdict().anomalies.iter().map(|anomaly| anomaly.code.label()).collect::<Vec<_>>().join(" ")
}

pub fn outcomes(run: &Run) -> Vec<String> {
    let told = |step| run.outcome(step).map_or("stuck".to_owned(), ToString::to_string);
    (0..run.script().steps().len()).map(told).collect()
}

pub fn table(run: &Run, name: &str) -> String {
    let at = run.script().tables().iter().position(|table| table.name == name).unwrap();
    palimpsest_schedule::Outcome::Rows(run.committed_rows(at)).to_string()
}

pub fn problems(text: &str) -> Vec<String> {
    Script::parse(text)
        .unwrap_err()
        .iter()
        .map(|p| format!("{}:{} {p}", p.line, p.column))
        .collect()
}

/// A preset's file, and its script in one language.
pub fn preset(name: &str, lang: &str) -> (serde_json::Value, String) {
    let path = format!("{}/../../static/stepper/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let file: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let lines = file["script"].get(lang).unwrap_or(&file["script"]).as_array().unwrap();
    let text = lines.iter().map(|line| line.as_str().unwrap()).collect::<Vec<_>>().join("\n");
    (file, text)
}
