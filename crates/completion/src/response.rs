//! What came back for one request.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::Value;

use crate::completion::Completion;
use crate::refusal::Refusal;
use crate::{Cause, thought};

/// Its body may be JSON or server-sent events, whichever was asked for, and may come in pieces.
pub struct Response {
    pub(crate) status: u16,
    pub(crate) wait: Option<Duration>,
    /// Every line that is not an event.
    pub(crate) body: String,
    unfinished_line: String,
    completion: Completion,
    is_stream: bool,
    is_done: bool,
    error: Option<Refusal>,
}

pub(crate) enum Failure {
    Said(Refusal),
    Seen(Cause),
}

impl Response {
    /// `wait` is from [`retry_after`].
    pub fn new(status: u16, wait: Option<Duration>) -> Self {
        let (body, unfinished_line, completion, is_stream, is_done, error) = Default::default();
        Self { status, wait, body, unfinished_line, completion, is_stream, is_done, error }
    }

    pub fn push(&mut self, piece: &str) {
        for part in piece.split_inclusive('\n') {
            self.unfinished_line.push_str(part);
            if part.ends_with('\n') {
                self.end_line();
            }
        }
    }

    /// Whether a stream has said that nothing more will come.
    pub fn is_done(&self) -> bool {
        self.is_done || self.error.is_some()
    }

    /// The reply so far, without any thinking.
    pub fn text(&self) -> &str {
        thought::split(&self.completion.reply.text).1
    }

    pub(crate) fn end_line(&mut self) {
        let line = std::mem::take(&mut self.unfinished_line);
        let line = line.trim_start_matches('\u{feff}');
        match line.split_once(':').map(|(name, data)| (name, data.trim())) {
            Some(("data", "[DONE]")) => (self.is_stream, self.is_done) = (true, true),
            Some(("data", "")) => {}
            Some(("data", data)) => {
                self.is_stream = true;
                match serde_json::from_str(data) {
                    Ok(part) => self.add(&part, data),
                    Err(_) => self.error = Some(Refusal::read(self.status, "the reply broke off")),
                }
            }
            // Older versions of llama.cpp.
            Some(("error", data)) => self.error = Some(Refusal::read(self.status, data)),
            _ => self.body.push_str(line),
        }
    }

    fn add(&mut self, part: &Value, text: &str) {
        if part["error"].is_null() && part["object"] != "error" {
            self.completion.add(part);
        } else {
            self.error = Some(Refusal::read(self.status, text));
        }
    }

    pub(crate) fn finish(mut self) -> Result<Completion, Failure> {
        self.end_line();
        let body = std::mem::take(&mut self.body);
        if !(200..300).contains(&self.status) {
            let refusal = self.error.unwrap_or_else(|| Refusal::read(self.status, &body));
            return Err(Failure::Said(refusal));
        } else if !self.is_stream && self.error.is_none() {
            match serde_json::from_str::<Value>(&body) {
                Ok(whole) if whole["choices"][0].is_object() => self.completion.add(&whole),
                Ok(other) => self.add(&other, &body),
                Err(error) if error.is_eof() => return Err(Failure::Seen(Cause::BrokeOff)),
                Err(_) => return Err(Failure::Seen(Cause::Address)),
            }
        }
        let Self { completion, error, is_stream, is_done, .. } = self;
        let said = |words: &str| Err(Failure::Said(Refusal::read(200, words)));
        // A stream may leave the text out when there is none, and a judge reads only the chances.
        let is_accounted_for = completion.has_content
            || is_stream
            || completion.is_cut_off()
            || !completion.reasoning.is_empty();
        match (error, completion.end.as_deref()) {
            (Some(refusal), _) => Err(Failure::Said(refusal)),
            (_, None) if is_stream && !is_done => Err(Failure::Seen(Cause::BrokeOff)),
            (_, Some("content_filter")) => Err(Failure::Seen(Cause::Filtered)),
            (_, Some(end @ ("error" | "abort" | "insufficient_system_resource"))) => {
                said(&format!("finish_reason is {end}"))
            }
            _ if !(completion.has_choice && is_accounted_for) => said("the response has no reply"),
            _ => Ok(completion),
        }
    }
}

/// Reads a `Retry-After` header, which is in seconds or a date. `now` is the time since 1970.
pub fn retry_after(header: &str, now: Duration) -> Option<Duration> {
    match header.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => {
            let then = httpdate::parse_http_date(header.trim()).ok()?.duration_since(UNIX_EPOCH);
            Some(then.ok()?.saturating_sub(now))
        }
    }
}
