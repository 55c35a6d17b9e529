//! Exports, folders and pasted text, as the binary takes them.

use serde_json::{Value, json};

use crate::support::eval::{Eval, episode};
use crate::support::{run, run_json};

const THREAD: &str = include_str!("../../../../tests/data/reports/chatgpt-long-thread.json");
const OPEN_WEBUI: &str = include_str!("../../../../tests/data/reports/open-webui.json");

fn hits(args: &str, files: &[(&str, &str)]) -> Vec<String> {
    let found = run_json(&format!("recall {args}"), files);
    let text = |hit: &Value, field: &str| hit[field].as_str().unwrap().to_owned();
    let hit = |hit| ["occurred_at", "author", "text"].map(|field| text(hit, field)).join(" ");
    found["hits"].as_array().unwrap().iter().map(hit).collect()
}

#[test]
fn a_message_is_dated_by_its_own_time() {
    let brompton = "2025-01-06T09:00:00Z user My bicycle is a green Brompton.";
    assert_eq!(hits("a bicycle --as-of 2025-02-01", &[("a", THREAD)]), [brompton]);
    let tern = "2025-03-20T18:00:00Z user I sold it, my bicycle is a red Tern now.";
    assert_eq!(hits("a Tern", &[("a", THREAD)]), [tern]);
    assert_eq!(run_json("recall a tomato", &[("a", OPEN_WEBUI)])["records"], 2);
    let water = "2025-03-03T11:06:44Z assistant Water them in the morning.";
    assert_eq!(hits("a water", &[("a", OPEN_WEBUI)]), [water]);
}

#[test]
fn a_folder_gives_each_of_its_conversations_once() {
    let files = [
        ("conversations-000.json", THREAD),
        ("conversations-001.json", THREAD),
        ("garden.json", OPEN_WEBUI),
        ("user.json", r#"{"email": "jo@example.com"}"#),
        ("chat.html", "<html>"),
    ];
    for args in [". Tern", "garden.json Tern --also conversations-000.json --also ."] {
        assert_eq!(run_json(&format!("recall {args}"), &files)["records"], json!(6));
    }
    let broken = run("recall . Tern", &[files[0], ("z.json", "[\n{\"mapping\": 3}]")]).unwrap_err();
    assert!(broken.ends_with("z.json:2: item 1: mapping must be an object\n"), "{broken}");
    assert!(
        run("recall . Tern", &files[3..]).unwrap_err().contains("user.json:1: item 1: expected")
    );
    assert!(run("recall . Tern", &[]).unwrap_err().starts_with(".:1: none of these files"));
}

#[test]
fn flags_say_who_the_user_is_and_how_dates_are_written() {
    let log = [(
        "a",
        "01/06/2024, 10:30 - Mina: Good morning.\n01/06/2024, 10:31 - Jun: I moved to York.",
    )];
    assert!(run("recall a York", &log).unwrap_err().contains("pass --date-order"));
    let said = |flags: &str| hits(&format!("a York --date-order dmy{flags}"), &log);
    assert_eq!(said(""), ["2024-06-01T10:31:00Z assistant I moved to York."]);
    assert_eq!(said(" --user jun"), ["2024-06-01T10:31:00Z user I moved to York."]);
}

#[test]
fn eval_checks_its_file_before_any_call_and_no_further_than_its_limit() {
    let sound = episode(&["I live in York."], "Where do I live?", "York");
    let eval = Eval::new(|_, _| (200, "York")).on(format!("[\n{sound},\n{{\"question\": []}}]"));
    assert_eq!(eval.stop("--policy full"), "episodes.json:3: item 2: question must be text\n");
    assert_eq!(eval.count(), 0);
    assert_eq!(eval.items("--policy full --limit 1")[0]["correct"], true);
}
