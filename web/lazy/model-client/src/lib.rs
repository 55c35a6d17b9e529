//! `palimpsest-completion` for the tab, with the words for its faults. `web/runtime/model/session.ts`
//! calls this, and does the sending and the waiting.

mod obstacle;
mod words;

use std::time::Duration;

use obstacle::{Clues, Obstacle};
use palimpsest_agent::Reply;
use palimpsest_completion::{
    Cause, Client, Exchange, Fault, Measures, Next, Prompt, Response, Retry, retry_after,
};
use serde::Serialize;
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;
use words::Said;

/// One model, and the one call that it is working on.
#[wasm_bindgen]
pub struct Session {
    client: Client,
    is_in_tab: bool,
    exchange: Exchange,
    response: Option<Response>,
}

/// As in `web/runtime/model/build-time.d.ts`.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum Step {
    Again {
        seconds: f64,
        is_limited: bool,
    },
    Done {
        reply: Reply,
        measures: Measures,
    },
    /// The browser does not say why, so the clues have to be gathered.
    Unreachable,
    Failed {
        said: Said,
    },
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(js_name = inTab)]
    pub fn in_tab() -> Self {
        Self { is_in_tab: true, ..Self::with(Client::in_tab()) }
    }

    #[wasm_bindgen(js_name = onServer)]
    pub fn on_server(model: &str, key: &str, host: &str) -> Self {
        Self::with(Client::new(model, &[key, host]).streamed())
    }

    pub fn model(&self) -> String {
        self.client.model().into()
    }

    /// Gives what is wrong with the answer to `GET /models`, if anything.
    #[wasm_bindgen(js_name = takeListing)]
    pub fn take_listing(&mut self, status: u16, body: &str) -> Result<JsValue, Error> {
        let mut response = Response::new(status, None);
        response.push(body);
        to_value(&self.client.take_listing(response).err().map(|it| words::fault(&it, false)))
    }

    pub fn ask(&mut self, prompt: JsValue) -> Result<(), Error> {
        (self.exchange, self.response) = (Exchange::new(from_value(prompt)?), None);
        Ok(())
    }

    pub fn request(&self) -> String {
        self.exchange.request(&self.client)
    }

    /// `now` is in milliseconds since 1970.
    pub fn begin(&mut self, status: u16, wait: &str, now: f64) {
        let wait = retry_after(wait, Duration::from_millis(now as u64));
        self.response = Some(Response::new(status, wait));
    }

    /// Says whether there is any use in reading on.
    pub fn push(&mut self, piece: &str) -> bool {
        let Some(response) = &mut self.response else { return false };
        response.push(piece);
        !response.is_done()
    }

    /// The reply so far, unless the request is only a check.
    pub fn text(&self) -> Option<String> {
        let response = self.response.as_ref().filter(|_| !self.exchange.is_checking());
        response.map(|response| response.text().into())
    }

    /// For when the response has ended, however it did, or never began.
    pub fn end(&mut self) -> Result<JsValue, Error> {
        let response = self.response.take().ok_or(Cause::Unreachable.into());
        to_value(&match self.exchange.take(&mut self.client, response) {
            Next::Again(wait, why) => Step::Again {
                seconds: wait.as_secs_f64(),
                is_limited: matches!(why, Retry::Passing(Fault { cause: Cause::RateLimit, .. })),
            },
            Next::Done(done) => Step::Done { reply: done.reply, measures: done.measures },
            Next::Failed(Fault { cause: Cause::Unreachable, .. }) => Step::Unreachable,
            Next::Failed(fault) => Step::Failed { said: words::fault(&fault, self.is_in_tab) },
        })
    }

    fn with(client: Client) -> Self {
        let exchange = Exchange::new(Prompt::default());
        Self { client, is_in_tab: false, exchange, response: None }
    }
}

/// Why a request got no response. Takes the [`Clues`].
#[wasm_bindgen]
pub fn explain(clues: JsValue) -> Result<JsValue, Error> {
    let clues: Clues = from_value(clues)?;
    to_value(&words::obstacle(Obstacle::shown_by(&clues), &clues.origin))
}

/// For an address or a key that no request could be made with.
#[wasm_bindgen(js_name = explainInput)]
pub fn explain_input(is_address: bool) -> Result<JsValue, Error> {
    to_value(&words::obstacle(if is_address { Obstacle::Address } else { Obstacle::Key }, ""))
}
