//! `grade` and `mcnemar`, run as a user runs them.

use serde_json::{Value, json};

use crate::support::{run, run_json};

const ANSWERS: &str = r#"{"question": "When?", "gold": "6:00 pm", "answer": "7:00 pm", "stale": ["7 pm"]}
{"question": "How many?", "gold": 4, "answer": "네 마리", "stale": [3], "id": 2}
{"question": "Where?", "gold": "Oslo", "answer": null}
"#;

fn verdicts(grader: &str, text: &str) -> Vec<Value> {
    let output = run(&format!("grade a.jsonl --grader {grader}"), &[("a.jsonl", text)]).unwrap();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_grader_writes_a_line_for_each_answer() {
    let line = |verdict: &str| json!({ "correct": verdict == "correct", "verdict": verdict });
    assert_eq!(verdicts("strict", ANSWERS), ["stale", "correct", "missing"].map(line));
    assert_eq!(verdicts("supersede", ANSWERS), ["correct", "wrong", "missing"].map(line));
}

#[test]
fn windows_files_and_blank_lines_read_the_same() {
    let saved = format!("\u{feff}{}", ANSWERS.replace('\n', "\r\n \r\n"));
    assert_eq!(verdicts("strict", &saved), verdicts("strict", ANSWERS));
}

#[test]
fn every_bad_line_is_named_and_nothing_is_graded() {
    let bad = r#"{"question": "", "gold": "a", "answer": "a"}

{"question": "", "answer": "a"}
{"question": "", "gold": ["a"], "answer": "a"}
{"question": "", "gold": "a", "answer": "a", "stale": "b"}
{"question": "", "gold": " ", "answer": "a"}
{"question": "#;
    let message = run("grade a.jsonl", &[("a.jsonl", bad)]).unwrap_err();
    let expected = [
        "a.jsonl:3: \"gold\" is missing",
        "a.jsonl:4: \"gold\" must be text or a number",
        "a.jsonl:5: \"stale\" must be a list of texts or numbers",
        "a.jsonl:6: \"gold\" is empty",
        "a.jsonl:7: each line must be one JSON object: EOF while parsing a value",
    ];
    assert_eq!(Vec::from_iter(message.lines()), expected);
    assert!(run("grade a.jsonl", &[("a.jsonl", "\n")]).unwrap_err().starts_with("a.jsonl:1: "));
    assert!(run("grade absent.jsonl", &[]).unwrap_err().starts_with("absent.jsonl:1: "));
}

#[test]
fn mcnemar_gives_both_tests() {
    let nothing = json!({ "chi2": 0.0, "p_corrected": 1.0, "p_exact": 1.0 });
    assert_eq!(run_json("mcnemar 0 0", &[]), nothing);
    let reply = run_json("mcnemar 19 4", &[]);
    for (field, expected) in [("chi2", 8.521739), ("p_corrected", 0.003509), ("p_exact", 0.002599)]
    {
        assert!((reply[field].as_f64().unwrap() - expected).abs() < 1e-6, "{reply}");
    }
    assert!(run("mcnemar 19 4", &[]).unwrap().ends_with("0.003509     0.002599\n"));
    for bad in ["-1", "2.5", "many"] {
        assert!(run(&format!("mcnemar 3 {bad}"), &[]).unwrap_err().contains("a whole number"));
    }
}

#[test]
fn a_json_list_a_fence_and_comments_read_the_same() {
    let list = format!("[\n{}\n]", ANSWERS.trim().replace('\n', ",\n"));
    for saved in [format!("```json\n{list}\n```"), format!("// a run\n{ANSWERS}")] {
        assert_eq!(verdicts("strict", &saved), verdicts("strict", ANSWERS));
    }
    let message = run("grade a", &[("a", &list.replace("\"gold\": 4,", ""))]).unwrap_err();
    assert_eq!(message, "a:3: \"gold\" is missing\n");
}
