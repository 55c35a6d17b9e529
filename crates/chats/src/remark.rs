//! What a reader should know of how their conversations were read.

use std::fmt;

const NAMES_SHOWN: usize = 6;

/// Something that was assumed or left out. `Display` gives it in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// So many conversations have no date, and take that of the one before, or else the first.
    Undated(usize),
    /// None has one.
    NoDates,
    /// Of the speakers in a text, this one is taken for the user.
    User(String),
    /// These files hold no conversations.
    PassedOver(Vec<String>),
    /// A manifest lists these files of conversations, which were not given.
    Missing(Vec<String>),
}

impl Remark {
    /// The first few.
    pub fn list(names: &[String]) -> String {
        let more = if names.len() > NAMES_SHOWN { ", …" } else { "" };
        names[..names.len().min(NAMES_SHOWN)].join(", ") + more
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Undated(count) => {
                write!(out, "conversations with no date, which take that of a neighbour: {count}")
            }
            Self::NoDates => out.write_str(
                "no conversation has a full date, so they are placed a day apart from 1970-01-01, in their order",
            ),
            Self::User(name) => write!(out, "the user is taken to be {name}"),
            Self::PassedOver(names) => write!(out, "no conversations were found in {}", Self::list(names)),
            Self::Missing(names) => {
                write!(out, "the export's manifest also lists {}, which was not given", Self::list(names))
            }
        }
    }
}
