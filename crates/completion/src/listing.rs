//! The answer to `GET /models`.

use serde_json::Value;

use crate::refusal::Refusal;
use crate::{Cause, Client, Fault, Response};

impl Client {
    /// Checks that the address is this API's. If no model was named, it takes the first that can chat.
    pub fn take_listing(&mut self, mut response: Response) -> Result<(), Fault> {
        response.end_line();
        let value: Value = serde_json::from_str(&response.body).unwrap_or_default();
        let list = if value.is_array() { Some(&value) } else { value.get("data") };
        let refusal = Refusal::read(response.status, &response.body);
        let Some(list) = list.filter(|_| response.status == 200) else {
            let is_other = matches!(response.status, 200 | 404);
            let cause = if is_other { Cause::Address } else { refusal.cause() };
            return Err(self.fault(cause, &refusal.words()));
        };
        if self.dialect.model.is_empty() {
            // Ollama's list is `null` until a model has been pulled.
            let mut names =
                list.as_array().into_iter().flatten().filter_map(|it| it["id"].as_str());
            let first = names.find(|name| !name.to_ascii_lowercase().contains("embed"));
            self.dialect.model = first.ok_or(Cause::NoModels)?.to_owned();
        }
        Ok(())
    }
}
