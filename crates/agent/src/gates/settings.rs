use serde::{Deserialize, Serialize};

use crate::Purpose;

/// Which paper's way of reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Reader {
    /// MemAgent
    Recurrent,
    /// GRU-Mem
    Gated,
}

impl Reader {
    /// Both, the older first.
    pub const ALL: [Self; 2] = [Self::Recurrent, Self::Gated];

    /// As `--policy` takes it.
    pub fn name(self) -> &'static str {
        ["recurrent", "gated"][self as usize]
    }
}

/// How a scan reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// With gates or without.
    pub reader: Reader,
    /// Whether the exit gate is obeyed. A recurrent reader has none.
    pub exit: bool,
    /// Of memory, in Unicode scalar values. A longer rewrite is cut.
    pub budget: usize,
}

impl Settings {
    /// How many characters of a reply are used. A bare memory is cut to the budget, and all else is read whole.
    pub fn used_of(self, purpose: Purpose) -> usize {
        let is_bare = self.reader == Reader::Recurrent && purpose.chat().is_some();
        if is_bare { self.budget } else { usize::MAX }
    }
}
