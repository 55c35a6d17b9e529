//! `palimpsest env`: one JSON request on each line in, and one reply on each line out.

mod rollout;

use std::collections::HashMap;
use std::io::{BufRead, Read, Write};
use std::process::ExitCode;

use rollout::Rollout;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::input::json_object;
use crate::output::{printable, say};

const MOST_MIB: u64 = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    reply: String,
}

/// A bad request is answered with its cause and changes nothing. It shows in the exit status too.
pub fn serve() -> ExitCode {
    let (mut rollouts, mut status) = (HashMap::new(), ExitCode::SUCCESS);
    let mut input = std::io::stdin().lock();
    for number in 1.. {
        let mut line = Vec::new();
        match input.by_ref().take((MOST_MIB << 20) + 1).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => break,
            Ok(length) if length as u64 > MOST_MIB << 20 => {
                say(format_args!("stdin:{number}: a request may be {MOST_MIB} MiB at most"));
                return ExitCode::from(2);
            }
            Ok(_) => {}
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if line.trim_ascii().is_empty() {
            continue;
        }
        let request = json_object(line);
        let id = request.as_ref().ok().and_then(|request| request.get("id")).cloned();
        let mut reply =
            request.and_then(|request| answer(request, &mut rollouts)).unwrap_or_else(|cause| {
                say(format_args!("stdin:{number}: {}", printable(&cause)));
                status = ExitCode::from(2);
                json!({ "error": cause })
            });
        if let Some(id) = id {
            reply["id"] = id;
        }
        if writeln!(std::io::stdout(), "{reply}").is_err() {
            break;
        }
    }
    status
}

fn answer(
    mut request: Map<String, Value>,
    rollouts: &mut HashMap<String, Rollout>,
) -> Result<Value, String> {
    const NO_ROLLOUT: &str = "no rollout with this id is under way; send reset first";
    let id = request.remove("id").unwrap_or_default().to_string();
    match request.remove("op").as_ref().and_then(Value::as_str) {
        Some("reset") => {
            let mut rollout = Rollout::new(fields(request)?)?;
            let observation = rollout.observe();
            rollouts.insert(id, rollout);
            Ok(observation)
        }
        Some("step") => {
            let Step { reply } = fields(request)?;
            let rollout = rollouts.get_mut(&id).ok_or(NO_ROLLOUT)?;
            rollout.step(reply)?;
            Ok(rollout.observe())
        }
        Some("reward") => {
            let reward = rollouts.get(&id).ok_or(NO_ROLLOUT)?.reward()?;
            rollouts.remove(&id);
            Ok(reward)
        }
        _ => Err("\"op\" must be reset, step or reward".into()),
    }
}

fn fields<T: DeserializeOwned>(request: Map<String, Value>) -> Result<T, String> {
    serde_path_to_error::deserialize(Value::Object(request)).map_err(|error| error.to_string())
}
