//! Agent steps, which drive the memory's own write path one stage at a time.

mod steps;
mod tables;

use std::fmt;
use std::sync::Arc;

use palimpsest_memory::staged::Staged;
use palimpsest_memory::{Question, Retention};
use palimpsest_mvcc::{Analysis, TxId};
pub(crate) use tables::tables;

use crate::outcome::Halt;
use crate::script::{Head, Work};
use crate::verdict::Fault;
use crate::world::{Onlookers, Transactions, Turn, Viewer, World, view};
use crate::{Code, Item, Link, Outcome, Row, Session, StoredVersion};

/// A subject and a predicate, written `patient.drug`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub subject: String,
    pub predicate: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AgentStep {
    pub key: Key,
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Act {
    Read,
    /// Under last-writer-wins.
    Write(String),
    /// Puts a new value before the judge or a person.
    Ask(String),
    /// Takes the answer: this one, or else the scripted judge's next.
    Callback(Option<String>),
    Confidence {
        candidate: String,
        confidence: String,
    },
    Weigh,
    Resolve,
    Audit,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub log: Log,
    pub audits: bool,
    /// The scripted judge's answers, in turn: whether it takes the new value.
    pub judge: Vec<bool>,
    pub serializable_keys: Vec<Key>,
    /// Every value that the script gives a confidence.
    pub candidates: Vec<(Key, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Log {
    None,
    Unkeyed,
    Keyed,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            log: Log::Keyed,
            audits: true,
            judge: vec![true, false],
            serializable_keys: Vec::new(),
            candidates: Vec::new(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}", self.subject, self.predicate)
    }
}

/// What a session has in its head between steps. A crash loses it.
#[derive(Clone, Default)]
enum Held {
    #[default]
    Nothing,
    /// A call is out. Its answer is kept once it is in, so that waiting for the log does not ask again.
    Question {
        proposal: String,
        contradiction: Question,
        answer: Option<usize>,
    },
    Verdict {
        proposal: String,
        winner: String,
        is_logged: bool,
    },
    /// The best supported value.
    Strongest(String),
}

pub(crate) struct Agents {
    head: Arc<Head>,
    staged: Staged,
    held: [Held; Session::LAST as usize + 1],
    judge_calls: usize,
    /// Each verdict that a transaction was given.
    verdicts: Vec<(Turn, Question, String)>,
    /// Each value that lost to another.
    losers: Vec<(Turn, Key, String)>,
}

impl Agents {
    pub fn new(head: Arc<Head>) -> Self {
        let staged = Staged::new(if head.settings.audits {
            Retention::Bitemporal
        } else {
            Retention::Overwrite
        });
        Self {
            head,
            staged,
            held: Default::default(),
            judge_calls: 0,
            verdicts: Vec::new(),
            losers: Vec::new(),
        }
    }

    /// N1: one contradiction, two winners.
    fn disagreement(&self, committed: &[TxId]) -> Option<Fault> {
        let mut verdicts = self.verdicts.iter().filter(|(turn, ..)| committed.contains(&turn.tx));
        loop {
            let (first, contradiction, winner) = verdicts.next()?;
            let rival =
                verdicts.clone().find(|(_, same, other)| same == contradiction && other != winner);
            if let Some((second, _, other)) = rival {
                return Some(Fault {
                    code: Code::N1,
                    ends: [first, second].map(|turn| (turn.tx, turn.step)),
                    link: Link::Disagrees([winner.clone(), other.clone()]),
                    item: Item::Belief(format!(
                        "{}.{}",
                        contradiction.subject, contradiction.predicate
                    )),
                });
            }
        }
    }

    /// N3: a loser that the store cannot give back.
    fn erasure(&self, committed: &[TxId]) -> Option<Fault> {
        let audits = self.rows(None, tables::AUDIT);
        let is_kept = |key: &Key, loser: &String| {
            audits
                .iter()
                .any(|row| row[0].to_string() == key.to_string() && row[2].to_string() == *loser)
        };
        let (turn, key, loser) = self
            .losers
            .iter()
            .find(|(turn, key, loser)| committed.contains(&turn.tx) && !is_kept(key, loser))?;
        let (link, item) = (Link::Erases(loser.clone()), Item::Belief(key.to_string()));
        Some(Fault { code: Code::N3, ends: [(turn.tx, turn.step); 2], link, item })
    }
}

impl World for Agents {
    fn transactions(&mut self) -> &mut dyn Transactions {
        self.staged.store_mut()
    }

    fn is_running(&self, tx: TxId) -> bool {
        self.staged.store().is_running(tx)
    }

    fn perform(&mut self, turn: Turn, work: &Work) -> Result<Outcome, Halt> {
        let Work::Agent(step) = work else {
            unreachable!("the parser keeps SQL out of agent scripts")
        };
        self.staged.store_mut().label(turn.step);
        // A step that waited starts over.
        self.staged.store_mut().forget_reads(turn.tx, &|label, _| label == turn.step);
        self.act(turn, step)
    }

    fn crash(&mut self, session: Session) {
        self.held[usize::from(session.0)] = Held::Nothing;
    }

    fn rows(&self, viewer: Option<Viewer>, table: usize) -> Vec<Row> {
        let stored = view(self.staged.store(), viewer).range(..);
        stored.filter_map(|(slot, record)| tables::row(&self.staged, table, slot, record)).collect()
    }

    /// A replaced fact is shown only while some snapshot still sees it, as in a store that prunes.
    fn versions(&self, table: usize, onlookers: &Onlookers) -> Vec<StoredVersion> {
        let show = |slot: &_, record: &_| tables::row(&self.staged, table, slot, record);
        let mut versions = onlookers.versions(self.staged.store(), &show, &|_, _| {});
        versions.retain(|version| {
            version.row.is_some() && !(version.superseded && version.seen_by.is_empty())
        });
        versions
    }

    fn analyse(&self) -> Analysis<Item> {
        self.staged
            .store()
            .analyse(|slot| tables::item(&self.staged, slot), &|_, _, _| false)
            .expect("it keeps its history")
    }

    fn faults(&self, committed: &[TxId]) -> Vec<Fault> {
        self.disagreement(committed).into_iter().chain(self.erasure(committed)).collect()
    }
}
