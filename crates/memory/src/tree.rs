//! A binary tree over all of valid time, which is computed and never stored. Its nodes are instants,
//! and the rounder an instant is in binary, the higher it lies. A period is filed at a node inside it
//! that is above all of it, so the periods that hold an instant are all on the path to that instant.

use crate::{Instant, Period};

/// The last instant. Every period with no end is filed there.
pub(crate) const ENDLESS: i64 = i64::MAX - 1;

pub(crate) fn node_of(Period { from, to }: Period) -> i64 {
    if to == Instant::FOREVER { ENDLESS } else { fork(from.0, to.0 - 1) }
}

/// How far from its node a period can reach, unless it is at [`ENDLESS`].
pub(crate) fn reach_of(Period { from, to }: Period) -> u64 {
    if to == Instant::FOREVER { 0 } else { to.0.abs_diff(from.0) }
}

/// The latest node on the path to `valid` that is at most `bound`, and less than `reach` from `valid`.
pub(crate) fn latest_on_path(Instant(valid): Instant, bound: i64, reach: u64) -> Option<i64> {
    let bound = bound.min(valid.saturating_add_unsigned(reach.checked_sub(1)?));
    // Where the path turns away from an earlier bound, the node wanted is its previous turn that way.
    let node =
        if bound >= valid { fork(valid, bound) } else { valid & (-2 << level(valid, bound)) };
    (node <= bound && valid.abs_diff(node) < reach).then_some(node)
}

/// Where the paths to two instants part. It is after `first` and at most `last`, unless they are equal.
fn fork(first: i64, last: i64) -> i64 {
    last & (-1 << level(first, last))
}

/// The highest bit in which two instants differ, or 0.
fn level(first: i64, second: i64) -> u32 {
    ((first ^ second) as u64 | 1).ilog2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_down_the_path_meets_every_period_that_holds_the_instant() {
        let near = |centre: i64| (-9..=9).filter_map(move |step| centre.checked_add(step));
        let centres = [i64::MIN, -(1 << 62), 0, 1 << 40, 1 << 62, ENDLESS - 9];
        let instants = Vec::from_iter(centres.into_iter().flat_map(near).map(Instant));
        let periods =
            instants.iter().flat_map(|&from| instants.iter().map(move |&to| Period { from, to }));
        for period in periods {
            for &valid in instants.iter().filter(|&&valid| period.contains(valid)) {
                let next = |bound| latest_on_path(valid, bound, reach_of(period));
                let mut path =
                    std::iter::successors(next(ENDLESS), |node| next(node.checked_sub(1)?));
                assert!(path.any(|node| node == node_of(period)), "{valid:?} in {period:?}");
            }
        }
    }
}
