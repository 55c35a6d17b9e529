//! Row locks and writes.

use crate::{Error, Isolation, Store, TxId};

/// Any of these can return [`Error::Wait`], or [`Error::Deadlock`] if that wait would never end.
impl<K: Ord + Clone, V: Clone> Store<K, V> {
    /// Adds a row. Fails with [`Error::DuplicateKey`] if the key has one, visible or not.
    pub fn insert(&mut self, tx: TxId, key: K, row: V) -> Result<(), Error> {
        self.enter(tx)?;
        let newest =
            self.versions.get(&key).map(|chain| (chain.newest.writer, chain.newest.row.is_some()));
        if let Some((writer, exists)) = newest {
            self.wait_if_running(tx, writer)?;
            if exists {
                self.track_write(tx, &key, None, Some(&row))?;
                return self.fail(tx, Error::DuplicateKey);
            }
            self.track_key_reuse(tx, writer)?;
        }
        self.write(tx, key, None, Some(row))
    }

    /// Locks a row that the transaction has read, and returns its newest state.
    ///
    /// If it changed since the snapshot, read committed gets the new row to check again, or
    /// `None` if it was deleted; the higher levels fail with [`Error::ConcurrentUpdate`].
    pub fn lock(&mut self, tx: TxId, key: &K) -> Result<Option<V>, Error> {
        let row = self.claim(tx, key)?;
        self.reread(tx, 0, key);
        if row.is_some() {
            self.locks.insert(key.clone(), tx);
        }
        Ok(row)
    }

    /// Replaces a row and returns the old one, under the rules of [`Self::lock`].
    pub fn update(&mut self, tx: TxId, key: K, row: V) -> Result<Option<V>, Error> {
        self.replace(tx, key, Some(row))
    }

    /// Removes a row and returns it, under the rules of [`Self::lock`].
    pub fn delete(&mut self, tx: TxId, key: K) -> Result<Option<V>, Error> {
        self.replace(tx, key, None)
    }

    fn replace(&mut self, tx: TxId, key: K, new: Option<V>) -> Result<Option<V>, Error> {
        let old = self.claim(tx, &key)?;
        if old.is_some() {
            self.write(tx, key, old.as_ref(), new)?;
        }
        Ok(old)
    }

    fn write(&mut self, tx: TxId, key: K, old: Option<&V>, row: Option<V>) -> Result<(), Error> {
        self.track_write(tx, &key, old, row.as_ref())?;
        // The new version now holds the lock.
        if self.locks.get(&key) == Some(&tx) {
            self.locks.remove(&key);
        }
        self.put(tx, key, row);
        Ok(())
    }

    /// Checks that the transaction may write the row at `key` now, and returns that row.
    fn claim(&mut self, tx: TxId, key: &K) -> Result<Option<V>, Error> {
        let isolation = self.enter(tx)?.isolation;
        let Some(chain) = self.versions.get(key) else { return Ok(None) };
        let view = self.view(tx);
        let (mut changed, mut deleted) = (false, false);
        let unseen = chain.iter().take_while(|version| !view.includes(version));
        for version in unseen.filter(|version| !self.is_running(version.writer)) {
            changed = true;
            deleted |= version.row.is_none();
        }
        let (writer, row) = (chain.newest.writer, chain.newest.row.clone());
        if changed && isolation != Isolation::ReadCommitted {
            return self.fail(tx, Error::ConcurrentUpdate);
        }
        if deleted {
            // Whatever has the key now is another row than the one that was read.
            return Ok(None);
        }
        self.wait_if_running(tx, writer)?;
        if let Some(&holder) = self.locks.get(key) {
            self.wait_if_running(tx, holder)?;
        }
        Ok(row)
    }

    fn wait_if_running(&mut self, tx: TxId, holder: TxId) -> Result<(), Error> {
        let ignores_locks = self.transactions[&tx].isolation == Isolation::None;
        if holder == tx || ignores_locks || !self.is_running(holder) {
            return Ok(());
        }
        self.enter(tx)?;
        match self.wait_for(tx, holder) {
            Error::Deadlock => self.fail(tx, Error::Deadlock),
            wait => Err(wait),
        }
    }
}
