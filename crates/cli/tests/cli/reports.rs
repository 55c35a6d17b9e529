//! Files on which memory stores, this one included, have given wrong answers.

use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, run, run_json};

/// Standard output and standard error, for a reader with this locale.
fn palimpsest(args: &str, locale: &str) -> (String, String) {
    let mut command = Command::new(BINARY);
    command.args(args.split(' ')).arg("--json").current_dir("../../tests/data/reports");
    let output = command.env_clear().env("LANG", locale).output().unwrap();
    assert_eq!(output.status.code(), Some(if output.stdout.is_empty() { 2 } else { 0 }));
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn listed(args: &str, list: &str, fields: &[&str]) -> String {
    let (printed, errors) = palimpsest(args, "en_GB.UTF-8");
    let printed: Value = serde_json::from_str(&printed).expect(&errors);
    let item =
        |item: &Value| Vec::from_iter(fields.iter().filter_map(|&it| item[it].as_str())).join(" ");
    Vec::from_iter(printed[list].as_array().unwrap().iter().map(item)).join(", ")
}

#[test]
fn each_table_of_facts_gives_its_right_timeline() {
    let amoxicillin = "amoxicillin 2024-03-01";
    for (args, expected) in [
        ("backfilled-job.csv", "Harbor Foods 2024-02-01 2026-04-20, Tern Labs 2026-04-20"),
        (
            "newest-first.csv",
            "Seoul 2022-01-01 2023-06-01, Busan 2023-06-01 2024-06-01, Daegu 2024-06-01",
        ),
        (
            "keys-differ-by-case.csv --keys fold",
            "Team Red 2025-01-05 2025-06-01, Team Blue 2025-06-01",
        ),
        ("inclusive-ends.csv", "bronze 2021-01-15 2021-06-18, silver 2021-06-18"),
        (
            "inclusive-one-day.csv",
            "bronze 2021-01-15 2021-06-18, silver 2021-06-18 2021-06-19, gold 2021-06-19",
        ),
        (
            "dbt-snapshot.csv --valid 2025-05-03",
            "packed 2025-05-02T09:15:20.412Z 2025-05-03T11:02:07.95Z, packed 2025-05-02T09:15:20.412Z",
        ),
        (
            "dbt-snapshot.csv --valid 2025-05-04",
            "sent 2025-05-03T11:02:07.95Z, packed 2025-05-02T09:15:20.412Z",
        ),
        ("joined.csv", "peanut 2024-01-01, latex 2024-01-01, egg 2024-06-01"),
        ("correction-first.csv", amoxicillin),
        ("correction-undated.csv", amoxicillin),
        ("correction-confirmed.csv", amoxicillin),
        ("correction-of-end.csv", "Acme 2020-01-01 2023-06-30"),
        ("correction-of-start.csv", "Seoul 2020-01-01 2024-05-01, Busan 2024-05-01"),
        (
            "correction-bounded.csv",
            "penicillin 2024-01-01 2024-04-10, amoxicillin 2024-04-10 2024-04-20, penicillin 2024-04-20",
        ),
        ("valid-till.csv", "admin 2024-01-01 2024-02-01"),
        ("known-day.csv --known 2024-04-15 --valid 2024-04-12", "amoxicillin 2024-04-10"),
        ("known-day.csv --known 2024-04-15T00:00Z --valid 2024-04-12", "penicillin 2024-03-01"),
        ("lookalike-keys.csv --valid 2024-06-01", "Busan 2024-03-01, Leeds 2024-03-01"),
        ("two-allergies.csv --many allergy", "peanut 2024-03-01, penicillin 2024-03-01"),
        ("two-allergies.csv --last allergy", "penicillin 2024-03-01"),
        (
            "mixed-zones.csv --zone +09:00",
            "3F 2024-03-01 2024-03-01T05:00:00Z, 7F 2024-03-01T05:00:00Z",
        ),
        (
            "mixed-zones.csv --zone -05:00",
            "7F 2024-03-01T05:00:00Z 2024-03-01T14:00:00Z, 3F 2024-03-01T14:00:00Z",
        ),
        ("gbk.csv", "北京 2024-01-01"),
        ("windows-1250.csv", "Łódź 2024-01-01"),
        ("windows-1252.csv", "PRODUÇÃO 2024-01-01"),
    ] {
        assert_eq!(
            listed(&format!("facts {args}"), "facts", &["object", "valid_from", "valid_to"]),
            expected,
            "{args}"
        );
    }
}

#[test]
fn two_readings_are_refused_with_their_lines_and_the_flag() {
    for (file, parts) in [
        (
            "keys-differ-by-case.csv",
            [":3: \"billingapi owner\"", "\"BillingApi owner\" on line 2", "--keys fold"],
        ),
        ("two-allergies.csv", [":3: ", "line 2", "--many allergy"]),
        ("mixed-zones.csv", [":2: ", "line 3", "--zone"]),
    ] {
        let (_, refusal) = palimpsest(&format!("facts {file}"), "C");
        assert!(refusal.starts_with(&format!("{file}{}", parts[0])), "{refusal}");
        assert!(parts.iter().all(|part| refusal.contains(part)), "{refusal}");
    }
}

#[test]
fn a_guessed_encoding_is_named_goes_by_the_locale_and_can_be_overruled() {
    assert!(
        palimpsest("facts gbk.csv", "C")
            .1
            .contains("read as GBK, which is a guess; to choose another, pass --encoding")
    );
    assert!(palimpsest("facts gbk.csv", "ko_KR.UTF-8").1.contains("read as EUC-KR"));
    let (printed, notes) = palimpsest("facts gbk.csv --encoding gbk", "ko_KR.UTF-8");
    assert!(printed.contains("北京") && notes.is_empty());
}

#[test]
fn no_note_or_conversation_is_lost_or_misdated() {
    let hits = |args: &str| listed(&format!("recall {args}"), "hits", &["text", "occurred_at"]);
    assert_eq!(hits("joined-notes.csv locker"), "My locker is 4417 2024-01-01");
    assert_eq!(hits("pasted.txt York"), "I have moved to York. 2024-01-05");
    assert_eq!(hits("chat-zones.json desk").matches("2024-01-04T23:00:00Z").count(), 3);
    let (printed, _) = palimpsest("recall as-of-day.csv desk --as-of 2024-03-01", "C");
    assert_eq!(
        serde_json::from_str::<Value>(&printed).unwrap()["answer"]["text"],
        "My desk is on 7F"
    );
}

#[test]
fn queries_find_a_key_as_the_file_does_and_know_a_whole_day() {
    let facts = "subject,predicate,object,valid_from,recorded_at\nO’Neil,pet,cat,2024-01-01,2024-01-02 09:30\nO’Neil,pet,dog,2024-01-01,2024-01-02 09:30";
    let queries = "subject,predicate,valid,known\nO'Neil,pet,2024-01-01,2024-01-02\no'neil,Pet,2024-01-01,\nO'Neil,pet,2024-01-01,2024-01-01";
    let files = [("f", facts), ("q", queries)];
    let answers = |flags: &str| {
        run_json(&format!("facts f --queries q {flags}"), &files)["answers"].to_string()
    };
    assert_eq!(answers("--many pet"), r#"["cat, dog",null,null]"#);
    assert_eq!(answers("--last pet --keys fold"), r#"["dog","dog",null]"#);
    assert!(
        run("facts f --column valid_to=Gone", &files)
            .unwrap_err()
            .starts_with("f:1: no column is named \"Gone\"")
    );
}

#[test]
fn recall_is_sure_of_each_newer_note_though_it_is_longer() {
    for (file, question, as_of, value) in [
        ("longer-updates.csv", "Who is my manager?", "2024-12-01", "Daniel"),
        ("longer-updates.csv", "How much is my rent?", "2024-12-01", "1050"),
        ("longer-updates.csv", "What car do I have?", "2024-12-01", "Corolla"),
        ("longer-updates.csv", "What is my gym?", "2024-12-01", "IronWorks"),
        ("longer-updates.csv", "When is the project deadline?", "2024-12-01", "30 September"),
        ("longer-updates.csv", "What is my phone number?", "2024-12-01", "555-0199"),
        ("longer-updates.csv", "Who is my manager?", "2024-05-01", "Priya"),
        ("new-employer.csv", "Where do I work?", "2026-12-01", "Tern Labs"),
        ("new-employer.csv", "Where do I work?", "2026-03-01", "Harbor Foods"),
    ] {
        let mut command = Command::new(BINARY);
        command.args(["recall", file, question, "--as-of", as_of, "--json"]);
        let printed = command.current_dir("../../tests/data/reports").output().unwrap().stdout;
        let answer = serde_json::from_slice::<Value>(&printed).unwrap()["answer"].take();
        assert!(answer["text"].as_str().unwrap().contains(value), "{question} {answer}");
        assert_eq!(answer["sure"], true, "{question} {answer}");
    }
}
