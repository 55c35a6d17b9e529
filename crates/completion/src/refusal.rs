//! What a server's error means. Each words it in its own way.

use serde_json::Value;

use crate::Cause;

pub(crate) struct Refusal {
    status: u16,
    message: String,
    /// Its `code`, `type` and `param`.
    labels: String,
}

impl Refusal {
    pub fn read(status: u16, body: &str) -> Self {
        let value: Value = serde_json::from_str(body).unwrap_or_default();
        // Google sends a list of one.
        let value = value.get(0).unwrap_or(&value);
        let error = value.get("error").unwrap_or(value);
        let places = [error, &error["message"], &error["detail"]];
        let is_page = body.trim_start().starts_with('<');
        let message = places.into_iter().find_map(Value::as_str);
        let labels = ["code", "type", "param"].map(|name| error[name].as_str().unwrap_or_default());
        // An error in a stream comes after its 200.
        let own_status = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
        Self {
            status: own_status.filter(|code| status == 200 && *code >= 400).unwrap_or(status),
            message: message.unwrap_or(if is_page { "" } else { body }).trim().to_owned(),
            labels: labels.join(" "),
        }
    }

    /// As it is shown.
    pub fn words(&self) -> String {
        match (self.status, &*self.message) {
            (200, message) => message.to_owned(),
            (status, "") => format!("HTTP {status}"),
            (status, message) => format!("HTTP {status}: {message}"),
        }
    }

    pub fn searched(&self) -> String {
        format!("{} {}", self.labels, self.message).to_ascii_lowercase()
    }

    /// OpenAI gives an error, and not an empty reply, when a model thinks through all its room.
    pub fn is_out_of_room(&self) -> bool {
        self.message.contains("output limit was reached")
    }

    pub fn cause(&self) -> Cause {
        let words = self.searched();
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
        let lacks_model = says(&["model"])
            && says(&[
                "not found",
                "not_found",
                "not exist",
                "no such",
                "unknown model",
                "invalid model",
            ])
            && !says(&["/models", "parameter", "field"]);
        match self.status {
            401 => Cause::Key,
            402 => Cause::Quota,
            403 => Cause::Forbidden,
            429 if says(&["insufficient_quota"]) => Cause::Quota,
            429 => Cause::RateLimit,
            413 => Cause::TooLong,
            200 | 400 | 422 | 500 if self.is_too_long(&says) => Cause::TooLong,
            400 | 404 if lacks_model => Cause::NoSuchModel,
            400 if says(&["api key", "api_key"]) => Cause::Key,
            200 | 400 if says(&["content_filter", "content_policy"]) => Cause::Filtered,
            // LM Studio answers a path that it does not know with a 200.
            200 if says(&["unexpected endpoint"]) => Cause::Address,
            300..400 | 404 | 405 => Cause::Address,
            200 | 408 | 409 | 500.. => Cause::Failed,
            _ => Cause::Refused,
        }
    }

    /// Time can be "too long" as well, and a server that is out of memory may speak of its context.
    fn is_too_long(&self, says: &dyn Fn(&[&str]) -> bool) -> bool {
        let names_context = says(&["context size", "context length", "context window"])
            || says(&["context_size", "context_length", "n_ctx", "model length", "max_model_len"]);
        let is_over = says(&["exceed", "greater", "longer", "overflow", "maximum", "too large"]);
        let names_input = says(&["prompt", "input", "message"]);
        let is_long = says(&["is too long", "are too long", "prompt too long", "input too long"])
            || says(&["token"]) && says(&["too many", "exceeds the max", "must be <", "less than"]);
        let is_our_request = matches!(self.status, 400 | 422);
        names_context && (is_over || is_our_request) && !says(&["memory", "deadline"])
            || names_input && is_long
    }
}
