//! `palimpsest schedule`

mod wording;
mod written;

use std::path::PathBuf;

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{
    Anomaly, Edge, Event, Happening, Name, Outcome, Repeat, Row, Run, Script, Value, Verdict,
};
use serde_json::{Value as Json, json};

use crate::output::{printable, table};
use crate::{Refusal, input};

#[derive(clap::Args)]
pub struct Args {
    /// SQL or agent steps labelled as in `-- T1`, or textbook notation such as r1[x] w2[x=5] c2 c1
    file: PathBuf,
    /// read-committed, snapshot, serializable or none; a level that the script names wins
    /// [default: read-committed, but textbook notation is judged as written]
    #[arg(long, value_parser = level)]
    isolation: Option<Isolation>,
    /// Run a transaction again, up to three times, if another got in its way
    #[arg(long)]
    retry: bool,
    /// Print a script for psql that plays the run on PostgreSQL
    #[arg(long, conflicts_with = "json")]
    psql: bool,
    #[command(flatten)]
    decoding: input::Decoding,
}

fn level(name: &str) -> Result<Isolation, &'static str> {
    let name = name.replace("repeatable-read", "snapshot");
    Isolation::from_name(&name).ok_or("expected read-committed, snapshot, serializable or none")
}

pub fn run(args: &Args, json: bool) -> Result<String, Refusal> {
    args.decoding.read_text(&args.file, |text| play(args, text, json))
}

fn play(args: &Args, text: &str, json: bool) -> Result<String, Refusal> {
    let file = args.file.display();
    let script = Script::parse(text).map_err(|problems| {
        input::list(problems.iter().map(|problem| {
            format!(
                "{file}:{}:{}: {}",
                problem.line,
                problem.column,
                printable(&problem.to_string())
            )
        }))
    })?;
    // PostgreSQL cannot play a schedule as written.
    let default = if args.psql { Isolation::ReadCommitted } else { script.default_isolation() };
    let run = Run::new(script, args.isolation.unwrap_or(default)).retrying(args.retry).finish();
    if args.psql {
        let refusal =
            format!("{file}:1: PostgreSQL has no agent steps, and no level without isolation");
        return run.to_psql().ok_or(Refusal(refusal));
    }
    Ok(if json { to_json(&run).to_string() } else { to_text(&run) })
}

fn to_json(run: &Run) -> Json {
    let (script, verdict) = (run.script(), run.verdict());
    let step = |step: usize| {
        let mut fields = json!({ "blocked": run.was_blocked(step) });
        if let Some((field, value)) = run.outcome(step).map(outcome) {
            fields[field] = value;
        }
        fields
    };
    let tables = script
        .tables()
        .iter()
        .enumerate()
        .map(|(at, table)| (table.name.clone(), rows(&run.committed_rows(at))));
    let edge = |edge: &Edge| json!({ "from": edge.from.to_string(), "to": edge.to.to_string(), "why": wording::edge(edge) });
    let anomaly = |found @ Anomaly { code, adya, edges }: &Anomaly| json!({ "code": code.label(), "name": wording::name(found), "adya": adya, "edges": edges.iter().map(edge).collect::<Json>() });
    let mut reply = json!({
        "steps": (0..script.steps().len()).map(step).collect::<Json>(),
        "final": Json::Object(tables.collect()),
        "anomalies": verdict.anomalies.iter().map(anomaly).collect::<Json>(),
        "false_alarms": false_alarms(run).map(|(step, why)| json!({ "step": step, "why": why })).collect::<Json>(),
        "serial_order": verdict.serial_order.filter(|_| verdict.anomalies.is_empty()).map(|order| names(&order)),
    });
    script.as_written().iter().for_each(|judged| written::add_fields(&mut reply, script, judged));
    reply
}

/// Each step that serializable failed needlessly, and the reason.
fn false_alarms(run: &Run) -> impl Iterator<Item = (usize, String)> {
    run.events().iter().enumerate().filter_map(|(at, event)| {
        let victim = run.script().steps()[event.step].session;
        Some((event.step, wording::false_alarm(victim, &run.false_alarm(at)?, run.script())))
    })
}

fn outcome(outcome: &Outcome) -> (&'static str, Json) {
    match outcome {
        Outcome::Rows(found) => ("rows", rows(found)),
        Outcome::Count(count) => ("count", json!(count)),
        Outcome::Failed(failure) => ("error", json!(failure.sqlstate())),
        Outcome::Begun => ("status", json!("begin")),
        Outcome::LevelSet => ("status", json!("set")),
        Outcome::Committed => ("status", json!("commit")),
        Outcome::RolledBack | Outcome::RolledBackToSavepoint => ("status", json!("rollback")),
        Outcome::Saved => ("status", json!("savepoint")),
        Outcome::Released => ("status", json!("release")),
        Outcome::Locked => ("status", json!("lock table")),
        Outcome::Crashed => ("status", json!("crash")),
        Outcome::Replaying => ("status", json!("replay")),
        Outcome::Found(finding) => {
            ("rows", finding.winner().into_iter().map(|winner| json!([winner])).collect())
        }
    }
}

fn rows(rows: &[Row]) -> Json {
    let cell = |value: &Value| match value {
        Value::Null => Json::Null,
        Value::Bool(value) => json!(value),
        Value::Int(value) => json!(value),
        Value::Numeric(value) => json!(value.to_string()),
        Value::Text(value) => json!(value),
    };
    rows.iter().map(|row| row.iter().map(cell).collect::<Json>()).collect()
}

fn names(order: &[Name]) -> Vec<String> {
    order.iter().map(Name::to_string).collect()
}

fn to_text(run: &Run) -> String {
    let line = |event: &Event| {
        let step = &run.script().steps()[event.step];
        let text = step.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = match (event.waited_for, event.repeat) {
            (Some(_), _) => "(stops waiting)".to_owned(),
            (_, Some(Repeat::Retry(_))) => format!("(retry) {text}"),
            (_, Some(Repeat::Replay)) => format!("(replay) {text}"),
            _ => text,
        };
        let result = match &event.happening {
            Happening::Waits(holder) => wording::wait(*holder, event.awaited.as_ref()),
            Happening::Ends(outcome) => outcome.to_string(),
        };
        let label = run.script().label(step.session).map(|label| format!(" ({label})"));
        [format!("{}{}", step.session, label.unwrap_or_default()), text, result]
    };
    let tables = run.script().tables().iter().enumerate();
    let mut lines: Vec<String> = tables
        .map(|(at, table)| format!("{}: {}", table.name, Outcome::Rows(run.committed_rows(at))))
        .collect();
    lines.push(String::new());
    let fate = if run.assumed_to_commit().is_empty() {
        "so it is not judged"
    } else {
        "and is judged as if it went on to"
    };
    lines
        .extend(run.unfinished().iter().map(|session| format!("{session} never commits, {fate}.")));
    lines.extend(false_alarms(run).map(|(_, why)| why));
    lines.extend(judgement(&run.verdict()));
    lines.extend(run.script().as_written().iter().flat_map(|it| written::lines(run.script(), it)));
    let lines: Vec<String> = lines.iter().map(|line| printable(line)).collect();
    format!(
        "{}\n\n{}",
        table(["who", "step", "result"], run.events().iter().map(line)),
        lines.join("\n")
    )
}

fn judgement(verdict: &Verdict) -> Vec<String> {
    let told = |found @ Anomaly { code, adya, edges }: &Anomaly| {
        let adya = adya.map(|adya| format!(" (Adya's {adya})")).unwrap_or_default();
        let title = format!("{}, {}{adya}:", code.label(), wording::name(found));
        [title]
            .into_iter()
            .chain(edges.iter().map(|edge| format!("  {}", wording::edge(edge))))
            .collect::<Vec<_>>()
    };
    match &verdict.serial_order {
        Some(order) if verdict.anomalies.is_empty() && order.is_empty() => {
            vec!["Nothing was committed.".to_owned()]
        }
        Some(order) if verdict.anomalies.is_empty() => {
            vec![format!("No anomaly. Serial order: {}", names(order).join(", "))]
        }
        _ => verdict.anomalies.iter().flat_map(told).collect(),
    }
}
