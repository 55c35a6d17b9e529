//! What `eval` prints, and how it reaches a server.

use std::process::Command;

use serde_json::json;

use crate::support::BINARY;
use crate::support::eval::{Eval, episode};

#[test]
fn prints_the_contracts_fields() {
    let report = Eval::new(|_, _| (200, "Glasgow")).run("--policy rewrite --budget 4").report;
    let expected = json!({ "question_id": "year-2", "answer": "Glasgow", "correct": true, "verdict": "correct", "notes": "Glas", "prompt_tokens": 5500, "generated_tokens": 22 });
    assert_eq!((&report["items"][1], &report["items"][0]["correct"]), (&expected, &json!(false)));
    assert_eq!([&report["right"], &report["scored"]], [1, 3]);
}

#[test]
fn an_item_with_no_gold_is_answered_and_left_out_of_the_score() {
    let ask = |gold| episode(&["I live in York."], "Where do I live?", gold);
    let eval = Eval::new(|_, _| (200, "York")).on(json!([ask("York"), ask("")]));
    let ended = eval.run("--policy full");
    let item = &ended.report["items"][1];
    assert_eq!(
        json!([ended.code, item["answer"], item["correct"], item["verdict"], item["unscored"]]),
        json!([3, "York", null, "unscored", "no-gold"])
    );
    let text = String::from_utf8(eval.command("--policy full").output().unwrap().stdout).unwrap();
    assert!(text.ends_with("1 of 1 right; 1 of 2 not scored: 1 no-gold\n"), "{text}");
}

#[test]
fn a_server_that_takes_no_grammar_still_works() {
    let eval = Eval::new(|_, request| match request.get("grammar") {
        Some(_) => (400, "Unrecognized argument: grammar"),
        None => (200, "11"),
    });
    assert_eq!(eval.items("--policy recall")[2]["correct"], true);
    assert_eq!(eval.count(), 3 + 1);
}

#[test]
fn a_server_that_hangs_is_waited_for_aloud_and_not_for_ever() {
    let eval = Eval::new(|_, _| (0, ""));
    let errors = eval.stop("--policy full --timeout 1");
    assert!(errors.contains("timed out after 1 s), after 2 tries; if it is only slow"), "{errors}");

    let eval = Eval::new(|number, _| (if number == 0 { 0 } else { 200 }, "York"));
    let errors = eval.run("--policy full --limit 1 --timeout 6").errors;
    assert!(errors.contains("waiting for the server, "), "{errors}");
}

#[test]
fn a_server_on_this_machine_is_never_reached_through_a_proxy() {
    let proxy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", proxy.local_addr().unwrap());
    // It hangs up on whoever comes, so that a run through it fails.
    std::thread::spawn(move || proxy.incoming().for_each(drop));
    for host in ["127.0.0.1", "localhost"] {
        let mut eval = Eval::new(|_, _| (200, "Glasgow"));
        eval.endpoint = eval.endpoint.replace("127.0.0.1", host);
        let mut command = eval.command("--policy full --limit 1");
        command
            .env_clear()
            .envs(["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, &address)));
        assert!(command.output().unwrap().status.success());
        assert_eq!(eval.count(), 1);
    }
}

#[test]
fn a_closed_output_stops_no_command() {
    let closed = || std::io::pipe().unwrap().1;
    let eval = Eval::new(|_, _| (200, "Glasgow"));
    let output = eval.command("--policy rewrite").stderr(closed()).output().unwrap();
    assert!(output.status.success() && output.stdout.ends_with(b"1 of 3 right\n"), "{output:?}");
    std::fs::write(
        eval.path("latin.csv"),
        b"subject,predicate,object,valid_from\nZo\xeb,city,K\xf6ln,2024-01-01\n",
    )
    .unwrap();
    for (args, code) in
        [("facts latin.csv", 0), ("facts missing.csv", 2), ("env", 2), ("--help", 0)]
    {
        let mut command = Command::new(BINARY);
        command.args(args.split(' ')).current_dir(eval.path("")).stdout(closed()).stderr(closed());
        let input = std::fs::File::open(eval.path("latin.csv")).unwrap();
        assert_eq!(command.stdin(input).status().unwrap().code(), Some(code), "{args}");
    }
}

#[test]
fn recall_shows_the_model_the_update_and_reports_its_doubt() {
    let item = |said: &[&str], question: &str| {
        let eval = Eval::new(|_, _| (200, "Noted")).on(episode(said, question, "x"));
        eval.items("--policy recall")[0].take()
    };
    let moved = item(&["I live in Daegu.", "I have moved to Seoul."], "Where do I live?");
    assert_eq!((&moved["notes"], moved.get("rival")), (&"I have moved to Seoul.".into(), None));
    let unsure = item(&["I drive a Fiesta.", "Picked up a Kia."], "What do I drive?");
    assert_eq!([&unsure["notes"], &unsure["rival"]], ["Picked up a Kia.", "I drive a Fiesta."]);
}
