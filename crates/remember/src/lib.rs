//! Turns what a user says in a chat into dated writes.
//!
//! A [`Reader`] makes statements of one message alone, so no key depends on what came before it.
//! They are written at their own dates, so chats may arrive in any order. A call to a model is a
//! pause: [`Chat::remember`] ends with [`Halt::Unread`], and is tried again with the replies.
//!
//! ```
//! use palimpsest_memory::{Instant, Memory};
//! use palimpsest_remember::{Chat, Help, Message};
//!
//! let (mut memory, day) = (Memory::new(), Instant::from_days);
//! for (text, at) in [("We just moved to York.", day(9)), ("I live in Leeds.", day(1))] {
//!     let messages = vec![Message { at: Some(at), ..Message::new(text) }];
//!     let chat = Chat { subject: "mina", source: "chat", messages };
//!     chat.remember(&mut memory, &Help::default(), day(10), day(10)).unwrap();
//! }
//! assert_eq!(memory.read("mina", "home", day(10), day(10)).object(), Some("York"));
//! ```

#![warn(missing_docs)]

mod chat;
mod model;
mod predicates;
mod reader;
mod rules;
mod seen;
mod statement;
mod when;
mod writer;

pub use chat::{Chat, Halt, Help, Message};
pub use reader::{Part, Reader, Replies};
pub use seen::MARKS;
pub use writer::{Receipt, Written};
