//! The checker and the serializable level, held against the definition: running the committed
//! transactions one after another, in every order.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Outcome, Run, Script, Transaction};
use proptest::prelude::*;

use crate::support::*;

const SQL_SETUP: &str = "create table t (id int primary key, name text unique, n int); insert into t values (1, 'a', 1), (4, 'd', 2);\n";
const SQL: [&str; 16] = [
    "select * from t",
    "select n from t where id = 1",
    "select n from t where id = 4",
    "select count(*) from t where name = 'a'",
    "select sum(n) from t where n > 1",
    "insert into t values (2, 'b', 5)",
    "insert into t values (3, 'a', 0)",
    "insert into t values (1, null, 3)",
    "delete from t where id = 1",
    "delete from t where n = 2",
    "update t set name = 'c' where id = 2",
    "update t set id = id + 1 where name = 'a'",
    "update t set n = n + 1",
    "update t set n = 7 where id = 1",
    "update t set n = 0 where id = 4",
    "commit; begin",
];
const COURSE_SETUP: &str = "create table a (id int primary key, n int); create table p (id int primary key, a int references a on delete cascade);
    insert into a values (1, 1), (2, 2); insert into p values (1, 1);\n";
const COURSE: [&str; 19] = [
    "select n from a where id = 1 for update",
    "select n from a where n < 2 for share",
    "select id from a order by n, id limit 1",
    "select id from a order by id desc limit 1",
    "select a.n from a join p on p.a = a.id where p.id = 1",
    "select a.id, count(p.id) from a left join p on p.a = a.id group by a.id",
    "select id from a where not exists (select 1 from p where p.a = a.id)",
    "select n from a where id in (select a from p)",
    "update a set n = (select max(n) + 1 from a) where id = 1",
    "update a set n = n - 2 where id = 2 returning n",
    "update p set a = 2 where id = 1",
    "insert into p values (2, 2)",
    "insert into a values (3, 0) on conflict do nothing",
    "insert into a values (2, 5) on conflict do nothing",
    "insert into a values (1, 4) on conflict (id) do update set n = a.n + 1 where a.n < 2",
    "delete from a where id = 2",
    "delete from p where a = 1",
    "savepoint s; update a set n = n + 1 where id = 1; select n from a where id = 1; rollback to s",
    "commit; begin",
];
const AGENT_SETUP: &str = "write a.x = one; confidence a.x one = 0.5;\n";
const AGENT: [&str; 10] = [
    "read a.x",
    "read a.y",
    "audit a.x",
    "write a.x = two",
    "write a.x = three",
    "write a.y = one",
    "write a.y = two",
    "confidence a.x two = 0.9",
    "weigh a.x; resolve",
    "commit; begin",
];

fn scripts(
    setup: &'static str,
    statements: &'static [&str],
) -> impl Strategy<Value = (&'static str, String)> {
    let steps = prop::collection::vec((1..=3, prop::sample::select(statements)), 1..9);
    (steps, Just(vec![1, 2, 3]).prop_shuffle()).prop_map(move |(steps, enders)| {
        let lines = (1..=3)
            .map(|session| (session, "begin"))
            .chain(steps)
            .chain(enders.into_iter().map(|session| (session, "commit")));
        (
            setup,
            lines.fold(setup.to_owned(), |text, (session, sql)| {
                format!("{text}{sql}; -- T{session}\n")
            }),
        )
    })
}

fn any_script() -> impl Strategy<Value = (&'static str, String)> {
    prop_oneof![2 => scripts(SQL_SETUP, &SQL), 3 => scripts(COURSE_SETUP, &COURSE), 1 => scripts(AGENT_SETUP, &AGENT)]
}

fn committed(run: &Run) -> Vec<&Transaction> {
    run.transactions().iter().filter(|t| t.committed && t.steps.len() > 2).collect()
}

/// Whether these transactions, alone and in this order, see and leave what they did in the run.
fn fits(run: &Run, setup: &str, order: &[&Transaction]) -> bool {
    let steps: Vec<usize> =
        order.iter().flat_map(|transaction| transaction.steps.clone()).collect();
    let lines = steps
        .iter()
        .map(|&step| &run.script().steps()[step])
        .map(|step| format!("{}; -- {}\n", step.text, step.session));
    let Ok(script) = Script::parse(&format!("{setup}{}rollback; -- T1", String::from_iter(lines)))
    else {
        return false;
    };
    let serial = Run::new(script, Isolation::ReadCommitted).finish();
    let same_table = |table| serial.committed_rows(table) == run.committed_rows(table);
    // A savepoint lets a transaction outlive a lost race, which no serial run can repeat.
    let is_failed = |step| matches!(run.outcome(step), Some(Outcome::Failed(_)));
    steps
        .iter()
        .enumerate()
        .all(|(at, &step)| is_failed(step) || serial.outcome(at) == run.outcome(step))
        && (0..serial.script().tables().len()).all(same_table)
}

fn some_order_fits(run: &Run, setup: &str, order: &mut [&Transaction], fixed: usize) -> bool {
    fixed == order.len() && fits(run, setup, order)
        || (fixed..order.len()).any(|next| {
            order.swap(fixed, next);
            let is_found = some_order_fits(run, setup, order, fixed + 1);
            order.swap(fixed, next);
            is_found
        })
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn whatever_commits_at_serializable_has_a_serial_order((setup, text) in any_script(), retries: bool) {
        let run = Run::new(parse(&text), Isolation::Serializable).retrying(retries).finish();
        prop_assert!(some_order_fits(&run, setup, &mut committed(&run), 0), "{text}");
        prop_assert_eq!(codes(&run), "", "{}", text);
    }

    #[test]
    fn the_checker_finds_a_cycle_whenever_no_order_fits((setup, text) in any_script(), level in prop::sample::select(&Isolation::REAL[..2])) {
        let run = run(&text, level);
        let (verdict, mut committed) = (run.verdict(), committed(&run));
        if let Some(order) = &verdict.serial_order {
            // Stronger than the property: the very order that it names must fit.
            committed.sort_by_key(|transaction| order.iter().position(|name| *name == transaction.name));
            prop_assert!(fits(&run, setup, &committed), "{level:?}\n{text}");
        } else {
            let cycle = &verdict.anomalies[0].edges;
            prop_assert!((0..cycle.len()).all(|at| cycle[at].to == cycle[(at + 1) % cycle.len()].from));
        }
    }

    #[test]
    fn without_isolation_a_run_that_no_order_fits_is_named((setup, text) in scripts(SQL_SETUP, &SQL)) {
        let run = run(&text, Isolation::None);
        prop_assert!(!codes(&run).is_empty() || some_order_fits(&run, setup, &mut committed(&run), 0), "{text}");
    }

    #[test]
    fn printing_and_parsing_keeps_a_reordered_script((_, text) in any_script(), seed: u64) {
        let script = parse(&text);
        let script = script.with_turns(&palimpsest_schedule::Interleavings::new(&script, seed).nth(7).unwrap());
        let [direct, printed] = [script.clone(), parse(&script.to_string())].map(|script| Run::new(script, Isolation::Snapshot).finish());
        prop_assert_eq!(direct.events(), printed.events());
    }

    #[test]
    fn any_text_is_run_or_refused_on_one_of_its_lines(
        setup in prop::sample::select(&[SQL_SETUP, AGENT_SETUP, "r1[x] ", ""][..]),
        words in "((select|update|insert into|set|from|where|values|order by|group by|join|on|for update|case when|returning|count|T1:|t|id|:id|a.x|ask judge|callback|resolve|crash|replay|w2|r1|c1|x|not|in|1|0.5|'가'|[-*(),;='\n\\[\\]]|-- T1) ?){0,14}",
    ) {
        let text = format!("{setup}{words}; -- T2");
        match Script::parse(&text) {
            Ok(script) => prop_assert!(!Run::new(script, Isolation::None).finish().events().is_empty()),
            Err(problems) => prop_assert!(problems.iter().all(|p| p.line <= text.lines().count() && text.get(p.span.clone()).is_some())),
        }
    }
}
