//! `--cache` and `--runs`: a command that is repeated gives what an unbroken one does.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::eval::{Eval, episode, tokens};
use crate::support::server::Answer;

const RUN: &str = "runs/001-year-1.json";

/// Refuses what does not fit 700 tokens, and the request with the given number. Each reply tells
/// how long its prompt was.
fn small_context(fails_at: usize) -> Eval {
    let eval = Eval::new(move |number, request| match tokens(request) {
        _ if number == fails_at => (401, "expired").into(),
        700.. => (400, "the request exceeds the available context size").into(),
        read => Answer::reply(json!({ "content": format!("Read {read}.") }), "stop", (read, 2)),
    });
    let said = |times| "We talked about the garden for a while.\n".repeat(times);
    eval.on(json!([episode(&[&said(110), &said(50), &said(90)], "Where do I live?", "York")]))
}

#[test]
fn retries_are_bounded_and_the_same_command_resumes() {
    let eval = Eval::new(|number, _| match number {
        3..8 => (503, "busy, sesame"),
        _ => (200, "notes"),
    });
    assert!(eval.stop("--policy rewrite --runs runs").contains("after 5 tries"));
    assert_eq!(eval.count(), 8);
    eval.items("--policy rewrite --runs runs");
    assert_eq!(eval.count(), 13 + 5);
    assert!(eval.stop("--policy full --runs runs").contains("choose another folder"));
}

#[test]
fn a_run_that_met_refusals_resumes_alike_wherever_it_broke() {
    for policy in ["rewrite", "gated --budget 900"] {
        let args = format!("--policy {policy} --runs runs");
        let unbroken = small_context(usize::MAX);
        let items = unbroken.items(&args);
        for at in 0..unbroken.count() {
            let broken = small_context(at);
            broken.stop(&args);
            assert_eq!(broken.items(&args), items, "{policy}, broken at {at}");
        }
    }
}

#[test]
fn another_context_has_a_run_of_its_own() {
    let eval = small_context(usize::MAX);
    let contexts = [" --context 600", " --context 900", ""];
    let with = |more: &str| contexts.map(|it| eval.items(&format!("--policy rewrite{it}{more}")));
    let unbroken = with("");
    assert_ne!(unbroken[0], unbroken[1]);
    assert_eq!(with(" --runs runs"), unbroken);
    let asked = eval.count();
    assert_eq!((with(" --runs runs"), eval.count()), (unbroken, asked));
}

#[test]
fn the_limit_may_rise_and_fall_and_nothing_is_asked_twice() {
    let eval = Eval::new(|_, _| (200, "Glasgow"));
    let whole = eval.items("--policy rewrite");
    for limit in [1, 3, 2, 3] {
        let items = eval.items(&format!("--policy rewrite --runs runs --limit {limit}"));
        assert_eq!(items, json!(whole.as_array().unwrap()[..limit]));
    }
    assert_eq!(eval.count(), 2 * 13);
}

#[test]
fn several_commands_may_share_a_folder_and_a_cache() {
    let eval = Eval::new(|_, _| (200, "Glasgow"));
    let args = "--policy rewrite --runs runs --cache cache";
    let start =
        || eval.command(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    for child in [start(), start(), start(), start()] {
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    assert_eq!(fs::read_dir(eval.path("runs")).unwrap().count(), 1);
    let asked = eval.count();
    assert_eq!((&eval.items(args)[1]["correct"], eval.count()), (&json!(true), asked));
}

#[test]
fn a_failed_reply_in_an_earlier_releases_run_is_not_taken() {
    let eval = Eval::new(|_, _| (200, "Glasgow"));
    let items = eval.items("--policy rewrite --runs runs");
    let whole: Value = serde_json::from_slice(&fs::read(eval.path(RUN)).unwrap()).unwrap();
    for text in ["", "<think>Let me see", "<think>Hm.</think>Leeds"] {
        let mut kept = whole.clone();
        kept["steps"][9]["reply"] = json!({ "text": text, "generated_tokens": 100 });
        fs::write(eval.path(RUN), kept.to_string()).unwrap();
        assert_eq!(eval.items("--policy rewrite --runs runs"), items);
    }
}

#[test]
fn a_cache_spares_the_server_and_survives_any_spoilt_line() {
    let eval = Eval::new(|_, _| (200, "notes"));
    let first = eval.items("--policy full --cache cache");
    let text = fs::read_to_string(eval.path("cache")).unwrap();
    assert!(!text.contains("127.0.0.1") && !text.contains("sesame"));
    let [a, b, c] = Vec::from_iter(text.lines())[..] else { panic!("{text}") };
    for (spoilt, lost) in [
        (format!("{a}\n{b}\n{}", &c[..90]), 1),
        (format!("{}{b}\n{c}\n", &a[..90]), 2),
        (format!("{a}\n\0\0\0\n{c}\n"), 1),
        (a[..3].to_owned(), 3),
    ] {
        fs::write(eval.path("cache"), spoilt).unwrap();
        let asked = eval.count() + lost;
        for _ in 0..2 {
            assert_eq!(
                (eval.items("--policy full --cache cache"), eval.count()),
                (first.clone(), asked)
            );
        }
    }
    assert!(eval.stop("--policy full --cache episodes.json").contains("not a cache"));
}

#[test]
fn a_cache_never_gives_another_servers_reply() {
    let mut eval = Eval::new(|_, _| (200, "Leeds"));
    let old = include_str!("../../../../tests/data/formats/cache-1.jsonl");
    fs::write(eval.path("cache"), old).unwrap();
    eval = eval.on(json!([episode(&["I live in York."], "Where do I live?", "York")]));
    assert_eq!(eval.items("--policy full --cache cache")[0]["answer"], "Leeds");
    eval.endpoint = Eval::new(|_, _| (200, "York")).endpoint;
    assert_eq!(eval.items("--policy full --cache cache")[0]["answer"], "York");
    assert!(fs::read_to_string(eval.path("cache")).unwrap().starts_with(old));
}
