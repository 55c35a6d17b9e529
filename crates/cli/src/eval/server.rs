//! An OpenAI-compatible server, over HTTP.

use std::net::ToSocketAddrs;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

use palimpsest_agent::Reply;
use palimpsest_completion::{Cause, Client, Exchange, Fault, Next, Prompt, Response, retry_after};
use ureq::Proxy;
use ureq::http::Uri;

use super::cache::{self, Cache};
use super::wording;
use crate::Refusal;
use crate::output::say;

/// When a wait is first spoken of, and how often after that.
const FIRST_REMINDER: Duration = Duration::from_secs(5);
const LATER_REMINDERS: Duration = Duration::from_secs(15);

pub struct Server {
    agent: ureq::Agent,
    url: Uri,
    key: Option<String>,
    timeout: Duration,
    client: Client,
    cache: Cache,
}

/// A fault, and what to tell the user of it.
#[derive(Clone)]
pub struct Failure {
    pub cause: Cause,
    pub words: String,
}

impl Server {
    pub fn new(url: Uri, model: &str, timeout: Duration, cache: Cache) -> Self {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(Proxy::try_from_env().filter(|_| !is_loopback(&url)))
            .timeout_global(Some(timeout));
        let key = std::env::var("PALIMPSEST_API_KEY").unwrap_or_default().trim().to_owned();
        let client = Client::new(model, &[&key, url.host().unwrap_or_default()]);
        let key = Some(key).filter(|key| !key.is_empty());
        Self { agent: config.build().into(), url, key, timeout, client, cache }
    }

    /// `label` begins whatever is said along the way.
    pub fn complete(&mut self, prompt: Prompt, label: &str) -> Result<Reply, Failure> {
        let key = cache::key(&self.url.to_string(), self.client.model(), &prompt);
        if let Some(reply) = self.cache.get(&key) {
            return Ok(reply);
        }
        let mut exchange = Exchange::new(prompt);
        let done = loop {
            let response = self.post_aloud(&exchange.request(&self.client), label);
            match exchange.take(&mut self.client, response) {
                Next::Done(done) => break done,
                Next::Failed(fault) => {
                    let words = wording::failure(&fault, exchange.failures(), self.key.is_some());
                    return Err(Failure { cause: fault.cause, words });
                }
                Next::Again(wait, why) => {
                    wording::retry(&why, wait).inspect(|why| say(format_args!("{label}: {why}")));
                    thread::sleep(wait);
                }
            }
        };
        if done.runs_on {
            say(format_args!(
                "{label}: the model does not stop, so its reply is taken as it stands"
            ));
        } else if !done.reply.text.trim().is_empty() {
            self.cache.put(key, &done.reply);
        }
        Ok(done.reply)
    }

    /// Keeps saying how long it has waited.
    fn post_aloud(&self, body: &str, label: &str) -> Result<Response, Fault> {
        let (waiting, ended) = mpsc::channel::<()>();
        let (start, most) = (Instant::now(), self.timeout.as_secs_f64());
        thread::scope(|scope| {
            scope.spawn(move || {
                let mut pause = FIRST_REMINDER;
                while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                    let waited = start.elapsed().as_secs();
                    say(format_args!("{label}: waiting for the server, {waited} s of {most}"));
                    pause = LATER_REMINDERS;
                }
            });
            let response = self.post(body);
            drop(waiting);
            response
        })
    }

    fn post(&self, body: &str) -> Result<Response, Fault> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let mut received = request.send(body).map_err(|it| self.lost(Cause::Unreachable, it))?;
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        let wait = received.headers().get("retry-after").and_then(|wait| wait.to_str().ok());
        let mut response =
            Response::new(received.status().as_u16(), wait.and_then(|it| retry_after(it, now)));
        let bytes =
            received.body_mut().read_to_vec().map_err(|it| self.lost(Cause::BrokeOff, it))?;
        response.push(&String::from_utf8_lossy(&bytes));
        Ok(response)
    }

    fn lost(&self, cause: Cause, error: ureq::Error) -> Fault {
        match error {
            ureq::Error::Timeout(_) => Fault {
                cause: Cause::TimedOut,
                detail: format!("timed out after {} s", self.timeout.as_secs_f64()),
            },
            error => Fault { cause, detail: error.to_string() },
        }
    }
}

/// Where to post. The endpoint is not quoted back, since it may be private.
pub fn address(endpoint: &str) -> Result<Uri, Refusal> {
    let url = format!("{}/chat/completions", endpoint.trim().trim_end_matches('/'));
    let url =
        url.parse::<Uri>().ok().filter(|url| matches!(url.scheme_str(), Some("http" | "https")));
    url.ok_or(Refusal("--endpoint must be an address such as http://localhost:8080/v1".into()))
}

/// A proxy would be shown the key and the conversations, and could not reach this machine anyway.
fn is_loopback(url: &Uri) -> bool {
    let host = url.host().unwrap_or_default().trim_matches(['[', ']', '.']).to_ascii_lowercase();
    let addresses =
        || (&*host, 0).to_socket_addrs().into_iter().flatten().map(|it| it.ip().to_canonical());
    host.rsplit('.').next() == Some("localhost")
        || addresses().any(|ip| ip.is_loopback() || ip.is_unspecified())
}
