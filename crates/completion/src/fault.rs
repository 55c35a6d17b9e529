use std::fmt;

/// Why there is no reply. None of these says anything of how good the model is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    /// The server's own words, if any, without the key or the address.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No connection was made.
    Unreachable,
    TimedOut,
    /// The connection ended part-way through the reply.
    BrokeOff,
    /// It wants a key, or another one.
    Key,
    /// A 403: the key, the page's origin or the host's name is not allowed.
    Forbidden,
    /// Something answers there, but not this API.
    Address,
    NoSuchModel,
    /// It lists no model at all.
    NoModels,
    RateLimit,
    /// The account's credit is spent, so waiting will not help.
    Quota,
    /// It failed on its own side.
    Failed,
    /// It turned the request down for a reason that is not known here.
    Refused,
    /// The model thinks, cannot be told not to, and gets to no reply.
    Thinking,
    /// It refused the prompt as too long for the context.
    TooLong,
    /// It dropped part of the prompt without a word, and read this many tokens.
    PromptCut(u32),
    /// It ends the reply early, whatever room is asked for.
    ReplyCut,
    /// Its content filter withheld the reply.
    Filtered,
}

impl Cause {
    /// Whether a shorter prompt may succeed.
    pub fn is_lack_of_room(self) -> bool {
        matches!(self, Self::TooLong | Self::PromptCut(_) | Self::ReplyCut)
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, detail: String::new() }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Unreachable => "the server cannot be reached",
            Self::TimedOut => "the server did not answer in time",
            Self::BrokeOff => "the server's reply broke off",
            Self::Key => "the server wants a valid key",
            Self::Forbidden => "the server forbids this request",
            Self::Address => "there is no OpenAI-compatible API at that address",
            Self::NoSuchModel | Self::NoModels => "the server does not have that model",
            Self::RateLimit => "the server's rate limit was reached",
            Self::Quota => "the account's quota or credit is used up",
            Self::Failed => "the server failed",
            Self::Refused => "the server refused the request",
            Self::Thinking => {
                "the model spends its tokens on thinking (reasoning), and gives no reply"
            }
            Self::TooLong => "the prompt is too long for the server's context",
            Self::PromptCut(tokens) => {
                let why = "as its context is too small";
                return write!(out, "the server cut the prompt to {tokens} tokens, {why}");
            }
            Self::ReplyCut => "the server cuts the reply off, whatever length is asked for",
            Self::Filtered => "the server's content filter withheld the reply",
        })
    }
}
