//! Offsets from UTC.

use super::tokens::Token::{self, Digits, Mark, Word};
use super::tokens::{small, tokenize};
use crate::calendar::{HOUR, MINUTE};
use crate::letters::fold;

/// An offset from UTC, in microseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone(pub(super) i64);

impl Zone {
    /// No offset.
    pub const UTC: Self = Self(0);

    /// Such as `+09:00`, `-0500`, `UTC+9` or `KST`.
    pub fn parse(text: &str) -> Option<Self> {
        offset(&tokenize(&fold(text))).map(Self)
    }
}

impl std::fmt::Display for Zone {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (sign, minutes) = (if self.0 < 0 { '-' } else { '+' }, self.0.abs() / MINUTE);
        if minutes == 0 {
            out.write_str("UTC")
        } else {
            write!(out, "UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60)
        }
    }
}

/// What a date says of its time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Nothing.
    Bare,
    /// A time, with no offset.
    Local,
    /// A time, with its offset.
    In(Zone),
}

/// Abbreviations that name several zones, such as CST, are not read.
pub(super) fn offset(tokens: &[Token]) -> Option<i64> {
    let (sign, amount) = match tokens {
        [Word("z" | "utc" | "gmt")] => return Some(0),
        [Word("kst" | "jst")] => return Some(9 * HOUR),
        [Word("utc" | "gmt"), Mark(sign), amount @ ..] | [Mark(sign), amount @ ..] => {
            (*sign, amount)
        }
        _ => return None,
    };
    let (hours, minutes) = match *amount {
        [Digits(both)] if both.len() == 4 => both.split_at(2),
        [Digits(hours)] => (hours, "0"),
        [Digits(hours), Mark(':'), Digits(minutes)] => (hours, minutes),
        _ => return None,
    };
    let (hours, minutes) =
        (small(hours).filter(|&h| h <= 14)?, small(minutes).filter(|&m| m < 60)?);
    let amount = i64::from(hours) * HOUR + i64::from(minutes) * MINUTE;
    match sign {
        '+' => Some(amount),
        '-' => Some(-amount),
        _ => None,
    }
}
