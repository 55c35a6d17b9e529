use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::{Playback, SavedSchedule, level_named};
use palimpsest_text::Language;
use palimpsest_ui::{Scenario, is_default, pick};
use serde::{Deserialize, Serialize};

use crate::witnesses::{ROWS, WITNESSES};

const VIEWS: [&str; 2] = ["levels", "callbacks"];

/// A level, with or without a callback.
#[derive(Clone, Copy, PartialEq)]
pub struct Column {
    pub level: Isolation,
    pub has_callback: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub column: Column,
}

#[derive(Clone, PartialEq)]
pub struct MatrixScenario {
    pub shows_callbacks: bool,
    /// The cell whose run is on show.
    pub open: Option<Cell>,
    /// The column that is singled out: the open cell's, if there is one.
    pub level: Option<Isolation>,
    /// The run of the cell that is open, or else of the one that was open last.
    pub playback: Playback,
}

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct SavedMatrix {
    /// `levels`, or `callbacks` for TOKI's table of nine rows by six columns.
    #[cfg_attr(test, schemars(extend("enum" = VIEWS)))]
    view: Option<String>,
    /// The row of the cell to open, such as `p4` or `n1-race`.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(test, schemars(extend("enum" = ROWS)))]
    open: Option<String>,
    /// The level of that cell or, with none open, of the column to speak of.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(test, schemars(extend("enum" = Isolation::ALL.map(Isolation::name))))]
    isolation: Option<String>,
    /// Whether the cell is in the level's column with a callback.
    #[serde(skip_serializing_if = "is_default")]
    callback: bool,
    /// How many events of the cell's run have happened. By default, all.
    #[serde(skip_serializing_if = "is_default")]
    step: Option<usize>,
    /// The session that takes each turn, if not as written.
    #[serde(skip_serializing_if = "is_default")]
    order: Vec<usize>,
    /// Which of the run's anomalies is drawn, counting from 0.
    #[serde(skip_serializing_if = "is_default")]
    finding: Option<usize>,
}

impl Scenario for MatrixScenario {
    type Saved = SavedMatrix;

    const PRESETS: &[(&str, &str)] = &[
        ("levels", include_str!("../presets/levels.json")),
        ("callbacks", include_str!("../presets/callbacks.json")),
    ];

    const OUTDATES: &[(&str, &[&str])] = &[
        ("open", &["step", "order", "finding"]),
        ("isolation", &["step", "finding"]),
        ("order", &["finding"]),
    ];

    fn from_saved(saved: SavedMatrix, lang: Language) -> Result<Self, String> {
        let SavedMatrix { view, open, isolation, callback, step, order, finding } = saved;
        let shows_callbacks = view.map_or(Ok(0), |name| pick("view", &name, &VIEWS, lang))? == 1;
        let named = isolation.map(|it| level_named(&it, lang)).transpose()?;
        let level = named.unwrap_or(Isolation::ReadCommitted);
        let row = open.map(|name| pick("open", &name, &ROWS, lang)).transpose()?;
        let column = Column { level, has_callback: callback && shows_callbacks };
        let mut playback = Cell { row: row.unwrap_or_default(), column }.playback(lang);
        let step = step.or(Some(usize::MAX));
        playback.resume(&SavedSchedule { step, order, finding, ..Default::default() }, lang);
        let (open, level) = (row.map(|row| Cell { row, column }), row.and(Some(level)).or(named));
        Ok(Self { shows_callbacks, open, level, playback })
    }

    fn to_saved(&self, lang: Language) -> SavedMatrix {
        let view = Some(VIEWS[usize::from(self.shows_callbacks)].into());
        let Some(Cell { row, column }) = self.open else {
            let isolation = self.level.map(|level| level.name().into());
            return SavedMatrix { view, isolation, ..Default::default() };
        };
        let SavedSchedule { isolation, step, order, finding, .. } =
            self.playback.save_place(SavedSchedule::default(), lang);
        let step = step.filter(|&step| step < self.playback.whole_run(lang).events().len());
        let (open, callback) = (Some(ROWS[row].into()), column.has_callback);
        SavedMatrix { view, open, isolation, callback, step, order, finding }
    }
}

impl MatrixScenario {
    /// Opens a cell, or closes it if it is open.
    pub fn toggle(&mut self, cell: Cell, lang: Language) {
        if self.open.take() != Some(cell) {
            (self.open, self.playback) = (Some(cell), cell.playback(lang));
        }
        self.level = self.open.map(|cell| cell.column.level);
    }

    pub fn close(&mut self) {
        (self.open, self.level) = (None, None);
    }

    /// Singles out a column. An open cell moves along its row.
    pub fn choose(&mut self, level: Isolation, lang: Language) {
        if let Some(Cell { row, column }) = self.open.filter(|it| it.column.level != level) {
            self.toggle(Cell { row, column: Column { level, ..column } }, lang);
        }
        self.level = Some(level);
    }
}

impl Cell {
    /// At the end of the run that decided it.
    fn playback(self, lang: Language) -> Playback {
        let mut playback = Playback::new(WITNESSES[self.row].story.clone());
        playback.isolation = self.column.level;
        playback.go_to(usize::MAX, lang);
        playback
    }
}

pub fn columns(shows_callbacks: bool) -> Vec<Column> {
    let column = |level, has_callback| Column { level, has_callback };
    match shows_callbacks {
        true => Isolation::REAL.map(|level| [column(level, false), column(level, true)]).concat(),
        false => Isolation::ALL.map(|level| column(level, false)).into(),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;
    use palimpsest_ui::{updated, write_scenario};

    use super::*;
    use crate::witnesses::Finding;

    fn read(json: &str) -> Result<MatrixScenario, String> {
        MatrixScenario::read(json.as_bytes(), English)
    }

    #[test]
    fn presets_reopen() {
        palimpsest_ui::assert_presets_reopen::<MatrixScenario>();
    }

    #[test]
    fn the_place_in_an_open_cell_is_saved() {
        for json in [
            r#"{"view":"levels","open":"a5b","isolation":"snapshot","step":4}"#,
            r#"{"view":"callbacks","open":"p4","isolation":"serializable","callback":true,"order":[2,1,2,1,1]}"#,
            r#"{"view":"levels","open":"p0","isolation":"none","finding":1}"#,
        ] {
            assert_eq!(write_scenario(&read(json).unwrap(), English), json);
        }
    }

    #[test]
    fn each_update_keeps_the_rest_but_no_place_in_another_run() {
        let mut scenario = read("{}").unwrap();
        for (fields, saved) in [
            (r#"{"isolation":"snapshot"}"#, r#""levels","isolation":"snapshot""#),
            (
                r#"{"open":"p4","step":2}"#,
                r#""levels","open":"p4","isolation":"snapshot","step":2"#,
            ),
            (r#"{"open":"a5b"}"#, r#""levels","open":"a5b","isolation":"snapshot""#),
            (
                r#"{"view":"callbacks","callback":true,"order":[2],"finding":0}"#,
                r#""callbacks","open":"a5b","isolation":"snapshot","callback":true,"order":[2,"#,
            ),
            (r#"{"open":null}"#, r#""callbacks","isolation":"snapshot"}"#),
            (r#"{"preset":"levels","open":"p1"}"#, r#""levels","open":"p1","isolation":"read-"#),
        ] {
            scenario = updated(&scenario, fields, English).unwrap();
            let written = write_scenario(&scenario, English);
            assert!(written.contains(saved), "{fields}: {written}");
            assert_eq!(written.contains("step"), fields.contains("step"), "{written}");
        }
    }

    #[test]
    fn a_bad_setting_is_named() {
        let fault = |json| read(json).err().unwrap();
        let expected = "There is no view “wide”. Use one of: levels, callbacks.";
        assert_eq!(fault(r#"{"view": "wide"}"#), expected);
        assert!(fault(r#"{"open": "n3"}"#).starts_with("There is no open “n3”."));
    }

    #[test]
    fn each_cell_opens_the_run_that_decided_it() {
        let mut scenario = read("{}").unwrap();
        for (row, witness) in WITNESSES.iter().enumerate() {
            for column in columns(false) {
                scenario.toggle(Cell { row, column }, English);
                let (verdict, finding) =
                    (scenario.playback.run(English).verdict(), witness.at(column.level));
                assert_eq!(verdict.find(witness.code).is_some(), finding == Finding::Admitted);
                let is_serial = verdict.serial_order.is_some_and(|order| !order.is_empty());
                assert_eq!(verdict.anomalies.is_empty() && is_serial, finding.is_prevented());
            }
        }
        scenario.toggle(scenario.open.unwrap(), English);
        assert_eq!(write_scenario(&scenario, English), r#"{"view":"levels"}"#);
    }
}
