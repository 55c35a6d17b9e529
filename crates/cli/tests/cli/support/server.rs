//! An OpenAI-compatible server on loopback, which follows a script.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

pub type Requests = Arc<Mutex<Vec<Value>>>;

/// Gives its endpoint, and the requests that it has answered. `answer` is given each request's number
/// and body, and returns a status and a text.
pub fn start<T: serde::Serialize>(
    answer: impl Fn(usize, &Value) -> (u16, T) + Send + 'static,
) -> (String, Requests) {
    let (listener, requests) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(Vec::new())));
    let (endpoint, log) =
        (format!("http://{}/v1", listener.local_addr().unwrap()), requests.clone());
    std::thread::spawn(move || {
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
            let (status, text) = answer(number, &request);
            log.lock().unwrap().push(request);
            let body = json!({ "choices": [{ "message": { "content": text } }], "error": { "message": text }, "usage": { "prompt_tokens": 500, "completion_tokens": 2 } }).to_string();
            write!(reader.get_mut(), "HTTP/1.1 {status} X\r\nconnection: close\r\nretry-after: 0\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
        }
    });
    (endpoint, requests)
}
