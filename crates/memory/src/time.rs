use serde::{Deserialize, Serialize};

/// A moment, in microseconds since 1970-01-01 UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Instant(pub i64);

impl Instant {
    /// The end of an open period. As a system time it means the latest knowledge.
    pub const FOREVER: Self = Self(i64::MAX);
    /// Microseconds in a day.
    pub const DAY: i64 = 86_400_000_000;

    /// Midnight UTC, `days` days after 1970-01-01.
    pub fn from_days(days: i64) -> Self {
        Self(days.saturating_mul(Self::DAY))
    }

    /// From a JavaScript time value. Saturates.
    pub fn from_millis(millis: f64) -> Self {
        Self((millis as i64).saturating_mul(1000))
    }
}

/// A stretch of time that includes its start and excludes its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Bounds", into = "Bounds")]
pub struct Period {
    /// Its first instant.
    pub from: Instant,
    /// The first instant after it, or [`Instant::FOREVER`] if it has no end.
    pub to: Instant,
}

/// A period as it is stored. JavaScript would round the number that stands for no end.
type Bounds = (Instant, Option<Instant>);

impl From<Bounds> for Period {
    fn from((from, to): Bounds) -> Self {
        Self { from, to: to.unwrap_or(Instant::FOREVER) }
    }
}

impl From<Period> for Bounds {
    fn from(Period { from, to }: Period) -> Self {
        (from, Some(to).filter(|&to| to != Instant::FOREVER))
    }
}

impl Period {
    pub(crate) const ALWAYS: Self = Self { from: Instant(i64::MIN), to: Instant::FOREVER };

    /// Whether the instant is at or after its start, and before its end.
    pub fn contains(self, instant: Instant) -> bool {
        self.from <= instant && instant < self.to
    }

    /// Whether it holds no instant.
    pub fn is_empty(self) -> bool {
        self.from >= self.to
    }

    /// What the two have in common, which may be empty.
    pub fn shared_with(self, other: Self) -> Self {
        Self { from: self.from.max(other.from), to: self.to.min(other.to) }
    }

    /// The parts before and after an overlapping `other`, where there are any.
    pub fn outside(self, other: Self) -> impl Iterator<Item = Self> {
        let parts = [Self { to: other.from, ..self }, Self { from: other.to, ..self }];
        parts.into_iter().filter(|part| !part.is_empty())
    }

    /// What is left of it without the `taken`, which are in order and each overlap it.
    pub fn gaps(mut self, taken: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut gaps = Vec::new();
        for part in taken {
            gaps.push(Self { to: part.from, ..self });
            self.from = self.from.max(part.to);
        }
        gaps.push(self);
        gaps.retain(|gap| !gap.is_empty());
        gaps
    }
}

/// A point in system time. The sequence orders writes that share an instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp {
    /// The time on the wall clock. It never steps back from one write to the next.
    pub instant: Instant,
    /// Counts the store's writes from 0, so it also names the write.
    pub sequence: u32,
}

impl From<Instant> for Stamp {
    /// The point just after every write of that instant.
    fn from(instant: Instant) -> Self {
        Self { instant, sequence: u32::MAX }
    }
}
