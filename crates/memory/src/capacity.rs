//! How much a store holds, and a limit on that.

use crate::{Error, Memory, Polynomial};

/// About what each takes in an export, besides its text, when ids have grown to seven digits.
const ROW: usize = 120;
const WRITE: usize = 240;
const VERDICT_OR_PENDING: usize = 500;

impl Memory {
    /// From now on, a claim that would take the [footprint](Self::footprint) past this fails with
    /// [`Error::Full`]. Stored data still opens, and sources can still be retracted and erased.
    /// By default there is no limit, and it is not stored.
    pub fn set_capacity(&mut self, bytes: usize) {
        self.capacity = Some(bytes);
    }

    /// About how many bytes its export would have, erring on the high side.
    pub fn footprint(&self) -> usize {
        let journal = &self.journal;
        let parts = [
            (self.size(), ROW),
            (journal.length() as usize, WRITE),
            (journal.log.len() + journal.held.len(), VERDICT_OR_PENDING),
        ];
        parts.iter().fold(journal.text, |sum, (count, each)| sum.saturating_add(count * each))
    }

    pub(crate) fn check_capacity(&self) -> Result<(), Error> {
        match self.capacity {
            Some(capacity) if self.footprint() > capacity => Err(Error::Full),
            _ => Ok(()),
        }
    }
}

/// At most, in JSON.
pub(crate) fn stored_length(texts: &[&str], provenance: Option<&Polynomial>) -> usize {
    let escaped = |byte| match byte {
        b'"' | b'\\' | b'\n' | b'\r' | b'\t' => 2,
        ..b' ' => 6,
        _ => 1,
    };
    let provenance = provenance.map(Polynomial::to_string).unwrap_or_default();
    let bytes = texts.iter().flat_map(|text| text.bytes()).chain(provenance.bytes());
    bytes.map(escaped).fold(0, usize::saturating_add)
}
