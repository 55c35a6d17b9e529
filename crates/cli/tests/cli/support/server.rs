//! An OpenAI-compatible server on loopback, which follows a script.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

pub type Requests = Arc<Mutex<Vec<Value>>>;

pub struct Answer {
    status: u16,
    retry_after: String,
    body: String,
}

impl Answer {
    /// A status of 0 leaves the request waiting for ever.
    pub fn new(status: u16, body: impl ToString) -> Self {
        Self { status, retry_after: "0".into(), body: body.to_string() }
    }

    pub fn reply(message: Value, end: &str, (read, written): (usize, usize)) -> Self {
        let usage = json!({ "prompt_tokens": read, "completion_tokens": written });
        let choice = json!({ "message": message, "finish_reason": end });
        Self::new(200, json!({ "choices": [choice], "usage": usage }))
    }

    pub fn after(self, retry_after: &str) -> Self {
        Self { retry_after: retry_after.into(), ..self }
    }
}

/// A status, with the reply or the error's message.
impl<T: AsRef<str>> From<(u16, T)> for Answer {
    fn from((status, text): (u16, T)) -> Self {
        match status {
            200 => Self::reply(json!({ "content": text.as_ref() }), "stop", (500, 2)),
            _ => Self::new(status, json!({ "error": { "message": text.as_ref() } })),
        }
    }
}

/// Gives its endpoint, and the requests that it has answered. `answer` is given each request's number
/// and body.
pub fn start<T: Into<Answer>>(
    answer: impl Fn(usize, &Value) -> T + Send + 'static,
) -> (String, Requests) {
    let (listener, requests) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
    let (endpoint, log) =
        (format!("http://{}/v1", listener.local_addr().unwrap()), requests.clone());
    std::thread::spawn(move || {
        let mut waiting = Vec::new();
        for (number, stream) in listener.incoming().enumerate() {
            let mut reader = BufReader::new(stream.unwrap());
            let headers = Vec::from_iter(
                reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()),
            );
            let length = headers
                .iter()
                .find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok())
                .unwrap();
            let request: Value = serde_json::from_reader(reader.by_ref().take(length)).unwrap();
            let Answer { status, retry_after, body } = answer(number, &request).into();
            log.lock().unwrap().push(request);
            if status == 0 {
                waiting.push(reader);
                continue;
            }
            let head = format!("connection: close\r\nretry-after: {retry_after}");
            let length = body.len();
            let all =
                format!("HTTP/1.1 {status} X\r\n{head}\r\ncontent-length: {length}\r\n\r\n{body}");
            reader.get_mut().write_all(all.as_bytes()).unwrap();
        }
    });
    (endpoint, requests)
}
