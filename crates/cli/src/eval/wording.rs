//! A server's faults, each with its remedy.

use std::time::Duration;

use palimpsest_completion::{Cause, Fault, Field, Retry};

use crate::output::printable;

pub fn failure(fault: &Fault, tries: u32, has_key: bool) -> String {
    let remedy = match fault.cause {
        Cause::Unreachable => "check that it is running, and the host and port of --endpoint",
        Cause::TimedOut => "if it is only slow, raise --timeout",
        Cause::Key if has_key => "check PALIMPSEST_API_KEY",
        Cause::Key => "set PALIMPSEST_API_KEY",
        Cause::Forbidden => "check what PALIMPSEST_API_KEY may use, and which hosts it allows",
        Cause::Address => "check --endpoint, which should end in /v1",
        Cause::NoSuchModel | Cause::NoModels => "check --model, and on Ollama pull the model first",
        Cause::Thinking => "turn thinking off on the server, or choose a model that does not think",
        Cause::TooLong | Cause::PromptCut(_) => {
            "raise it with OLLAMA_CONTEXT_LENGTH, or llama-server's --ctx-size"
        }
        Cause::ReplyCut => "raise its context, or its own limit on a reply",
        _ => "",
    };
    let tries = if tries > 1 { format!(", after {tries} tries") } else { String::new() };
    let joint = if remedy.is_empty() { "" } else { "; " };
    format!("{}{tries}{joint}{remedy}", what_happened(fault))
}

/// `None` for what changes nothing that the user would notice.
pub fn retry(why: &Retry, wait: Duration) -> Option<String> {
    Some(match why {
        Retry::Passing(fault) => {
            format!("{}; trying again in {:.1} s", what_happened(fault), wait.as_secs_f64())
        }
        Retry::Reworded(Field::Grammar) => {
            "the server takes no grammar, so its replies are only checked afterwards".into()
        }
        Retry::Reworded(Field::Temperature) => {
            "the model takes no temperature of 0, so its replies may vary from run to run".into()
        }
        Retry::Reworded(_) => return None,
        Retry::Thinks(tokens) => {
            format!("the model's thinking cannot be turned off, so it gets {tokens} more tokens")
        }
        Retry::MoreRoom(tokens) => {
            format!("the reply was cut off; asking again for {tokens} tokens")
        }
        Retry::Checking => "checking that the server read the whole prompt".into(),
    })
}

fn what_happened(Fault { cause, detail }: &Fault) -> String {
    let what = match cause {
        Cause::Unreachable => "the server cannot be reached",
        Cause::TimedOut => "the server did not answer in time",
        Cause::BrokeOff => "the server's reply broke off",
        Cause::Key => "the server wants a valid key",
        Cause::Forbidden => "the server forbids this request",
        Cause::Address => "there is no OpenAI-compatible API at that address",
        Cause::NoSuchModel | Cause::NoModels => "the server does not have that model",
        Cause::RateLimit => "the server's rate limit was reached",
        Cause::Quota => "the account's quota or credit is used up",
        Cause::Failed => "the server failed",
        Cause::Refused => "the server refused the request",
        Cause::Thinking => {
            "the model spends its tokens on thinking (reasoning), and gives no reply"
        }
        Cause::TooLong => "the prompt is too long for the server's context",
        Cause::PromptCut(tokens) => {
            &format!("the server cut the prompt to {tokens} tokens, as its context is too small")
        }
        Cause::ReplyCut => "the server cuts the reply off, whatever length is asked for",
        Cause::Filtered => "the server's content filter withheld the reply",
    };
    if detail.is_empty() { what.into() } else { format!("{what} ({})", printable(detail)) }
}
