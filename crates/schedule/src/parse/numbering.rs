//! Gives each named session a number.

use super::label::Who;
use super::owners::Owner;
use crate::Session;

/// The name of each session, `T1` first. A letter takes its place in the alphabet if that is free,
/// and any other name the first free number. Names for which none is left are not in it.
pub(super) fn name_sessions(owners: &[Option<Owner>]) -> Vec<Option<Who>> {
    let mut seats: Vec<Option<Who>> = vec![None; Session::LAST.into()];
    let owners = || owners.iter().flatten();
    for owner in owners() {
        if let Who::Number(number @ 1..=Session::LAST) = owner.who {
            let seat = &mut seats[usize::from(number) - 1];
            *seat = owner.name.clone().or(seat.take()).or(Some(Who::Number(number)));
        }
    }
    let names = || owners().map(|owner| &owner.who).filter(|who| matches!(who, Who::Name(_)));
    for name in names().filter(|name| name.letter().is_some()).chain(names()) {
        let is_free = |at: &usize| seats.get(*at).is_some_and(Option::is_none);
        let own = name.letter().map(|letter| usize::from(letter - b'A')).filter(is_free);
        let free = own.or_else(|| (0..seats.len()).find(is_free));
        if let Some(free) = free.filter(|_| number_of(&seats, name).is_none()) {
            seats[free] = Some(name.clone());
        }
    }
    seats
}

pub(super) fn number_of(seats: &[Option<Who>], name: &Who) -> Option<u8> {
    let is_theirs = |seat: &Option<Who>| seat.as_ref().is_some_and(|who| who.is(name));
    (1..).zip(seats).find(|(_, seat)| is_theirs(seat)).map(|(number, _)| number)
}
