//! The binary, run as a user runs it.

use serde_json::{Value, json};

use crate::support::{run, run_json};

const DESKS: &str = "\
subject,predicate,object,valid_from,recorded_at,source
mina,desk,7F,2024-03-01,2024-03-10,hr
mina,desk,3F,2024-01-01,,hr
";

#[test]
fn every_answer_equals_mariadbs() {
    let mut answered = 0;
    for line in include_str!("../../../../tests/data/mariadb/histories.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let queries = case["queries"].as_array().unwrap();
        let row = |query: &Value| {
            ["subject", "predicate", "valid", "known"]
                .map(|key| query[key].as_str().unwrap())
                .join(",")
        };
        let rows: Vec<String> = queries.iter().map(row).collect();
        let asked = format!("subject,predicate,valid,known\n{}", rows.join("\n"));
        let files = [("facts.csv", case["csv"].as_str().unwrap()), ("queries.csv", &asked)];
        let expected: Vec<&Value> = queries.iter().map(|query| &query["expect"]).collect();
        let reply = run_json("facts facts.csv --queries queries.csv", &files);
        assert_eq!(reply["answers"], json!(expected), "{}", case["name"]);
        answered += expected.len();
    }
    assert_eq!(answered, 2400);
}

#[test]
fn facts_are_listed_as_of_either_clock() {
    let listed = |flags: &str| {
        let reply = run_json(&format!("facts f.csv{flags}"), &[("f.csv", DESKS)]);
        let brief = |fact: &Value| json!([fact["object"], fact["valid_from"], fact["valid_to"]]);
        reply["facts"].as_array().unwrap().iter().map(brief).collect::<Value>()
    };
    let (third, seventh) =
        (json!(["3F", "2024-01-01", "2024-03-01"]), json!(["7F", "2024-03-01", null]));
    assert_eq!(listed(""), json!([third, seventh]));
    assert_eq!(listed(" --valid 2024-02-15"), json!([third]));
    assert_eq!(listed(" --valid 2024-04-15 --known 2024-03-10"), json!([seventh]));
    assert_eq!(
        listed(" --valid 2024-04-15 --known 2024-03-09"),
        json!([["3F", "2024-01-01", null]])
    );
}

#[test]
fn text_output_is_aligned_and_cannot_steer_the_terminal() {
    let file = "subject,predicate,object,valid_from\n민수,mood,\u{1b}[31m,2024-01-01\n";
    let expected = "\
subject  predicate  object      valid_from  valid_to  sources
민수     mood       \\u{1b}[31m  2024-01-01  (open)
";
    assert_eq!(run("facts f.csv", &[("f.csv", file)]).as_deref(), Ok(expected));
}

#[test]
fn a_refusal_begins_with_file_and_line_and_names_the_flag_that_mends_it() {
    let files = [("f.csv", "Who,predicate,object,valid_from\nmina,desk,3F,03/04/2024\n")];
    let unnamed = run("facts f.csv", &files).unwrap_err();
    assert!(
        unnamed.starts_with("f.csv:1: no column is named subject") && unnamed.contains("--column")
    );
    let ambiguous = run("facts f.csv --column subject=who", &files).unwrap_err();
    assert!(ambiguous.starts_with("f.csv:2: valid_from") && ambiguous.contains("--date-order"));
    let mended = run_json("facts f.csv --column subject=who --date-order dmy", &files);
    assert_eq!(mended["facts"][0]["valid_from"], "2024-04-03");
    assert!(run("facts absent.csv", &[]).unwrap_err().starts_with("absent.csv:1: cannot read"));
    assert!(run("facts f.csv --valid soon", &files).unwrap_err().starts_with("--valid \"soon\""));
}

#[test]
fn advantages_take_negative_rewards_and_refuse_a_group_of_one() {
    assert_eq!(
        run_json("advantage --variant rloo 1 -1", &[]),
        json!({ "advantages": [2.0, -2.0] })
    );
    assert!(run("advantage 1", &[]).unwrap_err().contains("at least two"));
    assert!(run("advantage 1 NaN", &[]).unwrap_err().contains("reward 2"));
}
