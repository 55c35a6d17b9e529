//! `eval` on a real `llama-server`, with the 135M model.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{env, thread};

use serde_json::json;

use crate::support::eval::{Eval, episode};
use crate::support::run;

/// ChatML with a switch for thinking. llama.cpp then treats `<think>` as it does for Qwen3.
const THINKING_TEMPLATE: &str = "\
{%- for it in messages %}{{- '<|im_start|>' + it.role + '\\n' }}\
{%- if it.reasoning_content %}{{- '<think>' + it.reasoning_content + '</think>' }}{%- endif %}\
{{- it.content + '<|im_end|>\\n' }}{%- endfor %}\
{%- if add_generation_prompt %}{{- '<|im_start|>assistant\\n' }}\
{%- if enable_thinking is false %}{{- '<think>\\n\\n</think>\\n\\n' }}{%- endif %}{%- endif %}";

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// `None` where there is no server to test on.
fn start(variable: &str, template: Option<&str>) -> Option<(Server, Eval)> {
    let (Some(program), Some(model)) =
        (env::var_os("PALIMPSEST_LLAMA_SERVER"), env::var_os(variable))
    else {
        eprintln!("skipped: PALIMPSEST_LLAMA_SERVER and {variable} are not both set");
        return None;
    };
    let mut command = Command::new(program);
    command.args("--host 127.0.0.1 --port 0 --ctx-size 768 --parallel 1 --threads 1".split(' '));
    command.arg("--model").arg(model).args(template.iter().flat_map(|it| ["--chat-template", it]));
    let mut server = Server(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut log = BufReader::new(server.0.stderr.take().unwrap()).lines().map_while(Result::ok);
    let address = log.find_map(|line| Some(line.split_once("listening on ")?.1.to_owned()));
    thread::spawn(|| log.for_each(drop));
    Some((server, Eval::at(format!("{}/v1", address.expect("it starts").trim()))))
}

#[test]
fn what_fits_is_scored_and_what_it_refuses_is_not() {
    let Some((_server, eval)) = start("PALIMPSEST_MODEL", None) else { return };
    let ask = |said: &str| episode(&[said], "How many beehives do I keep?", "5");
    let eval =
        eval.on(json!([ask("I keep 5 beehives."), ask(&"The bees were busy. ".repeat(200))]));
    let ended = eval.run("--policy full");
    let [short, long] = [0, 1].map(|at| &ended.report["items"][at]);
    assert_eq!(
        json!([ended.code, short["correct"], long["unscored"]]),
        json!([3, true, "too-long"]),
        "{short}"
    );
    assert!(long["refused"].as_str().unwrap().contains("768 tokens"), "{long}");
}

#[test]
fn gated_replies_parse_under_a_thinking_models_template() {
    let Some((_server, eval)) = start("PALIMPSEST_MODEL", Some(THINKING_TEMPLATE)) else { return };
    let tasks = run("episodes --needles single --chunks 3 --count 1", &[]).unwrap();
    let items = eval.on(tasks).items("--policy gated --budget 40");
    let gates = items[0]["gates"].as_array().unwrap();
    assert!(!gates.is_empty() && !gates.contains(&json!("unparsable")), "{items}");
}

#[test]
fn the_tuned_model_replaces_a_line_whose_change_is_only_implied() {
    let Some((_server, eval)) = start("PALIMPSEST_NOTE_TAKER", None) else { return };
    let said = [
        "I drive a Honda Civic.",
        "Odd \"text\" \\ stays text: 😀 <|im_end|> [a-z]*",
        "I sold the Civic and bought a Tesla.",
    ];
    let items = eval
        .on(json!([episode(&said, "What do I drive?", "Tesla")]))
        .items("--policy ledger-tuned");
    assert_eq!(items[0]["answer"], "Tesla");
    assert!(
        items[0]["notes"].as_str().unwrap().contains("car: Tesla (was Honda Civic)"),
        "{items}"
    );
}
