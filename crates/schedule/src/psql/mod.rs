//! A run as one script for psql, which plays it on a real server and prints both results.
//!
//! psql has one connection, so the script opens one more for each session through `dblink`.

use palimpsest_mvcc::Isolation;

use crate::parse::fill_in;
use crate::script::{Statement, Work};
use crate::sql::{Action, Select, Variables};
use crate::{Event, Happening, Notation, Outcome, Row, Run, Session, Step, Value};

impl Run {
    /// What has happened so far, for `psql -f`. `None` for agent steps, and for the level with no
    /// isolation, since PostgreSQL has neither.
    pub fn to_psql(&self) -> Option<String> {
        let script = self.script();
        let level =
            level_name(self.isolation()).filter(|_| script.notation() != Notation::Agent)?;
        let open =
            |name: String| format!("call pg_temp.open('{name}', :'conn', :'scratch', '{level}');");
        let mut lines = vec![include_str!("opening.sql").to_owned(), open("setup".to_owned())];
        lines.extend(script.sessions().iter().map(Session::to_string).map(open));
        lines.extend(
            script
                .head
                .setup_sql
                .iter()
                .map(|sql| format!("call pg_temp.quietly('setup', {});", quoted(sql))),
        );
        lines.push(String::new());
        let mut variables: [Variables; Session::LAST as usize + 1] = Default::default();
        for event in self.events() {
            let step = &script.steps()[event.step];
            self.play(event, step, &mut variables[usize::from(step.session.0)], &mut lines);
        }
        lines.push(format!("\n{}", include_str!("closing.sql")));
        Some(lines.join("\n"))
    }

    fn play(&self, event: &Event, step: &Step, variables: &mut Variables, lines: &mut Vec<String>) {
        let (session, select) = (step.session, select_in(step));
        if event.waited_for.is_none() {
            let is_first =
                self.transactions().iter().any(|transaction| transaction.steps[0] == event.step);
            if is_first && self.script().notation() == Notation::Textbook {
                lines.push(format!("call pg_temp.quietly('{session}', 'begin');"));
            }
            let sql = fill_in(&step.sql, &|name| literal(&variables.get(name)));
            lines.push(format!("call pg_temp.send('{session}', {});", quoted(&sql)));
        }
        let Happening::Ends(outcome) = &event.happening else {
            return lines.push(format!("call pg_temp.expect_wait('{session}');"));
        };
        let (columns, is_ordered) =
            select.map_or((0, false), |select| (select.outputs.len(), !select.order.is_empty()));
        let expected = quoted(&told(outcome, is_ordered));
        lines.push(format!(
            "call pg_temp.expect('{session}', {expected}, {columns}, {is_ordered});"
        ));
        if let (Some(select), Outcome::Rows(rows)) = (select, outcome) {
            variables.learn(select, rows.first());
        }
    }
}

fn level_name(isolation: Isolation) -> Option<&'static str> {
    match isolation {
        Isolation::None => None,
        Isolation::ReadCommitted => Some("read committed"),
        Isolation::Snapshot => Some("repeatable read"),
        Isolation::Serializable => Some("serializable"),
    }
}

fn select_in(step: &Step) -> Option<&Select> {
    let Statement::Work(Work::Sql(data)) = &step.statement else { return None };
    if let Action::Select(select) = &data.action { Some(select) } else { None }
}

/// An outcome in the words that the script gives PostgreSQL's.
fn told(outcome: &Outcome, is_ordered: bool) -> String {
    let cell = |value: &Value| match value {
        Value::Bool(value) => if *value { "t" } else { "f" }.to_owned(),
        _ => value.to_string(),
    };
    let row = |row: &Row| format!("({})", row.iter().map(cell).collect::<Vec<_>>().join(", "));
    match outcome {
        Outcome::Rows(rows) if !rows.is_empty() => {
            let mut rows: Vec<String> = rows.iter().map(row).collect();
            if !is_ordered {
                rows.sort_unstable();
            }
            rows.join(" ")
        }
        Outcome::Count(count) => format!("changed {count}"),
        Outcome::Failed(failure) => format!("error {}", failure.sqlstate()),
        _ => outcome.to_string(),
    }
}

fn literal(value: &Value) -> String {
    match value {
        Value::Text(text) => quoted(text),
        Value::Int(number) if *number < 0 => format!("({number})"),
        _ => value.to_string(),
    }
}

/// Inside quotes, psql reads neither its own commands nor its variables.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
