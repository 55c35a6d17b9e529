//! A chat, turned into writes.

use palimpsest_formats::format_instant;
use palimpsest_memory::{Claim, Erasing, Instant, Memory};
use palimpsest_remember::{self as remember, Chat, Help, Written};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::messages;
use super::outcome::Halt;
use crate::failure::Failure;
use crate::input::{Time, named};
use crate::output::Receipt;

const DEFAULT_SOURCE: &str = "chat";

#[derive(Deserialize, TS)]
pub struct Remembering {
    #[serde(default)]
    #[ts(type = "unknown")]
    messages: Value,
    options: RememberOptions,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields, expecting = "options such as { subject: \"Mina\" }")]
#[ts(optional_fields)]
pub struct RememberOptions {
    /// The user, whom every fact is about.
    subject: String,
    /// When the messages were said, for those that have no date of their own. By default, now.
    at: Option<Time>,
    /// By default, `"chat"`.
    source: Option<String>,
}

/// One write that a message gave rise to.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Remembered {
    subject: String,
    predicate: String,
    /// `null` if it ends every value.
    object: Option<String>,
    /// The message says that the value holds no longer.
    retracts: bool,
    valid_from: String,
    source: String,
    /// The values that gave way to it, from `validFrom` on.
    replaced: Vec<String>,
    /// The message's position in the array.
    message: usize,
    receipt: Receipt,
}

impl Remembering {
    pub fn run(
        &self,
        memory: &mut Memory,
        help: &Help,
        started: Instant,
        now: Instant,
    ) -> Result<Vec<Remembered>, Halt> {
        let (subject, source) = self.names()?;
        let at = self.options.at.as_ref().map(|at| at.instant("at")).transpose()?;
        let chat = Chat { subject, source, messages: messages::read(&self.messages, at)? };
        match chat.remember(memory, help, started, now) {
            Ok(written) => Ok(written.into_iter().map(Remembered::from).collect()),
            Err(remember::Halt::Unread(prompts)) => Err(Halt::prompting(prompts, started)),
            Err(remember::Halt::Undecided(asks, claims)) => {
                Err(Halt::asking(&asks, started, claims))
            }
            Err(remember::Halt::Refused(error)) => Err(error.into()),
            Err(unreadable) => Err(Failure::model(unreadable.to_string()).into()),
        }
    }

    /// Whether it would bring back what is erased.
    pub fn concerns(&self, erased: Erasing) -> bool {
        self.names().is_ok_and(|(subject, source)| {
            let blank = Claim::retraction(subject, "", Instant(0));
            erased.concerns(&Claim { source: Some(source.into()), ..blank })
        })
    }

    fn names(&self) -> Result<(&str, &str), Failure> {
        let RememberOptions { subject, source, .. } = &self.options;
        let source = source.as_deref().filter(|it| !it.trim().is_empty()).unwrap_or(DEFAULT_SOURCE);
        Ok((named("subject", subject)?, named("source", source)?))
    }
}

impl From<Written> for Remembered {
    fn from(Written { message, claim, receipt, replaced }: Written) -> Self {
        Self {
            retracts: super::is_retraction(&claim),
            subject: claim.subject,
            predicate: claim.predicate,
            object: claim.object,
            valid_from: format_instant(claim.valid_from),
            source: claim.source.unwrap_or_default(),
            replaced,
            message,
            receipt: match receipt {
                remember::Receipt::Pending(pending) => Receipt::Pending { pending },
                remember::Receipt::Written(stamp) => Receipt::Written {
                    id: stamp.sequence,
                    recorded_at: format_instant(stamp.instant),
                    matched: None,
                },
            },
        }
    }
}
