//! Stand-ins for the ways in which real servers answer. None of their faults may count as the model's.

use serde_json::{Value, json};

use crate::support::eval::{Eval, episode, prompt, tokens};
use crate::support::run;
use crate::support::server::Answer;

const ENGLISH: &str = "We talked about the garden for a while, and then about the weather. ";
const KOREAN: &str = "우리는 한동안 정원 이야기를 하다가 날씨 이야기로 넘어갔습니다. ";
const CODE: &str = "        for (int index = 0; index < total; ++index) { sum += items[index]; }\n";

fn says(text: &str, request: &Value) -> Answer {
    Answer::reply(json!({ "content": text }), "stop", (tokens(request), 2))
}

fn room(request: &Value) -> usize {
    request["max_tokens"].as_u64().or(request["max_completion_tokens"].as_u64()).unwrap() as usize
}

/// York is at the very start, where a cut falls.
fn long(filler: &str, times: usize) -> Value {
    let said = format!("I live in York. {}", filler.repeat(times));
    json!([episode(&[&said], "Where do I live?", "York")])
}

fn unscored(eval: &Eval, args: &str) -> (Value, String) {
    let mut ended = eval.run(&format!("{args} --cache cache"));
    let item = ended.report["items"][0].take();
    assert_eq!(json!([ended.code, item["correct"], ended.report["scored"]]), json!([3, null, 0]));
    assert_eq!(std::fs::read(eval.path("cache")).unwrap(), b"");
    (item["unscored"].clone(), item["refused"].as_str().unwrap().to_owned())
}

fn thinks_in(field: &str, request: &Value) -> Answer {
    let message = match field {
        "content" => json!({ "content": "<think>Let me see" }),
        _ => json!({ "content": "", field: "Let me see" }),
    };
    Answer::reply(message, "length", (tokens(request), room(request)))
}

#[test]
fn thinking_is_turned_off_on_ollama_and_on_llama_cpp() {
    let ollama = Eval::new(|_, request| match request["reasoning_effort"] == "none" {
        true => says("Glasgow", request),
        false => thinks_in("reasoning", request),
    });
    let llama = Eval::new(|_, it| match it["chat_template_kwargs"]["enable_thinking"] == false {
        true => says("Glasgow", it),
        false => thinks_in("reasoning_content", it),
    });
    for eval in [ollama, llama] {
        assert_eq!((&eval.items("--policy full")[1]["correct"], eval.count()), (&json!(true), 3));
    }
}

#[test]
fn a_model_that_only_thinks_stops_the_run_and_nothing_is_kept() {
    for field in ["reasoning", "reasoning_content", "content"] {
        let eval = Eval::new(move |_, request| thinks_in(field, request));
        let errors = eval.stop("--policy rewrite --cache cache --runs runs");
        assert!(errors.contains("spends its tokens on thinking"), "{errors}");
        assert_eq!(std::fs::read(eval.path("cache")).unwrap(), b"");
        assert!(!eval.path("runs").exists());
    }
}

#[test]
fn a_thought_in_the_text_reaches_neither_the_notes_nor_the_answer() {
    for text in ["<think>Leeds?</think>\n\nGlasgow", "Leeds?\n</think>\n\nGlasgow"] {
        let items = Eval::new(move |_, request| says(text, request)).items("--policy rewrite");
        assert_eq!([&items[1]["notes"], &items[1]["answer"]], ["Glasgow"; 2]);
    }
}

#[test]
fn gated_reads_its_tags_wherever_the_server_puts_the_thought() {
    let tags = "<check>yes</check><update>found</update><next>end</next>";
    let tasks = run("episodes --needles single --chunks 3 --count 1", &[]).unwrap();
    for message in [
        json!({ "content": tags, "reasoning_content": "A code." }),
        json!({ "content": tags }),
        json!({ "content": format!("<think>\n\n</think>\n\n<think>A code.</think>{tags}") }),
    ] {
        let eval = Eval::new(move |_, it| Answer::reply(message.clone(), "stop", (tokens(it), 20)));
        let items = eval.on(&tasks).items("--policy gated");
        assert_eq!(json!([items[0]["gates"], items[0]["notes"]]), json!([["updated"], "found"]));
    }
}

#[test]
fn openais_reasoning_models_are_asked_in_their_own_terms() {
    let eval = Eval::new(|_, request| {
        let refusals = [
            ("chat_template_kwargs", "Unknown parameter: 'chat_template_kwargs'."),
            ("grammar", "Unknown parameter: 'grammar'."),
            (
                "max_tokens",
                "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
            ),
            ("temperature", "Unsupported value: 'temperature' does not support 0 with this model."),
        ];
        match refusals.iter().find(|(field, _)| request.get(field).is_some()) {
            Some((_, why)) => (400, why).into(),
            None if request["reasoning_effort"] != "low" => (400, "Unsupported value: 'reasoning_effort' does not support 'none' with this model. Supported values are: 'low', 'medium', and 'high'.").into(),
            None if room(request) < 700 => {
                Answer::reply(json!({ "content": "" }), "length", (tokens(request), room(request)))
            }
            None => says("Glasgow", request),
        }
    });
    let ended = eval.run("--policy full");
    assert_eq!(json!([ended.code, ended.report["right"], eval.count()]), json!([0, 1, 4 + 1 + 3]));
    assert!(ended.errors.contains("may vary"), "{}", ended.errors);
}

#[test]
fn a_server_that_dislikes_an_extra_field_without_naming_it_still_works() {
    let eval = Eval::new(|_, request| match request.as_object().unwrap().len() {
        ..=4 => says("Glasgow", request),
        _ => (400, "Bad Request").into(),
    });
    assert_eq!(eval.items("--policy full")[1]["correct"], true);
}

/// Writes a word for each token, within its own `limit`.
fn wordy(words: usize, limit: usize) -> Eval {
    let eval = Eval::new(move |_, request| {
        let written = words.min(limit).min(room(request));
        let (end, last) = if written < words { ("length", "") } else { ("stop", "York") };
        let message = json!({ "content": "well ".repeat(written) + last });
        Answer::reply(message, end, (tokens(request), written))
    });
    eval.on(long(ENGLISH, 1))
}

#[test]
fn a_reply_that_is_cut_off_gets_more_room_unless_the_rest_would_go_unused() {
    let eval = wordy(100, usize::MAX);
    assert!(eval.items("--policy full")[0]["answer"].as_str().unwrap().ends_with("York"));
    assert_eq!(eval.count(), 2);
    let eval = wordy(100, usize::MAX);
    let items = eval.items("--policy rewrite --budget 70");
    assert_eq!((items[0]["notes"].as_str().unwrap().len(), eval.count()), (70, 1 + 2));
}

#[test]
fn a_servers_own_limit_is_not_scored_but_a_model_that_never_stops_is() {
    assert_eq!(unscored(&wordy(100, 20), "--policy full").0, "reply-cut");
    let endless = wordy(usize::MAX, usize::MAX);
    assert_eq!(endless.items("--policy full --cache cache")[0]["correct"], false);
    assert_eq!(std::fs::read(endless.path("cache")).unwrap(), b"");
}

/// Keeps the last `kept` tokens of a prompt that is longer than its context, and counts only those.
fn cutting(context: usize, kept: usize) -> Eval {
    Eval::new(move |_, request| {
        let is_cut = tokens(request) > context;
        let text = if !is_cut && prompt(request).contains("York") { "York" } else { "No idea." };
        let read = if is_cut { kept } else { tokens(request) };
        Answer::reply(json!({ "content": text }), "stop", (read, 2))
    })
}

#[test]
fn a_prompt_that_is_cut_silently_is_found_out() {
    for (context, kept, filler, times) in [
        (2048, 2048, ENGLISH, 122),
        (4096, 2050, ENGLISH, 250),
        (2048, 2048, KOREAN, 240),
        (4096, 4095, CODE, 220),
        (700, 700, ENGLISH, 100),
    ] {
        let (why, words) =
            unscored(&cutting(context, kept).on(long(filler, times)), "--policy full");
        assert!(why == "prompt-cut" && words.contains(&format!("to {kept} tokens")), "{words}");
    }
    let in_parts = cutting(2048, 2048).on(long(ENGLISH, 300)).items("--policy rewrite");
    assert_eq!(in_parts[0]["correct"], true);
}

#[test]
fn a_low_count_alone_is_not_taken_for_a_cut() {
    let counts: [fn(usize, &Value) -> usize; 5] = [
        |_, request| prompt(request).split_whitespace().count(),
        // Only what was not in its cache, which a check always misses.
        |number, request| if number == 0 { 90 } else { tokens(request) },
        // A round number, by chance.
        |number, request| if number == 0 { 2048 } else { tokens(request).max(2060) },
        |_, _| 100,
        |_, _| 0,
    ];
    for count in counts {
        for filler in [ENGLISH, KOREAN, CODE] {
            let eval = Eval::new(move |number, request| {
                Answer::reply(json!({ "content": "York" }), "stop", (count(number, request), 2))
            });
            assert_eq!(eval.on(long(filler, 150)).items("--policy full")[0]["correct"], true);
        }
    }
}

#[test]
fn each_servers_word_for_a_full_context_is_known() {
    for (status, body) in [
        (
            400,
            json!({ "error": { "type": "exceed_context_size_error", "message": "request (731 tokens) exceeds the available context size (512 tokens), try increasing it" } }),
        ),
        (500, json!({ "error": { "message": "Context size has been exceeded." } })),
        (
            400,
            json!({ "error": { "code": "context_length_exceeded", "message": "Please reduce the length." } }),
        ),
        (
            400,
            json!({ "object": "error", "message": "This model's maximum context length is 4096 tokens." }),
        ),
        (
            400,
            json!({ "error": "The number of tokens to keep from the initial prompt is greater than the context length" }),
        ),
        (400, json!({ "error": { "message": "prompt is too long: 9 tokens > 8 maximum" } })),
        (413, json!("")),
    ] {
        let eval = Eval::new(move |_, _| Answer::new(status, &body));
        assert_eq!(unscored(&eval, "--policy full --limit 1").0, "too-long");
        assert_eq!(eval.count(), 1);
    }
}

#[test]
fn one_withheld_answer_costs_only_its_own_question() {
    let eval = Eval::new(|number, request| match number {
        0 => Answer::reply(json!({ "content": null }), "content_filter", (0, 0)),
        _ => says("Glasgow", request),
    });
    let report = eval.run("--policy full --runs runs").report;
    assert_eq!(json!([report["items"][0]["unscored"], report["scored"]]), json!(["filtered", 2]));
    assert_eq!(
        (&eval.items("--policy full --runs runs")[0]["answer"], eval.count()),
        (&json!("Glasgow"), 4)
    );
}

#[test]
fn each_failure_is_named_and_only_those_that_may_pass_are_tried_again() {
    for (status, body, words, tries) in [
        (
            401,
            r#"{"error":{"message":"Incorrect API key provided: ses***ame"}}"#,
            "check PALIMPSEST_API_KEY",
            1,
        ),
        (403, "", "forbids", 1),
        (404, "404 page not found", "should end in /v1", 1),
        (200, r#"{"error":"Unexpected endpoint or method."}"#, "should end in /v1", 1),
        (200, "<!doctype html>", "should end in /v1", 1),
        (
            404,
            r#"{"error":{"message":"model \"mock\" not found, try pulling it first"}}"#,
            "check --model",
            1,
        ),
        (
            429,
            r#"{"error":{"code":"insufficient_quota","message":"Check your plan."}}"#,
            "used up",
            1,
        ),
        (429, "", "rate limit", 5),
        (500, r#"{"error":{"message":"the request took too long"}}"#, "the server failed", 5),
        (500, r#"{"error":"out of memory at the maximum context length"}"#, "the server failed", 5),
        (502, "<html>no route to 127.0.0.1</html>", "failed (HTTP 502)", 5),
        (200, r#"{"choices":[{"message":{"content":null}}]}"#, "has no reply", 5),
        (200, r#"{"choices":[{"mess"#, "broke off", 5),
    ] {
        let eval = Eval::new(move |_, _| Answer::new(status, body));
        let errors = eval.stop("--policy rewrite");
        assert!(errors.contains(words) && !errors.contains("***"), "{errors}");
        assert_eq!(eval.count(), tries, "{errors}");
    }
}

#[test]
fn retry_after_is_obeyed_as_seconds_or_as_a_date() {
    for (header, said) in [
        ("1", "trying again in 1.0 s"),
        ("Sun, 06 Nov 1994 08:49:37 GMT", "trying again in 0.0 s"),
        ("86400", "Retry-After: 86400"),
        ("Fri, 01 Jan 2100 00:00:00 GMT", "no score is given"),
    ] {
        let eval = Eval::new(move |number, request| match number {
            0 => Answer::new(429, "").after(header),
            _ => says("York", request),
        });
        let errors = eval.run("--policy full --limit 1").errors;
        assert!(errors.contains(said), "{errors}");
    }
}
