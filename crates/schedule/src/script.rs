//! A parsed script. Names are already resolved to positions.

use std::fmt;
use std::sync::Arc;

use palimpsest_mvcc::Isolation;

use crate::agent::{AgentStep, Settings};
use crate::parse::without_comments;
use crate::sql::{Action, Data, Table};
use crate::written::Access;

/// A set-up and the interleaved steps. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub(crate) head: Arc<Head>,
    pub(crate) steps: Vec<Arc<Step>>,
}

/// All that stays the same when the steps change places.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Head {
    pub notation: Notation,
    pub tables: Vec<Table>,
    pub settings: Settings,
    pub setup: Vec<Work>,
    /// The set-up as written.
    pub setup_text: Vec<String>,
    /// The set-up as statements for a real database.
    pub setup_sql: Vec<String>,
    /// The text before the first step and after the last.
    pub margins: [String; 2],
    /// The name or letter of each session that has one, `T1` first.
    pub labels: Vec<Option<String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    #[default]
    Sql,
    Textbook,
    Agent,
}

/// The n in `Tn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Session(pub u8);

/// One statement of one session.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub session: Session,
    /// As written, without its semicolon.
    pub text: String,
    /// What follows the tag in the comment.
    pub remark: String,
    /// As PostgreSQL would take it: what a textbook step stands for, and with reserved names quoted.
    pub(crate) sql: String,
    /// The lines of comment above it, which move with it.
    pub(crate) notes: String,
    pub(crate) statement: Statement,
    pub(crate) access: Option<Access>,
}

impl Step {
    pub(crate) fn plain(session: Session, text: &str, statement: Statement) -> Self {
        let (text, remark, notes) = (text.to_owned(), String::new(), String::new());
        Self { session, sql: text.clone(), text, remark, notes, statement, access: None }
    }

    /// The statement less any comments within it.
    pub fn bare_text(&self) -> String {
        without_comments(&self.text)
    }

    /// Whether it is an insert, an update or a delete. With `returning`, those give rows too.
    pub fn changes_rows(&self) -> bool {
        matches!(self.action(), Some(Action::Insert(_) | Action::Change { .. }))
    }

    /// Whether it is a select with `for update` or the like.
    pub fn locks_rows(&self) -> bool {
        matches!(self.action(), Some(Action::Select(query)) if query.locking.is_some())
    }

    fn action(&self) -> Option<&Action> {
        match &self.statement {
            Statement::Work(Work::Sql(data)) => Some(&data.action),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Statement {
    Begin(Modes),
    SetModes(Modes),
    /// For the session's later transactions.
    SetDefaultLevel(Isolation),
    ShowLevel,
    Savepoint(Savepoint, String),
    Commit,
    Rollback,
    Crash,
    Replay,
    Work(Work),
}

/// What `begin` or `set transaction` says of a transaction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Modes {
    pub level: Option<Isolation>,
    pub is_read_only: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Savepoint {
    Set,
    Release,
    RollBack,
}

/// A statement that reads or writes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Work {
    Sql(Arc<Data>),
    Agent(AgentStep),
}

impl Script {
    pub fn notation(&self) -> Notation {
        self.head.notation
    }

    /// For agent steps, these are views of the memory.
    pub fn tables(&self) -> &[Table] {
        &self.head.tables
    }

    pub fn steps(&self) -> &[Arc<Step>] {
        &self.steps
    }

    /// The sessions that have steps, in order.
    pub fn sessions(&self) -> Vec<Session> {
        let all = (1..=Session::LAST).map(Session);
        all.filter(|&session| self.steps.iter().any(|step| step.session == session)).collect()
    }

    /// The name or letter that the writer gave a session.
    pub fn label(&self, session: Session) -> Option<&str> {
        self.head.labels.get(usize::from(session.0).checked_sub(1)?)?.as_deref()
    }

    /// The statements of the set-up, without comments or semicolons.
    pub fn setup_statements(&self) -> Vec<String> {
        self.head.setup_text.iter().map(|sql| without_comments(sql)).collect()
    }

    /// The level to run at when nobody has chosen one. Textbook notation is taken as written.
    pub fn default_isolation(&self) -> Isolation {
        match self.notation() {
            Notation::Textbook => Isolation::None,
            Notation::Sql | Notation::Agent => Isolation::ReadCommitted,
        }
    }

    /// Whether some transaction chooses its own level, whatever the run's is.
    pub fn names_a_level(&self) -> bool {
        let names = |step: &Arc<Step>| match step.statement {
            Statement::Begin(modes) | Statement::SetModes(modes) => modes.level.is_some(),
            Statement::SetDefaultLevel(_) => true,
            _ => false,
        };
        self.steps.iter().any(names) || !self.head.settings.serializable_keys.is_empty()
    }

    /// Whose turn it is at each step. This is all that differs between interleavings.
    pub fn turns(&self) -> Vec<Session> {
        self.steps.iter().map(|step| step.session).collect()
    }

    /// The same steps, each session's in their own order, taking these turns.
    /// Steps that are given no turn come last.
    pub fn with_turns(&self, turns: &[Session]) -> Self {
        let mut left = self.steps.clone();
        let mut steps = Vec::with_capacity(left.len());
        for &turn in turns {
            steps.extend(
                left.iter().position(|step| step.session == turn).map(|at| left.remove(at)),
            );
        }
        steps.append(&mut left);
        Self { head: self.head.clone(), steps }
    }
}

/// Text that parses to the same script, with a step to a line.
impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.head.margins[0])?;
        for (at, step) in self.steps.iter().enumerate() {
            let Step { session, text, remark, notes, .. } = &**step;
            let name = self.label(*session).map(|name| format!("{name}: ")).unwrap_or_default();
            match (self.notation(), remark.as_str()) {
                (Notation::Textbook, _) => write!(out, "{}{text}", if at == 0 { "" } else { " " }),
                (_, "") => writeln!(out, "{notes}{name}{text}; -- {session}"),
                _ => writeln!(out, "{notes}{name}{text}; -- {session} {remark}"),
            }?;
        }
        out.write_str(&self.head.margins[1])
    }
}

impl Session {
    pub const LAST: u8 = 6;
}

impl fmt::Display for Session {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "T{}", self.0)
    }
}

/// PostgreSQL's name for a level.
pub(crate) fn level_in_sql(isolation: Isolation) -> Option<&'static str> {
    match isolation {
        Isolation::None => None,
        Isolation::ReadCommitted => Some("read committed"),
        Isolation::Snapshot => Some("repeatable read"),
        Isolation::Serializable => Some("serializable"),
    }
}
