//! Reads standard input on a thread of its own, so that a client may send any number of requests before
//! it reads a reply.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};

use serde_json::{Map, Value};

use crate::input::json_object;

const MOST_MIB: u64 = 16;
/// Of a long line, so much is searched twice, lest its id fall between two pieces.
const OVERLAP: usize = 1024;

pub struct Request {
    pub line: usize,
    pub id: Option<Value>,
    pub fields: Result<Map<String, Value>, String>,
}

pub fn from_stdin() -> Receiver<Request> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || -> io::Result<()> {
        let mut input = io::stdin().lock();
        for line in 1.. {
            let Some(bytes) = piece(&mut input)? else { break };
            let request = if bytes.len() as u64 > MOST_MIB << 20 {
                let fields = Err(format!("a request may be {MOST_MIB} MiB at most"));
                Request { line, id: id_in_long_line(bytes, &mut input)?, fields }
            } else {
                let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
                if bytes.trim_ascii().is_empty() {
                    continue;
                }
                let mut fields = json_object(bytes);
                let id =
                    fields.as_mut().map_or_else(|_| id_in(bytes), |fields| fields.remove("id"));
                Request { line, id, fields }
            };
            sender.send(request).map_err(io::Error::other)?;
        }
        Ok(())
    });
    receiver
}

/// A line, or as much of one as shows that it is too long.
fn piece(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    input.take((MOST_MIB << 20) + 1).read_until(b'\n', &mut bytes)?;
    Ok(Some(bytes).filter(|bytes| !bytes.is_empty()))
}

/// Reads to the line's end.
fn id_in_long_line(mut bytes: Vec<u8>, input: &mut impl BufRead) -> io::Result<Option<Value>> {
    let mut id = id_in(&bytes);
    while !bytes.ends_with(b"\n") {
        let Some(next) = piece(input)? else { break };
        bytes = [&bytes[bytes.len().saturating_sub(OVERLAP)..], &next].concat();
        id = id.or_else(|| id_in(&bytes));
    }
    Ok(id)
}

/// For a line that is no JSON object. Inside a string the name's quotes would be escaped.
fn id_in(bytes: &[u8]) -> Option<Value> {
    let text = String::from_utf8_lossy(bytes);
    text.split("\"id\"").skip(1).find_map(|rest| {
        let value = rest.trim_start().strip_prefix(':')?;
        serde_json::Deserializer::from_str(value).into_iter().next()?.ok()
    })
}
