//! Textbook notation judged as an exam does: by the order of its operations, with no database.

use palimpsest_mvcc::{Dependency, Graph};

use crate::script::Statement;
use crate::{Edge, Item, Link, Name, Notation, Script};

/// What can be said of a schedule from the order of its operations alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AsWritten {
    /// Those that do not abort, by name.
    pub transactions: Vec<Name>,
    /// The precedence graph: between two transactions, the first conflict of each kind on each item.
    pub edges: Vec<Edge>,
    /// A serial order with the same conflicts, unless there is a cycle.
    pub conflict_order: Option<Vec<Name>>,
    /// A shortest cycle. Empty if there is none.
    pub cycle: Vec<Edge>,
    /// No transaction commits before every one that it read from has.
    pub recoverable: Property,
    /// No transaction reads an uncommitted write.
    pub cascadeless: Property,
    /// No transaction reads or overwrites an uncommitted write.
    pub strict: Property,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Property {
    Holds,
    Broken(Witness),
    /// It turns on a commit that the schedule does not show.
    Undecided(Witness),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// From a write to the read or write that met it. Its link is [`Link::Dirty`].
    pub edge: Edge,
    /// For a schedule that is not recoverable, the step at which the reader commits too soon.
    pub commit: Option<usize>,
}

/// A read or a write in textbook notation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Access {
    pub item: String,
    pub writes: bool,
}

struct Member {
    name: Name,
    has_worked: bool,
    last: usize,
    commit: Option<usize>,
    abort: Option<usize>,
}

#[derive(Clone, Copy)]
struct Operation<'a> {
    step: usize,
    member: &'a Member,
    access: &'a Access,
}

impl Script {
    /// `None` unless the script is in textbook notation.
    pub fn as_written(&self) -> Option<AsWritten> {
        if self.notation() != Notation::Textbook {
            return None;
        }
        let (members, owners) = self.members();
        let operations =
            self.steps.iter().zip(owners).enumerate().filter_map(|(step, (it, at))| {
                Some(Operation { step, member: &members[at], access: it.access.as_ref()? })
            });
        let operations = Vec::from_iter(operations);

        let mut transactions: Vec<Name> = Vec::new();
        for member in members.iter().filter(|member| member.abort.is_none()) {
            let is_alone = || members.iter().filter(|it| it.name.session == member.name.session);
            if member.has_worked || is_alone().count() == 1 {
                transactions
                    .insert(transactions.partition_point(|it| *it < member.name), member.name);
            }
        }
        let edges = conflicts(&operations);
        let graph = Graph::new(&transactions, edges.iter().map(|edge| [edge.from, edge.to]));
        let [recoverable, cascadeless, strict] = properties(&operations, self.has_an_ending());
        Some(AsWritten {
            conflict_order: graph
                .order()
                .map(|all| all.iter().map(|&at| transactions[at]).collect()),
            cycle: graph.shortest_cycle().iter().map(|&at| edges[at].clone()).collect(),
            transactions,
            edges,
            recoverable,
            cascadeless,
            strict,
        })
    }

    /// Exam schedules often show no commit or abort at all, and then say nothing of when they come.
    pub(crate) fn has_an_ending(&self) -> bool {
        self.steps.iter().any(|step| step.statement.ends_transaction())
    }

    /// The transactions, named as a run names them, and which of them each step is in.
    fn members(&self) -> (Vec<Member>, Vec<usize>) {
        let (mut members, mut owners) = (Vec::<Member>::new(), Vec::new());
        for (at, step) in self.steps.iter().enumerate() {
            let is_own = |member: &Member| member.name.session == step.session;
            let open = members.iter().position(|it| is_own(it) && it.commit.or(it.abort).is_none());
            let owner = open.unwrap_or(members.len());
            if open.is_none() {
                let number = 1 + members.iter().filter(|it| is_own(it) && it.has_worked).count();
                let name = Name { session: step.session, number };
                members.push(Member {
                    name,
                    has_worked: false,
                    last: at,
                    commit: None,
                    abort: None,
                });
            }
            let member = &mut members[owner];
            member.has_worked |= step.access.is_some();
            member.last = at;
            member.commit = (step.statement == Statement::Commit).then_some(at);
            member.abort = (step.statement == Statement::Rollback).then_some(at);
            owners.push(owner);
        }
        (members, owners)
    }
}

impl Operation<'_> {
    fn edge_to(self, later: Self, link: fn(Dependency) -> Link) -> Edge {
        let kind = match (self.access.writes, later.access.writes) {
            (true, true) => Dependency::Overwrite,
            (true, false) => Dependency::Read,
            (false, _) => Dependency::Outdate,
        };
        Edge {
            from: self.member.name,
            to: later.member.name,
            link: link(kind),
            item: Item::Row(self.access.item.clone()),
            steps: [self.step, later.step],
        }
    }
}

fn conflicts(operations: &[Operation]) -> Vec<Edge> {
    let mut edges = Vec::new();
    let kept = Vec::from_iter(operations.iter().filter(|it| it.member.abort.is_none()));
    let repeated = |at: usize| {
        let is_alike = |it: &&Operation| {
            it.member.name == kept[at].member.name && it.access == kept[at].access
        };
        kept[..at].iter().rposition(is_alike)
    };
    let repeats = Vec::from_iter((0..kept.len()).map(repeated));
    for (at, &&later) in kept.iter().enumerate() {
        // What came before a like operation of its own has met that one already.
        for before in (repeats[at].unwrap_or(0)..at).filter(|&before| repeats[before].is_none()) {
            let earlier = kept[before];
            if earlier.access.item == later.access.item
                && (earlier.access.writes || later.access.writes)
                && earlier.member.name != later.member.name
            {
                edges.push(earlier.edge_to(later, Link::Depends));
            }
        }
    }
    edges
}

/// Recoverable, cascadeless and strict, each with its first witness.
fn properties(operations: &[Operation], has_an_ending: bool) -> [Property; 3] {
    let [mut recoverable, mut cascadeless, mut strict] = [const { Property::Holds }; 3];
    for (at, &later) in operations.iter().enumerate() {
        let is_before = |end: Option<usize>, step| end.is_some_and(|end| end < step);
        let is_in_place = |it: &&Operation| {
            it.access.writes
                && it.access.item == later.access.item
                && !is_before(it.member.abort, later.step)
        };
        let Some(&write) = operations[..at].iter().rfind(is_in_place) else { continue };
        let (writer, reader) = (write.member, later.member);
        if writer.name == reader.name || is_before(writer.commit, later.step) {
            continue;
        }
        let witness = |commit| Witness { edge: write.edge_to(later, Link::Dirty), commit };
        let is_certain = has_an_ending || writer.last > later.step;
        strict.note(is_certain, witness(None));
        if later.access.writes {
            continue;
        }
        cascadeless.note(is_certain, witness(None));
        match reader.commit {
            Some(commit) if is_before(writer.commit, commit) => {}
            Some(_) => recoverable.note(true, witness(reader.commit)),
            None if reader.abort.or(writer.commit).is_some() => {}
            None => recoverable.note(false, witness(None)),
        }
    }
    [recoverable, cascadeless, strict]
}

impl Property {
    fn note(&mut self, is_certain: bool, witness: Witness) {
        match self {
            Self::Holds | Self::Undecided(_) if is_certain => *self = Self::Broken(witness),
            Self::Holds => *self = Self::Undecided(witness),
            _ => {}
        }
    }
}
