//! The exported script, played on a real server.

use std::io::Write;
use std::process::{Command, Stdio};

use palimpsest_mvcc::Isolation::*;
use palimpsest_schedule::Run;

use crate::support::*;

/// Whether psql succeeded, and what it printed.
fn psql(server: &str, script: &str) -> (bool, String) {
    let mut psql = Command::new("psql");
    let mut psql =
        psql.args(["-XAt", server]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    psql.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = psql.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

const RESERVED: &str = "create table user (desc text, \"Limit\" numeric); insert into user values ('a', -1.50);
    begin; savepoint s; select desc, \"Limit\" as n from user order by desc desc for share; -- T1
    update user set \"Limit\" = 1-:n returning *; rollback to s; release s; lock user; commit; -- T1";

#[test]
fn reserved_words_that_are_used_as_names_are_quoted() {
    let script = run(RESERVED, Snapshot).to_psql().unwrap();
    assert!(script.contains(r#"create table "user" ("desc" text, "Limit" numeric)"#));
    assert!(script.contains(r#"select "desc", "Limit" as n from "user" order by "desc" desc for"#));
}

#[test]
fn a_script_that_fails_says_so_and_leaves_nothing_behind() {
    let Ok(server) = std::env::var("PALIMPSEST_POSTGRES") else {
        return eprintln!("skipped: PALIMPSEST_POSTGRES is not set");
    };
    let script = run("create table t (n int);\nbegin; lock t; -- T1", Snapshot).to_psql().unwrap();
    let broken =
        script.replace("call pg_temp.expect('T1', 'locked'", "call missing('T1', 'locked'");
    let (succeeded, scratch) =
        psql(&server, &broken.replace("create schema", "\\echo :scratch\ncreate schema"));
    let left = format!("select count(*) from pg_namespace where nspname = '{}'", scratch.trim());
    assert!(!succeeded && scratch.starts_with("palimpsest_"));
    assert_eq!(psql(&server, &left).1, "0\n");
}

#[test]
fn a_run_is_exported_with_its_variables_filled_in_and_its_text_quoted() {
    let text = "create table t (s text); insert into t values ('it''s \\! :x');\nselect s from t; update t set s = :s; -- T1";
    let script = run(text, Snapshot).to_psql().unwrap();
    assert!(
        script.contains(r"call pg_temp.send('T1', 'update t set s = ''it''''s \! :x''')"),
        "{script}"
    );
    assert_eq!(
        [run(text, None).to_psql(), run("read a.b; -- T1", Snapshot).to_psql()],
        [Option::None, Option::None]
    );
}

#[test]
fn postgresql_agrees_with_every_step_of_the_export() {
    let Ok(server) = std::env::var("PALIMPSEST_POSTGRES") else {
        return eprintln!("skipped: PALIMPSEST_POSTGRES is not set");
    };
    let own = "create table t (id int primary key, s text, b bool); insert into t values (1, '한글 ''\\', true), (2, null, false);
        begin isolation level serializable; select * from t order by s desc; insert into t values (1); commit; -- T1";
    let presets = ["lost-update", "double-supersede", "write-skew", "p3", "deadlock", "read-only"];
    for text in presets
        .map(|name| preset(name, "ko").1)
        .into_iter()
        .chain([own, RESERVED].map(str::to_owned))
    {
        for level in [ReadCommitted, Snapshot] {
            let run = Run::new(parse(&text), level).retrying(true).finish();
            let (_, report) = psql(&server, &run.to_psql().unwrap());
            assert!(
                report.lines().count() == run.events().len() && !report.contains("differs"),
                "{text}\n{report}"
            );
        }
    }
}
