use serde_json::Value;

use crate::support::server::{self, Requests};
use crate::support::{run, run_json};

/// A model that notes any line with a code, ends there, and answers with its memory.
fn complete(request: &Value) -> String {
    let messages = request["messages"].as_array().unwrap();
    let prompt = messages.last().unwrap()["content"].as_str().unwrap();
    let code = prompt.lines().rfind(|line| line.contains(|c: char| c.is_ascii_digit()));
    let line = code.unwrap_or("").trim_start_matches("Memory: ");
    if !messages[0]["content"].as_str().unwrap().contains("<think>") {
        return line.to_owned();
    }
    let (check, next) =
        if code.is_some_and(|code| code == line) { ("yes", "end") } else { ("no", "continue") };
    format!("<think></think><check>{check}</check><update>{line}</update><next>{next}</next>")
}

/// Gives the endpoint. `refuse` may turn a request away; it is told how many came before.
fn serve(refuse: fn(&Value, usize) -> Option<&'static str>) -> (String, Requests) {
    server::start(move |before, request| match refuse(request, before) {
        Some(why) => (400, why.to_owned()),
        None => (200, complete(request)),
    })
}

fn changed() -> String {
    run("episodes --needles changed --chunks 5 --count 1", &[]).unwrap()
}

#[test]
fn the_exit_saves_tokens_and_gives_the_stale_answer() {
    let ((endpoint, requests), tasks) = (serve(|_, _| None), changed());
    let item = |policy: &str| {
        run_json(
            &format!("eval x.json --endpoint {endpoint} --model m --policy {policy}"),
            &[("x.json", &tasks)],
        )["items"][0]
            .take()
    };
    let [early, whole, recurrent] = ["gated", "gated --no-exit", "recurrent"].map(item);
    assert_eq!(
        [&early["verdict"], &whole["verdict"], &recurrent["verdict"]],
        ["stale", "correct", "correct"]
    );
    assert_eq!(
        [&whole["right_gates"], &recurrent["right_gates"], &whole["generated_tokens"]],
        [5, 2, 12]
    );
    assert!(early["prompt_tokens"].as_u64() < whole["prompt_tokens"].as_u64());
    assert!(requests.lock().unwrap()[0]["grammar"].as_str().unwrap().starts_with("root ::="));
}

#[test]
fn a_server_that_takes_no_grammar_still_works() {
    let (endpoint, _) =
        serve(|request, _| request.get("grammar").map(|_| "unknown field: grammar"));
    let args = format!("eval x.json --endpoint {endpoint} --model m --policy gated --no-exit");
    assert_eq!(run_json(&args, &[("x.json", &changed())])["items"][0]["verdict"], "correct");
}

#[test]
fn an_interrupted_reading_resumes_and_another_is_refused() {
    let (endpoint, requests) = serve(|_, before| (before == 2).then_some("out of credit"));
    let (folder, tasks) = (tempfile::tempdir().unwrap(), changed());
    let args = format!(
        "eval x.json --endpoint {endpoint} --model m --runs {} --policy gated",
        folder.path().display()
    );
    let eval = |more: &str| run(&format!("{args}{more}"), &[("x.json", &tasks)]);
    assert!(eval(" --no-exit").unwrap_err().contains("the same command will resume"));
    assert!(eval(" --no-exit").unwrap().contains("1 of 1 right"));
    assert_eq!(requests.lock().unwrap().len(), 5 + 1 + 1);
    assert!(eval("").unwrap_err().contains("choose another folder"));
}

#[test]
fn a_reading_that_was_kept_as_a_bare_scan_resumes() {
    let (endpoint, requests) = serve(|_, before| (before == 2).then_some("out of credit"));
    let (folder, tasks) = (tempfile::tempdir().unwrap(), changed());
    let args = format!(
        "eval x.json --endpoint {endpoint} --model m --runs {} --policy gated --no-exit",
        folder.path().display()
    );
    // Once part-way through, and once after the answer.
    run(&args, &[("x.json", &tasks)]).unwrap_err();
    for _ in 0..2 {
        let file = std::fs::read_dir(folder.path()).unwrap().next().unwrap().unwrap().path();
        let kept: serde_json::Value =
            serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let bare = serde_json::json!({ "model": "m", "scan": kept["scan"] });
        std::fs::write(file, bare.to_string()).unwrap();
        assert!(run(&args, &[("x.json", &tasks)]).unwrap().contains("1 of 1 right"));
        assert_eq!(requests.lock().unwrap().len(), 5 + 1 + 1);
    }
}

#[test]
fn needle_flags_are_checked() {
    let kinds = run_json("episodes --needles single,many-keys --count 3 --lang ko", &[]);
    assert_eq!(
        [&kinds[1]["question_type"], &kinds[2]["question_id"]],
        ["needle-many-keys", "single-ko-2"]
    );
    for (args, message) in [
        ("--needles single --chunks 2", "--chunks must be from 3 to 48, not 2"),
        ("--needles hay", "expected one of single"),
        ("--needles single --plans", "cannot be used with"),
        ("--chunks 5", "--needles"),
    ] {
        let refusal = run(&format!("episodes {args}"), &[]).unwrap_err();
        assert!(refusal.contains(message), "{refusal}");
    }
}
