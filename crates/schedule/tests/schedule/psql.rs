//! The exported script, played on a real server.

use std::io::Write;
use std::process::{Command, Stdio};

use palimpsest_mvcc::Isolation::*;
use palimpsest_schedule::Run;

use crate::support::*;

#[test]
fn a_run_is_exported_with_its_variables_filled_in_and_its_text_quoted() {
    let text = "create table t (s text); insert into t values ('it''s \\! :x');\nselect s from t; update t set s = :s; -- T1";
    let script = run(text, Snapshot).to_psql().unwrap();
    assert!(
        script.contains(r"call pg_temp.send('T1', 'update t set s = ''it''''s \! :x''');"),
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
    for text in presets.map(|name| preset(name, "ko").1).into_iter().chain([own.to_owned()]) {
        for level in [ReadCommitted, Snapshot] {
            let run = Run::new(parse(&text), level).retrying(true).finish();
            let mut psql = Command::new("psql");
            let mut psql = psql
                .args(["-XAt", &server])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            psql.stdin.take().unwrap().write_all(run.to_psql().unwrap().as_bytes()).unwrap();
            let report = String::from_utf8(psql.wait_with_output().unwrap().stdout).unwrap();
            assert!(
                report.lines().count() == run.events().len() && !report.contains("differs"),
                "{text}\n{report}"
            );
        }
    }
}
