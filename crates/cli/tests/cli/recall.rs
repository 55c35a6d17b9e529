use serde_json::{Value, json};

use crate::support::{run, run_json};

const NOTES: (&str, &str) = (
    "notes.csv",
    "Date;Author;Text;Tags;Recorded
2024-02-01;Mina;Search runs on Elasticsearch.;search, infra;
2024-09-15;Jun;#search moves to OpenSearch.;;2024-12-01
2025-06-01;Mina;Search is now Postgres.;#search #db;
2025-07-01;;민수는 부산에 산다;;
2025-08-01;Ada;The puppy sleeps under my desk.;;
",
);

fn field(found: &Value, name: &str) -> Value {
    found["hits"].as_array().unwrap().iter().map(|hit| hit[name].clone()).collect()
}

fn ids(args: &str) -> Value {
    field(&run_json(&format!("recall notes.csv {args}"), &[NOTES]), "id")
}

#[test]
fn both_clocks_filter_before_ranking() {
    assert_eq!(ids("search --weights 0,1,0"), json!([2, 1, 0]));
    assert_eq!(ids("search --weights 0,1,0 --as-of 2024-10-01"), json!([1, 0]));
    assert_eq!(ids("search --as-of 2024-10-01 --known 2024-11-01"), json!([0]));
    assert_eq!(ids("search --weights 0,1,0 -k 1"), json!([2]));
    assert_eq!(ids("부산"), json!([3]));
    assert_eq!(ids("zzz --tag db"), json!([2]));
}

#[test]
fn it_says_that_it_has_no_vectors() {
    assert_eq!(run_json("recall notes.csv search", &[NOTES])["used_vectors"], false);
    let text = run("recall notes.csv dog --as-of 2024-10-01", &[NOTES]).unwrap();
    assert!(text.starts_with("Nothing matches.\n\nSearched 2 of 5 records by words and tags only"));
}

#[test]
fn embeddings_find_what_shares_no_word() {
    let Ok(folder) = std::env::var("PALIMPSEST_EMBEDDINGS") else {
        return eprintln!("skipped: PALIMPSEST_EMBEDDINGS is not set");
    };
    let scratch = tempfile::tempdir().unwrap();
    let notes = scratch.path().join(NOTES.0);
    std::fs::write(&notes, NOTES.1).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_palimpsest"));
    command.arg("recall").arg(notes).args(["dog", "--json", "--embeddings", &folder]);
    let found: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    assert_eq!((&found["hits"][0]["id"], &found["used_vectors"]), (&json!(4), &json!(true)));
}

#[test]
fn json_lines_exports_and_transcripts_are_told_apart() {
    let lines = r#"{"content": "tea, please", "timestamp": "2024-03-01", "tags": ["a, b", " c "]}"#;
    let found = run_json("recall a tea", &[("a", lines)]);
    assert_eq!(field(&found, "tags"), json!([["a, b", "c"]]));

    let saved = format!(r#"{{"query": "x", "checks": [{{"answer": "y"}}], "records": [{lines}]}}"#);
    assert_eq!(run_json("recall a tea", &[("a", &saved)]), found);

    let export = r#"[{"name": "Tea", "text": "a summary", "created_at": "2024-03-01T00:00:00Z",
        "chat_messages": [{"sender": "human", "text": "tea, please"}]}]"#;
    let pasted = "# 2024-03-01\nUser: tea, please\nAI: Here, with milk, and sugar.";
    for text in [export, pasted] {
        let found = run_json("recall a tea", &[("a", text)]);
        let fields = ["text", "author", "occurred_at"].map(|name| field(&found, name));
        assert_eq!(fields, [json!(["tea, please"]), json!(["user"]), json!(["2024-03-01"])]);
    }
    let renamed = [("a", "When,Decision\n03/04/2024,tea")];
    let flags = "--column text=Decision --column occurred_at=When --date-order dmy";
    let found = run_json(&format!("recall a tea {flags}"), &renamed);
    assert_eq!(field(&found, "occurred_at"), json!(["2024-04-03"]));
}

#[test]
fn bad_input_is_refused_with_its_place() {
    for (flags, text, message) in [
        ("", "date,text\n2024-01-01,a\nsoon,b", "a:3: occurred_at \"soon\" is not a date"),
        ("", "date,text\n2024-01-01,", "a:2: text is missing"),
        ("", "date,text", "a:1: the file is empty"),
        ("", "date,words\n2024-01-01,a", "a:1: no column is named text"),
        ("", "{\"text\": \"a\"}", "a:1: no column is named occurred_at"),
        ("", "\n03/04/2024\nUser: tea", "a:2: occurred_at \"03/04/2024\" is ambiguous"),
        (" --user Jo", "User: tea\nAI: Yes.", "a:1: nobody is called \"Jo\" here"),
        ("", "[{\"messages\": 3}]", "a:1: item 1: messages must be a list"),
        (" --as-of soon", NOTES.1, "--as-of \"soon\" is not a date"),
        (" --weights 0,0,0", NOTES.1, "error: invalid value '0,0,0'"),
        (" --embeddings nowhere", NOTES.1, "nowhere/model.safetensors:1: cannot read"),
    ] {
        let refusal = run(&format!("recall a tea{flags}"), &[("a", text)]).unwrap_err();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}
