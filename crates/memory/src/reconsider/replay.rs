//! One key's writes, run again in an empty store.

use std::collections::{BTreeMap, BTreeSet};

use palimpsest_mvcc::{Isolation, TxId, View};

use super::within;
use crate::decide::{Bout, Ruling};
use crate::index::{Audit, Record, Slot, Version};
use crate::journal::{Journal, KeyId, SupportId, WriteId};
use crate::{Ask, Author, Decision, Error, Memory};

/// The open rows of each timeline, in valid-time order.
pub(super) type Timelines = BTreeMap<KeyId, Vec<Version>>;

/// By write, the contests that have no verdict yet.
pub(super) type Unjudged = BTreeMap<WriteId, Vec<Ask>>;

/// What the real store knows that a replay goes by.
struct Precedents<'a> {
    real: View<'a, Slot, Record>,
    believed: &'a Timelines,
    /// The writes that support what is believed, each with its timeline.
    supporting: BTreeSet<(KeyId, WriteId)>,
}

impl Memory {
    /// Replays the writes that stand, from before `end`, and lets `look` at the store that they build.
    pub(super) fn replay<T>(
        &mut self,
        tx: TxId,
        key: KeyId,
        end: WriteId,
        believed: &Timelines,
        look: impl FnOnce(&mut Self, TxId) -> Result<T, Error>,
    ) -> Result<(T, Unjudged), Error> {
        let real = std::mem::take(&mut self.store);
        let supporting = supporting(&self.journal, believed);
        let precedents = Precedents { real: real.view(tx), believed, supporting };
        let replayed = self.replay_here(key, end, &precedents).and_then(|unjudged| {
            let tx = self.store.begin(Isolation::ReadCommitted);
            Ok((look(self, tx)?, unjudged))
        });
        self.store = real;
        replayed
    }

    fn replay_here(
        &mut self,
        key: KeyId,
        end: WriteId,
        precedents: &Precedents,
    ) -> Result<Unjudged, Error> {
        let tx = self.store.begin(Isolation::ReadCommitted);
        for &lane in precedents.believed.keys().filter(|&&timeline| timeline != key) {
            self.store.insert(tx, Slot::lane(key, lane), Record::Lane)?;
        }
        self.store.commit(tx)?;
        let stands = |&write: &WriteId| write < end && self.journal.stands(write);
        let writes = Vec::from_iter(self.journal.writes_to(key).filter(stands));
        let mut unjudged = Unjudged::new();
        for &write in writes.iter().rev() {
            let mut arbiter = |memory: &mut Self, bout| {
                precedents.rule(&mut memory.journal, bout).or_else(|(ask, meanwhile)| {
                    let asks = unjudged.entry(write).or_default();
                    asks.extend(Some(*ask).filter(|ask| asks.last() != Some(ask)));
                    Ok((meanwhile, Decision::Unjudged))
                })
            };
            // Each commits, so that the next need not pass over the rows that it closed.
            let tx = self.store.begin(Isolation::ReadCommitted);
            let plans = self.plan(tx, &self.journal.entry(write).clone(), write)?;
            self.place(tx, write, plans, true, &mut arbiter)?;
            self.store.commit(tx)?;
        }
        Ok(unjudged)
    }

    /// The contests that these `writes` have in a replay of what came before `end`.
    pub(crate) fn replayed_audits(
        &mut self,
        tx: TxId,
        end: WriteId,
        writes: &[WriteId],
    ) -> Result<Vec<Audit>, Error> {
        let (key, savepoint) = (self.journal.entry(end).key, self.journal.savepoint());
        let believed = self.believed(tx, key)?;
        let (mut audits, _) =
            self.replay(tx, key, end, &believed, |memory, tx| memory.audits_of_each(tx, writes))?;
        // Of all the supports that the replay made, only these are kept.
        let chain = |side: SupportId| Vec::from_iter(self.journal.writes_of(side));
        let chains = Vec::from_iter(audits.iter().flat_map(|it| [it.winner, it.loser]).map(chain));
        self.journal.restore(savepoint);
        for (side, chain) in
            audits.iter_mut().flat_map(|it| [&mut it.winner, &mut it.loser]).zip(chains)
        {
            let mut earlier = None;
            for write in chain.into_iter().rev() {
                *side = self.journal.add_support(write, earlier)?;
                earlier = Some(*side);
            }
        }
        Ok(audits)
    }
}

impl Precedents<'_> {
    /// Fails with what there is to ask, and whether the challenger holds until that is answered.
    fn rule(&self, journal: &mut Journal, bout: Bout) -> Result<Ruling, (Box<Ask>, bool)> {
        let ask = match journal.rule(bout) {
            Ok(ruling) => return Ok(ruling),
            Err(of) => journal.ask(bout, of),
        };
        let write = journal.support(bout.challenger).latest;
        if let Some(verdict) = self.verdict(journal, write, &ask) {
            return Ok(journal.ruling_of(verdict, bout));
        }
        // What is believed now did not rest on what was taken away, so it stays meanwhile.
        let rows =
            self.believed.get(&bout.timeline).map_or(&[][..], |rows| within(rows, bout.overlap));
        let was_kept = rows.first().is_some_and(|row| {
            row.valid.contains(bout.overlap.from)
                && journal.object(row.support) == journal.object(bout.incumbent)
        });
        Err((ask.into(), !was_kept && self.supporting.contains(&(bout.timeline, write))))
    }

    /// The verdict that the write itself went by, or else the latest that binds it.
    fn verdict(&self, journal: &Journal, write: WriteId, ask: &Ask) -> Option<u32> {
        let logged = self.real.range(journal.logged_slots(&ask.question)?);
        let binds = |&at: &u32| {
            journal.verdict(at).is_some_and(|it| it.by != Author::Judge || ask.of == Author::Judge)
        };
        let binding =
            Vec::from_iter(logged.filter_map(|(_, record)| record.verdict()).filter(binds));
        let audits = || self.real.range(Slot::audits_of(journal.entry(write).key, write));
        let was_used = |&&at: &&u32| {
            audits().filter_map(|(_, it)| it.audit()).any(|it| it.decision == Decision::Verdict(at))
        };
        let (latest, earlier) = binding.split_last()?;
        Some(*earlier.iter().find(was_used).unwrap_or(latest))
    }
}

fn supporting(journal: &Journal, believed: &Timelines) -> BTreeSet<(KeyId, WriteId)> {
    let links = |(&timeline, rows): (&KeyId, &Vec<Version>)| {
        let writes = journal.writes_behind(rows.iter().map(|row| row.support));
        writes.into_iter().map(move |write| (timeline, write))
    };
    believed.iter().flat_map(links).collect()
}
