//! How the agent and recall widgets open a reader's conversations. The reading itself is done in
//! `web/lazy/chat-reader`.

mod late;
mod opened;
mod protocol;
mod questions;

pub use late::ChatReader;
pub use opened::{Opened, drop_label, holds_runs, reading_label};
pub use protocol::{
    Account, Answers, Column, Conversations, Open, Question, Refusal, Request, from_bytes, pack,
    to_bytes,
};
pub use questions::Questions;
