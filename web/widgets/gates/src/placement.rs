//! Where the evidence lies, as the controls set it.

use crate::scenario::GatesScenario;

/// In the order of their labels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    Random,
    First,
    Last,
}

impl Placement {
    pub const ALL: [Self; 3] = [Self::Random, Self::First, Self::Last];
}

impl GatesScenario {
    /// `None` for any other choice of chunks.
    pub fn placement(&self) -> Option<Placement> {
        Placement::ALL.into_iter().find(|&it| self.chunks_for(it) == self.evidence)
    }

    pub fn place(&mut self, placement: Placement) {
        self.evidence = self.chunks_for(placement);
    }

    /// Moves one piece of the evidence that `lies` in these chunks. It pushes the others along.
    pub fn move_evidence(&mut self, lies: &[usize], piece: usize, to: usize) {
        let shifted = |(at, &chunk): (usize, &usize)| match at {
            _ if at < piece => chunk.min(to.saturating_sub(piece - at)),
            _ if at > piece => chunk.max(to + at - piece),
            _ => to,
        };
        self.fit(&Vec::from_iter(lies.iter().enumerate().map(shifted)));
    }

    /// After a change of task or length, evidence that was first or last still is, and any other
    /// stays as near as it can.
    pub fn reshape(&mut self, change: impl FnOnce(&mut Self)) {
        let (placement, chunks) = (self.placement(), self.evidence.clone().unwrap_or_default());
        change(self);
        match placement {
            Some(placement) => self.place(placement),
            None => self.fit(&chunks),
        }
    }

    fn chunks_for(&self, placement: Placement) -> Option<Vec<usize>> {
        let (pieces, count) = (self.needles.pieces(), self.chunks as usize);
        match placement {
            Placement::Random => None,
            Placement::First => Some((0..pieces).collect()),
            Placement::Last => Some((count - pieces..count).collect()),
        }
    }

    /// Each piece comes after the one before, and leaves room for those that follow.
    fn fit(&mut self, wanted: &[usize]) {
        let (pieces, count, mut free) = (self.needles.pieces(), self.chunks as usize, 0);
        let place = |piece| {
            let chunk = wanted
                .get(piece)
                .map_or(free, |&it: &usize| it.max(free))
                .min(count - pieces + piece);
            free = chunk + 1;
            chunk
        };
        self.evidence = Some((0..pieces).map(place).collect());
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_agent::gates::Needles;

    use super::*;

    fn three_in(chunks: [usize; 3]) -> GatesScenario {
        GatesScenario {
            needles: Needles::ManyValues,
            evidence: Some(chunks.into()),
            ..GatesScenario::default()
        }
    }

    #[test]
    fn a_piece_pushes_the_others_as_far_as_the_ends() {
        for (piece, to, wanted) in
            [(1, 5, [2, 5, 6]), (0, 9, [7, 8, 9]), (2, 3, [1, 2, 3]), (2, 0, [0, 1, 2])]
        {
            let mut scenario = three_in([2, 4, 6]);
            scenario.move_evidence(&[2, 4, 6], piece, to);
            assert_eq!(scenario.evidence.unwrap(), wanted);
        }
    }

    #[test]
    fn a_placement_outlives_a_change_of_task_or_length() {
        let after = |chunks, needles, count| {
            let mut scenario = three_in(chunks);
            scenario.reshape(|it| (it.needles, it.chunks) = (needles, count));
            scenario.evidence.unwrap()
        };
        assert_eq!(after([7, 8, 9], Needles::Single, 20), [19]);
        assert_eq!(after([0, 1, 2], Needles::Changed, 20), [0, 1]);
        assert_eq!(after([1, 6, 9], Needles::ManyValues, 5), [1, 3, 4]);
    }
}
