use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Count,
    /// A number with a unit.
    Amount,
    Money,
    Clock,
    Duration,
    Frequency,
    Weekday,
    /// A place, a thing or a name.
    Phrase,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub kind: Kind,
    pub words: Range<usize>,
}
