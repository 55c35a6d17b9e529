//! A reply as the server gave it, put together from one JSON value or from a stream of them.

use palimpsest_agent::Reply;
use serde::Serialize;
use serde_json::Value;

/// What a server may tell of a reply, besides its text and its counts.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Measures {
    /// The likeliest first tokens, with their log-probabilities.
    pub chances: Vec<(String, f64)>,
    /// In tokens a second.
    pub prompt_rate: Option<f64>,
    pub generate_rate: Option<f64>,
}

#[derive(Default)]
pub(crate) struct Completion {
    pub reply: Reply,
    /// What the server kept apart from the text.
    pub reasoning: String,
    /// The `finish_reason`.
    pub end: Option<String>,
    /// Whether it had a text, even an empty one.
    pub has_content: bool,
    pub has_choice: bool,
    pub measures: Measures,
}

impl Completion {
    pub fn cut_off() -> Self {
        Self { end: Some("length".into()), ..Self::default() }
    }

    pub fn is_cut_off(&self) -> bool {
        matches!(self.end.as_deref(), Some("length" | "model_length" | "max_tokens"))
    }

    pub fn add(&mut self, part: &Value) {
        let choice = &part["choices"][0];
        let said = choice.get("delta").unwrap_or(&choice["message"]);
        self.has_choice |= choice.is_object();
        self.has_content |= !said["content"].is_null();
        match &said["content"] {
            Value::Array(parts) => {
                self.reply.text.extend(parts.iter().filter_map(|part| part["text"].as_str()))
            }
            text => self.reply.text.extend(text.as_str()),
        }
        // vLLM has sent the same text under two of these.
        let names = ["reasoning_content", "reasoning", "thinking"];
        self.reasoning.extend(names.iter().filter_map(|name| said[name].as_str()).max());
        let is_declined = said["refusal"].as_str().is_some_and(|why| !why.is_empty());
        let end =
            if is_declined { Some("content_filter") } else { choice["finish_reason"].as_str() };
        self.end = self.end.take().or(end.filter(|end| !end.is_empty()).map(String::from));
        self.count(&part["usage"], &part["timings"]);
        self.measure(&choice["logprobs"]["content"][0]["top_logprobs"], &part["timings"]);
    }

    fn count(&mut self, usage: &Value, timings: &Value) {
        let number = |value: &Value| value.as_u64().map(|it| it.try_into().unwrap_or(u32::MAX));
        let cached = number(&usage["prompt_tokens_details"]["cached_tokens"]).unwrap_or(0);
        let with_cached =
            |read: u32| if read < cached { read.saturating_add(cached) } else { read };
        let timed = number(&timings["prompt_n"])
            .map(|read| read.saturating_add(number(&timings["cache_n"]).unwrap_or(0)));
        let read = number(&usage["prompt_tokens"]).map(with_cached).or(timed);
        let written = number(&usage["completion_tokens"]).or(number(&timings["predicted_n"]));
        self.reply.prompt_tokens = read.unwrap_or(self.reply.prompt_tokens);
        self.reply.generated_tokens = written.unwrap_or(self.reply.generated_tokens);
    }

    fn measure(&mut self, likeliest: &Value, timings: &Value) {
        let Measures { chances, prompt_rate, generate_rate } = &mut self.measures;
        let chance = |it: &Value| Some((it["token"].as_str()?.into(), it["logprob"].as_f64()?));
        if chances.is_empty() {
            chances.extend(likeliest.as_array().into_iter().flatten().filter_map(chance));
        }
        // A rate over a token or two would be noise.
        let rate = |tokens: &str, fewest, name: &str| {
            timings[name].as_f64().filter(|_| timings[tokens].as_u64() >= Some(fewest))
        };
        *prompt_rate = rate("prompt_n", 8, "prompt_per_second").or(*prompt_rate);
        *generate_rate = rate("predicted_n", 4, "predicted_per_second").or(*generate_rate);
    }
}
