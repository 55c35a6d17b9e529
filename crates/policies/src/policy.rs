//! What every policy provides.

use palimpsest_agent::gates::Reader;
use palimpsest_agent::{Call, Chat, TooLong};

use crate::{Backlog, Tools, Work};

/// A way of remembering. It has no state of its own: all that it has done is in the [`Work`], so that
/// any pause may be a checkpoint.
pub trait Policy {
    /// What callers may know of it without running it.
    const PROFILE: Profile;

    /// Goes as far as it can without a model, and gives the call that it then needs, if any. The run
    /// refuses a call that is too long, so only a policy that can split its input need mind the context.
    fn advance(work: &mut Work, tools: &Tools) -> Result<Option<Call>, TooLong>;

    /// A guess at the tokens still to be read and to be written.
    fn tokens_left(backlog: &Backlog) -> (usize, usize);

    /// What it would search by meaning, if it had the embeddings.
    fn searched_texts(_chats: &[Chat]) -> Vec<&str> {
        Vec::new()
    }

    /// The part of the model's reply to a question that is the answer.
    fn answer_in(reply: &str) -> &str {
        reply
    }
}

/// What callers ask of a policy, so that none of them has to know it by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    /// As `--policy` and a saved run spell it.
    pub name: &'static str,
    pub keeps: Keeps,
    /// Whether it may call a model before the first question.
    pub reads_with_model: bool,
    /// Whether it does better with [`Tools::vectors`].
    pub uses_embeddings: bool,
    /// Whether it works only with the tuned note-taker, which in turn is of no use to any other.
    pub needs_tuned_model: bool,
    /// Whether its lines may end in `[tags]`, which are words to find them by and hold no fact.
    pub writes_tags: bool,
}

/// What is carried from one conversation to the next, within the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeps {
    /// Nothing is read until the question comes.
    Nothing,
    /// Free text.
    Notes,
    /// Weighted lines of `key: value`, each written through the memory engine.
    Lines,
    /// Whatever bears on a question that is known from the start.
    Scan(Reader),
}

impl Profile {
    /// With a model for whatever it keeps, and no embeddings.
    pub const fn new(name: &'static str, keeps: Keeps) -> Self {
        let reads_with_model = !matches!(keeps, Keeps::Nothing);
        Self {
            name,
            keeps,
            reads_with_model,
            uses_embeddings: false,
            needs_tuned_model: false,
            writes_tags: false,
        }
    }

    pub fn keeps_notes(self) -> bool {
        self.keeps != Keeps::Nothing
    }

    pub fn is_ledger(self) -> bool {
        self.keeps == Keeps::Lines
    }

    /// Whether it reads without knowing the question, so that one reading serves them all.
    pub fn is_blind(self) -> bool {
        !matches!(self.keeps, Keeps::Scan(_))
    }

    pub fn has_exit_gate(self) -> bool {
        self.keeps == Keeps::Scan(Reader::Gated)
    }
}
