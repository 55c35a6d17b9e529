//! A reader's answers to what a file leaves open.

use palimpsest_memory::{Declaration, Strategy, plain_name};
use palimpsest_text::Zone;

use crate::{Columns, DateOrder};

/// The default leaves everything to the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub columns: Columns,
    pub date_order: Option<DateOrder>,
    /// Of the times of day that have no offset.
    pub zone: Option<Zone>,
    pub keys: Option<Keys>,
    pub ends: Option<Ends>,
    /// Predicates whose values hold side by side.
    pub many: Vec<String>,
    /// Predicates on which the later of two rows wins, when nothing else tells them apart.
    pub last: Vec<String>,
    /// What the store that the facts are for has been told of its predicates, oldest first.
    pub declared: Vec<(String, Declaration)>,
    /// That store's own strategy.
    pub strategy: Strategy,
    /// Takes keys, ends and order as they are and asks nothing, as with a file that we saved.
    pub as_written: bool,
}

/// Whether keys that differ only in letter case are one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    Fold,
    Exact,
}

/// Whether the day that an end names is still in its period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Inclusive,
    Exclusive,
}

impl Keys {
    /// With the spelling used in flags.
    pub const NAMED: [(&str, Self); 2] = [("fold", Self::Fold), ("exact", Self::Exact)];

    /// What is left of a name for comparing it.
    pub fn compared(self, name: &str) -> String {
        if self == Self::Fold { plain_name(name).to_lowercase() } else { plain_name(name) }
    }
}

impl Ends {
    /// With the spelling used in flags.
    pub const NAMED: [(&str, Self); 2] =
        [("inclusive", Self::Inclusive), ("exclusive", Self::Exclusive)];
}
