//! What to send to a model's server, and what its response means. `js/model.ts` does the sending.

use std::time::Duration;

use palimpsest_completion::{Cause, Client, Exchange, Fault, Next, Response, Retry, retry_after};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, to_js};
use crate::failure::Failure;

/// What came of one request.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Received {
    Response { status: u16, retry_after: Option<String>, body: String },
    Unreachable(String),
    BrokeOff(String),
}

/// What to do about it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Reply(String),
    /// Wait so many milliseconds, and send the next request. `fault` is why, if it may pass.
    Again {
        wait: f64,
        fault: Option<String>,
    },
    Fault(String),
}

/// One model on one server, and what has been learnt of its dialect.
#[wasm_bindgen]
pub struct ModelClient(Client);

/// One prompt, from its first request to its reply.
#[wasm_bindgen]
pub struct ModelCall(Exchange);

#[wasm_bindgen]
impl ModelClient {
    /// The key is only kept out of messages.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, key: &str) -> Self {
        Self(Client::new(name, &[key]))
    }
}

#[wasm_bindgen]
impl ModelCall {
    #[wasm_bindgen(constructor)]
    pub fn new(prompt: &str) -> Result<Self, Failure> {
        let prompt = serde_json::from_str(prompt).map_err(|it| Failure::input(it.to_string()))?;
        Ok(Self(Exchange::new(prompt)))
    }

    pub fn request(&self, client: &ModelClient) -> String {
        self.0.request(&client.0)
    }

    pub fn take(
        &mut self,
        client: &mut ModelClient,
        received: JsValue,
        now: f64,
    ) -> Result<JsValue, Failure> {
        let now = Duration::try_from_secs_f64(now / 1000.0).unwrap_or_default();
        let response = match from_js(received)? {
            Received::Unreachable(detail) => Err(Fault { cause: Cause::Unreachable, detail }),
            Received::BrokeOff(detail) => Err(Fault { cause: Cause::BrokeOff, detail }),
            Received::Response { status, retry_after: wait, body } => {
                let mut response = Response::new(status, wait.and_then(|it| retry_after(&it, now)));
                response.push(&body);
                Ok(response)
            }
        };
        Ok(to_js(&match self.0.take(&mut client.0, response) {
            Next::Done(done) => Step::Reply(done.reply.text),
            Next::Failed(fault) => Step::Fault(worded(&fault)),
            Next::Again(wait, why) => Step::Again {
                wait: wait.as_secs_f64() * 1000.0,
                fault: if let Retry::Passing(fault) = why { Some(worded(&fault)) } else { None },
            },
        }))
    }
}

fn worded(Fault { cause, detail }: &Fault) -> String {
    let remedy = match cause {
        Cause::Unreachable => "; check that it is running, and model.url",
        Cause::Key | Cause::Forbidden => "; check model.key",
        Cause::Address => "; check model.url, which should end in /v1",
        Cause::NoSuchModel | Cause::NoModels => "; check model.name",
        _ => "",
    };
    match detail.is_empty() {
        true => format!("{cause}{remedy}"),
        false => format!("{cause} ({detail}){remedy}"),
    }
}
