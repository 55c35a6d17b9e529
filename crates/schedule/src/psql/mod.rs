//! A run as one script for psql, which plays it on a real server and prints both results.
//!
//! psql has one connection, so the script opens one more for each session through `dblink`.

use crate::parse::fill_in;
use crate::script::{Statement, Work, level_in_sql};
use crate::sql::Variables;
use crate::{Event, Happening, Notation, Outcome, Row, Run, Session, Step, Value};

impl Run {
    /// What has happened so far, for `psql -f`. `None` for agent steps, and for the level with no
    /// isolation, since PostgreSQL has neither.
    pub fn to_psql(&self) -> Option<String> {
        let script = self.script();
        let level =
            level_in_sql(self.isolation()).filter(|_| script.notation() != Notation::Agent)?;
        let open = |name: String| format!("open('{name}', :'conn', :'scratch', '{level}')");
        let mut calls = vec![open("setup".to_owned())];
        calls.extend(script.sessions().iter().map(Session::to_string).map(open));
        calls.extend(
            script.head.setup_sql.iter().map(|sql| format!("quietly('setup', {})", quoted(sql))),
        );
        let mut variables: [Variables; Session::LAST as usize + 1] = Default::default();
        for event in self.events() {
            let step = &script.steps()[event.step];
            self.play(event, step, &mut variables[usize::from(step.session.0)], &mut calls);
        }
        let calls =
            Vec::from_iter(calls.iter().map(|call| format!("call pg_temp.{call}"))).join(" \\;\n");
        Some(format!("{}{calls};\n{}", include_str!("opening.sql"), include_str!("closing.sql")))
    }

    fn play(&self, event: &Event, step: &Step, variables: &mut Variables, calls: &mut Vec<String>) {
        let session = step.session;
        if event.waited_for.is_none() {
            let is_first =
                self.transactions().iter().any(|transaction| transaction.steps[0] == event.step);
            if is_first && self.script().notation() == Notation::Textbook {
                calls.push(format!("quietly('{session}', 'begin')"));
            }
            let sql = fill_in(&step.sql, &|name| literal(&variables.get(name)));
            calls.push(format!("send('{session}', {})", quoted(&sql)));
        }
        let Happening::Ends(outcome) = &event.happening else {
            return calls.push(format!("expect_wait('{session}')"));
        };
        let (names, is_ordered) = match &step.statement {
            Statement::Work(Work::Sql(data)) => (&data.names[..], data.is_ordered()),
            _ => (&[][..], false),
        };
        let columns = names.len() + usize::from(step.statement == Statement::ShowLevel);
        let expected = quoted(&told(outcome, is_ordered));
        calls.push(format!("expect('{session}', {expected}, {columns}, {is_ordered})"));
        if let Outcome::Rows(rows) = outcome {
            variables.learn(names, rows.first());
        }
    }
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
        Outcome::RolledBackToSavepoint => Outcome::RolledBack.to_string(),
        Outcome::Count(count) => format!("changed {count}"),
        Outcome::Failed(failure) => format!("error {}", failure.sqlstate()),
        _ => outcome.to_string(),
    }
}

fn literal(value: &Value) -> String {
    match value {
        Value::Text(text) => quoted(text),
        Value::Int(number) if *number < 0 => format!("({number})"),
        Value::Numeric(number) => format!("({number}::numeric)"),
        _ => value.to_string(),
    }
}

/// Inside quotes, psql reads neither its own commands nor its variables.
fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
