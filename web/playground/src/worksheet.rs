//! The worksheet's problems and answers, from `static/lessons/worksheet.json`.

use std::sync::LazyLock;

use palimpsest_ui::Localized;
use serde::Deserialize;

use crate::class::Schedule;

#[derive(Deserialize)]
pub struct Worksheet {
    pub problems: Vec<Problem>,
    pub last: Essay,
}

#[derive(Deserialize)]
pub struct Problem {
    pub preset: String,
    pub given: Localized,
    pub parts: Vec<Part>,
}

#[derive(Deserialize)]
pub struct Part {
    pub isolation: String,
    #[serde(default)]
    pub defended: bool,
    /// One of [`ANSWERS`].
    pub answer: String,
    pub why: Localized,
}

#[derive(Deserialize)]
pub struct Essay {
    pub question: Localized,
    pub answer: Localized,
}

pub const ANSWERS: [&str; 4] = ["sound", "N1", "N2", "N3"];

pub static WORKSHEET: LazyLock<Worksheet> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../static/lessons/worksheet.json"))
        .expect("a valid worksheet")
});

impl Problem {
    /// Each part with its schedule, titled `1a`, `1b` and so on.
    pub fn schedules(&self, number: usize) -> impl Iterator<Item = (&Part, Schedule)> {
        self.parts.iter().zip('a'..).map(move |(part, letter)| {
            let mut schedule = Schedule::preset(&self.preset, Some(&part.isolation), part.defended);
            schedule.title = format!("{number}{letter}");
            (part, schedule)
        })
    }
}

pub fn all_parts() -> impl Iterator<Item = (&'static Part, Schedule)> {
    (1..).zip(&WORKSHEET.problems).flat_map(|(number, problem)| problem.schedules(number))
}
