use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::Store;

impl Store {
    /// What a memory that overwrites would be left with: under each first tag, only the newest record.
    /// Ids stay the same.
    pub fn overwritten(&self) -> Self {
        let (mut rest, mut newest) = (self.clone(), BTreeMap::new());
        for (id, record) in self.records() {
            let Some(topic) = record.tags.first() else { continue };
            let kept = newest.entry(topic).or_insert(id);
            match self.newer_first(id, *kept) {
                Ordering::Less => _ = rest.erase(std::mem::replace(kept, id)),
                Ordering::Greater => _ = rest.erase(id),
                Ordering::Equal => {}
            }
        }
        rest
    }
}
