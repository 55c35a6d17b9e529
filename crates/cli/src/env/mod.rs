//! `palimpsest env`: one JSON request on each line in, and one reply on each line out.

mod advantages;
mod requests;
mod rollout;

use std::collections::HashMap;
use std::io::Write;
use std::process::ExitCode;

use advantages::Rewards;
use requests::Request;
use rollout::Rollout;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::output::{printable, say};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    reply: String,
}

/// A bad request is answered with its cause and changes nothing. It shows in the exit status too.
pub fn serve() -> ExitCode {
    let (mut rollouts, mut status) = (HashMap::new(), ExitCode::SUCCESS);
    for Request { line, id, fields } in requests::from_stdin() {
        let name = id.clone().unwrap_or_default().to_string();
        let mut reply = fields
            .and_then(|request| answer(request, name, &mut rollouts))
            .unwrap_or_else(|cause| {
                say(format_args!("stdin:{line}: {}", printable(&cause)));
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
    id: String,
    rollouts: &mut HashMap<String, Rollout>,
) -> Result<Value, String> {
    const NO_ROLLOUT: &str = "no rollout with this id is under way; send reset first";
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
        Some("drop") => {
            rollouts.remove(&id).map(|_| json!({ "dropped": true })).ok_or(NO_ROLLOUT.into())
        }
        Some("advantages") => fields::<Rewards>(request)?.advantages(),
        _ => Err("\"op\" must be reset, step, reward, drop or advantages".into()),
    }
}

fn fields<T: DeserializeOwned>(request: Map<String, Value>) -> Result<T, String> {
    serde_path_to_error::deserialize(Value::Object(request)).map_err(|error| error.to_string())
}
