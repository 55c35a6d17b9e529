use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{run, run_json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_palimpsest");

/// The replies, the exit status and standard error.
fn env(requests: &[Value], last_line: &str) -> (Vec<Value>, Option<i32>, String) {
    let mut command = Command::new(PROGRAM);
    let mut child = command
        .arg("env")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    child.stdin.take().unwrap().write_all((lines + last_line).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let replies = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .map(Result::unwrap)
        .collect();
    (replies, output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn train_runs_each_run_on_each_seed() {
    let file =
        [("x.json", r#"{"runs": [{"task": "gates", "seed": 5}, {"task": "gates", "alpha": 1}]}"#)];
    let args = "train x.json --seeds 2 --set steps=2 --set chunks=3";
    let runs = run_json(args, &file)["runs"].take();
    let seeds =
        Vec::from_iter(runs.as_array().unwrap().iter().map(|run| run["settings"]["seed"].clone()));
    assert_eq!(seeds, [5, 6, 1, 2]);
    assert_eq!(runs[0]["stages"][0]["stop"], "limit");
    assert_eq!(runs[0]["stages"][0]["after"], runs[0]["exams"][1]);
    let text = run(args, &file).unwrap();
    assert!(text.contains("Run 2, seed=1, alpha=1.0") && text.contains("median"), "{text}");
}

#[test]
fn train_names_the_place_and_the_cause() {
    let files =
        [("x.json", "{\"runs\": [\n{\"lamda\": 1}]}"), ("y.json", r#"{"runs": [{"alpha": 2}]}"#)];
    for (args, message) in [
        ("x.json", "x.json:2: unknown field `lamda`"),
        ("y.json", "y.json:1: alpha must be from 0 to 1"),
        ("--set variant=ppo", "--set variant=ppo: unknown variant `ppo`"),
        ("--set groups=0", "--set groups=0: groups must be from 1 to 32"),
        ("--set groups", "expected NAME=VALUE"),
        ("--preset nope", "silence, hacking, gates"),
    ] {
        let refusal = run(&format!("train {args}"), &files).unwrap_err();
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn env_hides_the_question_bounds_the_notes_and_keeps_rollouts_apart() {
    let episode = run_json("episodes --count 1 --seed 4 --conversations 3", &[])[0].take();
    let (gold, old) = (episode["answer"].as_str().unwrap(), episode["stale"][0].as_str().unwrap());
    let each = |request: Value| {
        ["a", "b"].map(|id| {
            let mut request = request.clone();
            request["id"] = id.into();
            request
        })
    };
    let reset = json!({ "op": "reset", "seed": 4, "budget": 5, "grader": "supersede", "lambda": 0.25, "difficulty": { "conversations": 3 } });
    let mut requests = Vec::from(each(reset));
    requests.extend((0..3).flat_map(|_| each(json!({ "op": "step", "reply": "abcdefgh" }))));
    requests.push(json!({ "op": "step", "id": "a", "reply": gold }));
    requests.push(json!({ "op": "step", "id": "b", "reply": format!("{old} or {gold}") }));
    requests.extend(each(json!({ "op": "reward" })));
    let (replies, status, _) = env(&requests, "");
    assert_eq!(status, Some(0));
    let question = episode["question"].as_str().unwrap();
    assert!(
        replies[..6]
            .iter()
            .all(|reply| reply["phase"] == "read" && !reply.to_string().contains(question))
    );
    assert_eq!([&replies[6]["notes"], &replies[6]["question"]], ["abcde", question]);
    assert_eq!([&replies[10]["reward"], &replies[11]["reward"]], [1.0, 0.75]);
    assert_eq!([&replies[11]["id"], &replies[11]["verdict"]], ["b", "hedged"]);
}

#[test]
fn env_pays_the_four_gate_rewards() {
    let task =
        run_json("episodes --count 1 --seed 1 --needles many-values --chunks 3", &[])[0].take();
    let step = |reply: &str| json!({ "op": "step", "reply": reply });
    let requests = [
        json!({ "op": "reset", "task": "gates", "needles": "many-values", "chunks": 3 }),
        step("oops"),
        step("<think></think><check>yes</check><update>x</update><next>end</next>"),
        step(task["answer"].as_str().unwrap()),
        json!({ "op": "reward" }),
    ];
    let expected = json!({ "question": task["question"], "reward": 0.25, "outcome": 1.0, "exit": -0.75, "format": 0.0, "updates": [-1.0, 1.0], "verdict": "correct", "gold": task["answer"] });
    assert_eq!(env(&requests, "").0[4], expected);
}

#[test]
fn env_answers_a_bad_request_and_carries_on() {
    let requests = [
        json!({ "op": "step", "reply": "" }),
        json!({ "op": "reset", "budget": "big" }),
        json!({ "op": "reset", "difficulty": { "facts": 0 } }),
        json!({ "op": "reset" }),
        json!({ "op": "reward" }),
        json!({ "op": "jump" }),
    ];
    let (replies, status, errors) = env(&requests, "{oops");
    assert_eq!((status, replies.len(), &replies[3]["phase"]), (Some(2), 7, &json!("read")));
    let causes = [
        "1: no rollout",
        "2: budget: invalid type",
        "3: in difficulty, facts",
        "5: the rollout has not answered",
        "6: \"op\" must",
        "7: each line",
    ];
    assert!(causes.iter().all(|cause| errors.contains(&format!("stdin:{cause}"))), "{errors}");
}

#[test]
fn the_python_example_drives_a_rollout() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rollout.py");
    let Ok(output) = Command::new("python3").args([example, PROGRAM]).output() else {
        return eprintln!("skipped: python3 is not installed");
    };
    let reward: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!((&reward["reward"], &reward["verdict"]), (&json!(1.0), &json!("correct")));
}

#[test]
fn env_takes_any_number_of_requests_before_one_reply_is_read() {
    let padding = "x".repeat(1000);
    let requests = Vec::from_iter(
        (0..600).map(|at| json!({ "op": "reset", "id": format!("{at} {padding}") })),
    );
    let (replies, status, _) = env(&requests, "");
    assert_eq!((status, replies.len(), &replies[599]["id"]), (Some(0), 600, &requests[599]["id"]));
}

#[test]
fn env_drops_a_rollout_and_names_the_id_of_a_broken_or_oversized_line() {
    let requests = [
        json!({ "op": "reset", "id": 1 }),
        json!({ "op": "step", "reply": "\"id\": 5 ".repeat(2 << 20), "id": 1 }),
        json!({ "op": "drop", "id": 1 }),
        json!({ "op": "step", "id": 1, "reply": "" }),
    ];
    let (replies, status, _) = env(&requests, r#"{"op": "reset", "lambda": NaN, "id": "b"}"#);
    assert_eq!(replies[1], json!({ "error": "a request may be 16 MiB at most", "id": 1 }));
    assert_eq!(replies[2], json!({ "dropped": true, "id": 1 }));
    assert!(replies[3]["error"].as_str().unwrap().starts_with("no rollout"));
    assert_eq!(
        (status, &replies[4]["id"], replies[4]["error"].is_string()),
        (Some(2), &json!("b"), true)
    );
}

#[test]
fn env_plays_the_tuned_ledger_on_an_episode_from_a_corpus() {
    let corpus = [("c.txt", "> I work at Google.\na 4 employer: Google\n? a Where do I work?")];
    let episode = run_json("examples c.txt --episodes 1", &corpus)[0].take();
    let examples = run("examples c.txt", &corpus).unwrap();
    let step = |reply: &str| json!({ "op": "step", "reply": reply });
    let requests = [
        json!({ "op": "reset", "policy": "ledger-tuned", "episode": episode }),
        step("+ Google | employer #4"),
        step("employer = Google"),
        json!({ "op": "reward" }),
    ];
    let (replies, ..) = env(&requests, "");
    assert_eq!(replies[3]["reward"], 1.0);
    for (seen, said) in replies.iter().zip(&requests[1..3]) {
        let example = json!({ "messages": seen["messages"], "reply": said["reply"] });
        assert!(examples.contains(example.to_string().trim_end_matches('}')), "{example}");
    }
    let refusal = run("examples c.txt", &[("c.txt", "> I work at Google.\na 4 employer: Apple")])
        .unwrap_err();
    assert!(refusal.contains("c.txt:2: the message does not say \"Apple\""), "{refusal}");
}

#[test]
fn env_gives_the_two_level_advantage_and_an_oracle() {
    let requests = [
        json!({ "op": "advantages", "rewards": [2, 0.25, 1.5], "updates": [[1, 1], [1], [-1, 1, 1]] }),
        json!({ "op": "advantages", "rewards": [1, 1], "variant": "mean" }),
        json!({ "op": "reset", "task": "gates", "oracle": true }),
        json!({ "op": "reset", "task": "gates" }),
    ];
    let (replies, ..) = env(&requests, "");
    assert!((replies[0]["advantages"][2][0].as_f64().unwrap() - 0.091667).abs() < 1e-6);
    assert_eq!(replies[1], json!({ "advantages": [0.0, 0.0], "silent": true }));
    assert!(
        replies[2]["oracle"].as_str().unwrap().contains("<check>")
            && replies[3].get("oracle").is_none()
    );
}
