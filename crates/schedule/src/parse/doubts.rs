//! Keeps quiet about problems that only follow from an earlier one.
//!
//! A `create table` that is refused makes no table, and a select that is refused sets no variable.
//! Saying so at every later use would bury the one real fault.

use super::split::Piece;
use super::{Cause, Problem};

#[derive(Default)]
pub(super) struct Doubts {
    /// The names in definitions that were refused.
    defined: Vec<String>,
    /// The names in `alter table`s that were refused.
    altered: Vec<String>,
    /// The sessions that have had a step refused.
    sessions: Vec<u8>,
    is_past_a_limit: bool,
}

impl Doubts {
    /// Notes that the statement was refused, and gives the problem back unless it is an echo.
    pub fn sift(
        &mut self,
        piece: &Piece,
        session: Option<u8>,
        problem: Problem,
    ) -> Option<Problem> {
        let names = || piece.tokens.iter().filter_map(|token| token.name());
        let is_echo = match &problem.cause {
            Cause::UnknownTable(name) | Cause::NoSuchKey(name) => self.defined.contains(name),
            Cause::UnknownColumn(name) => self.altered.contains(name),
            Cause::WrongCount { .. } => names().any(|name| self.altered.first() == Some(&name)),
            Cause::UnknownVariable(_) | Cause::NothingAsked => {
                session.is_some_and(|it| self.sessions.contains(&it))
            }
            Cause::TooManyRows(_) | Cause::TooManyReplays(_) => {
                std::mem::replace(&mut self.is_past_a_limit, true)
            }
            _ => false,
        };
        if piece.starts_with("create alter") {
            self.defined.extend(names());
        }
        if piece.starts_with("alter") {
            self.altered.extend(names().skip(2));
        }
        let may_set =
            piece.starts_with("select with ask weigh") || names().any(|name| name == "returning");
        self.sessions.extend(session.filter(|_| may_set));
        (!is_echo).then_some(problem)
    }
}
