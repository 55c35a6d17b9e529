//! Gets a whole reply, or the cause of its failure, from any OpenAI-compatible server.
//!
//! One call may take several requests: a server refuses a field, is busy, cuts the reply off, or seems
//! to have read only part of the prompt. An [`Exchange`] says what to send and what the response means,
//! and its caller does the sending and the waiting. A [`Client`] keeps what they learn of the server.
//!
//! ```
//! use palimpsest_agent::Message;
//! use palimpsest_completion::{Client, Exchange, Next, Prompt, Response};
//!
//! let mut client = Client::new("my-model", &[]);
//! let messages = vec![Message::new("user", "Where do I live?")];
//! let mut exchange = Exchange::new(Prompt { messages, max_tokens: 48, ..Prompt::default() });
//! assert!(exchange.request(&client).contains("my-model"));
//!
//! let mut response = Response::new(200, None);
//! response.push(r#"{"choices": [{"message": {"content": "<think>Hm.</think> York."}}]}"#);
//! let Next::Done(done) = exchange.take(&mut client, Ok(response)) else { panic!() };
//! assert_eq!(done.reply.text, "York.");
//! ```

mod client;
mod completion;
mod dialect;
mod exchange;
mod fault;
mod listing;
mod prompt;
mod refusal;
mod response;
mod thought;
mod truncation;

pub use client::Client;
pub use completion::Measures;
pub use dialect::Field;
pub use exchange::{Done, Exchange, Next, Retry};
pub use fault::{Cause, Fault};
pub use prompt::Prompt;
pub use response::{Response, retry_after};
pub use thought::is_spoilt;
pub use truncation::is_plainly_cut;
