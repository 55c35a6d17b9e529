//! An OpenAI-compatible server.

use std::cell::{Cell, RefCell};
use std::net::ToSocketAddrs;
use std::time::Duration;

use palimpsest_agent::{Call, Reply};
use serde_json::{Value, json};
use ureq::Proxy;
use ureq::http::Uri;

use super::cache::Cache;
use crate::Refusal;
use crate::output::printable;

const ATTEMPTS: u32 = 5;
const FIRST_WAIT: Duration = Duration::from_millis(500);
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// A long prompt on a slow CPU takes minutes.
const PATIENCE: Duration = Duration::from_secs(900);

pub struct Server {
    agent: ureq::Agent,
    url: Uri,
    model: String,
    key: Option<String>,
    takes_grammars: Cell<bool>,
    cache: RefCell<Cache>,
}

pub enum Failure {
    TooLong(String),
    Other(String),
}

/// With how long the server has asked us to wait.
struct Passing(String, Option<Duration>);

impl Server {
    pub fn new(endpoint: &str, model: &str, cache: Cache) -> Result<Self, Refusal> {
        let url =
            format!("{}/chat/completions", endpoint.trim_end_matches('/')).parse::<Uri>().ok();
        let url = url.filter(|url| matches!(url.scheme_str(), Some("http" | "https")));
        let url = url.ok_or(Refusal(
            "--endpoint must be an address such as http://localhost:8080/v1".into(),
        ))?;
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(Proxy::try_from_env().filter(|_| !is_loopback(&url)))
            .timeout_global(Some(PATIENCE));
        Ok(Self {
            agent: config.build().into(),
            url,
            model: model.to_owned(),
            key: std::env::var("PALIMPSEST_API_KEY").ok().filter(|key| !key.is_empty()),
            takes_grammars: Cell::new(true),
            cache: RefCell::new(cache),
        })
    }

    pub fn name(&self) -> String {
        format!("the server at {}", self.url.host().unwrap_or_default())
    }

    pub fn complete(&self, call: &Call) -> Result<Reply, Failure> {
        let mut body = json!({ "model": self.model, "messages": call.messages, "max_tokens": call.max_tokens, "temperature": 0 });
        if let Some(grammar) = call.grammar.as_ref().filter(|_| self.takes_grammars.get()) {
            body["grammar"] = json!(grammar);
        }
        let body = body.to_string();
        if let Some(reply) = self.cache.borrow().get(&body) {
            return Ok(reply);
        }
        let mut attempt = 1;
        loop {
            match self.post(&body) {
                Ok(Err(Failure::Other(why)))
                    if why.contains("grammar") && self.takes_grammars.replace(false) =>
                {
                    eprintln!(
                        "{} takes no grammar, so its replies are only checked afterwards",
                        self.name()
                    );
                    return self.complete(call);
                }
                Ok(result) => {
                    let reply = result?;
                    warn_if_cut(call, &reply);
                    self.cache.borrow_mut().put(body, &reply);
                    return Ok(reply);
                }
                Err(Passing(why, _)) if attempt == ATTEMPTS => {
                    return Err(Failure::Other(format!("{why}, after {ATTEMPTS} tries")));
                }
                Err(Passing(why, wait)) => {
                    eprintln!("{}: {}; trying again", self.name(), printable(&why));
                    std::thread::sleep(
                        wait.unwrap_or(FIRST_WAIT * (1 << (attempt - 1))).min(LONGEST_WAIT),
                    );
                }
            }
            attempt += 1;
        }
    }

    fn post(&self, body: &str) -> Result<Result<Reply, Failure>, Passing> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let passing = |error: ureq::Error| Passing(error.to_string(), None);
        let mut response = request.send(body).map_err(passing)?;
        let wait = response
            .headers()
            .get("retry-after")
            .and_then(|wait| wait.to_str().ok()?.parse().ok())
            .map(Duration::from_secs);
        let (status, text) =
            (response.status().as_u16(), response.body_mut().read_to_string().map_err(passing)?);
        let value: Value = serde_json::from_str(&text).unwrap_or_default();
        let detail =
            value["error"]["message"].as_str().or(value["error"].as_str()).unwrap_or(&text);
        let detail = self.key.as_ref().map_or(detail.to_owned(), |key| detail.replace(key, "…"));
        let why = format!("HTTP {status}: {}", detail.chars().take(200).collect::<String>());
        match status {
            200 => reply(&value)
                .map(Ok)
                .ok_or(Passing("its reply is not a chat completion".into(), None)),
            400 | 413 | 422 | 500 if status == 413 || says_too_long(&detail) => {
                Ok(Err(Failure::TooLong(why)))
            }
            408 | 429 | 500.. => Err(Passing(why, wait)),
            _ => Ok(Err(Failure::Other(why))),
        }
    }
}

/// A proxy would be shown the key and the conversations, and could not reach this machine anyway.
fn is_loopback(url: &Uri) -> bool {
    let host = url.host().unwrap_or_default().trim_matches(['[', ']', '.']).to_ascii_lowercase();
    let addresses =
        || (&*host, 0).to_socket_addrs().into_iter().flatten().map(|it| it.ip().to_canonical());
    host.rsplit('.').next() == Some("localhost")
        || addresses().any(|ip| ip.is_loopback() || ip.is_unspecified())
}

fn says_too_long(detail: &str) -> bool {
    let detail = detail.to_ascii_lowercase();
    ["context size", "context length", "context_length", "context window", "too long"]
        .iter()
        .any(|phrase| detail.contains(phrase))
}

fn reply(value: &Value) -> Option<Reply> {
    let count = |name: &str| value["usage"][name].as_u64().unwrap_or(0) as u32;
    let text = value["choices"][0]["message"]
        .as_object()?
        .get("content")
        .and_then(Value::as_str)
        .unwrap_or_default();
    Some(Reply {
        text: text.to_owned(),
        prompt_tokens: count("prompt_tokens"),
        generated_tokens: count("completion_tokens"),
    })
}

/// Some servers drop the start of a long prompt and say nothing. No tokenizer packs text this tightly.
fn warn_if_cut(call: &Call, reply: &Reply) {
    let characters: usize =
        call.messages.iter().map(|message| message.content.chars().count()).sum();
    if (1..characters / 7).contains(&(reply.prompt_tokens as usize)) {
        eprintln!(
            "warning: the server counted only {} tokens in {characters} characters, so it may have cut the prompt; pass its --context",
            reply.prompt_tokens
        );
    }
}
