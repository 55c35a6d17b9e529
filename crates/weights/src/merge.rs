//! Adds an adapter to a file's matrices.

use std::ops::Range;

use crate::adapter::{self, Update};
use crate::header::{Header, Matrix};
use crate::{Error, layout, q8};

/// The weights already lie on the finest grid, where rounding would undo any update of less than half a
/// step. On a slightly coarser one they fall anywhere between two steps, so it is kept on average.
const STEPS: f32 = 119.0;

pub struct Merge {
    /// In the file's order.
    parts: Vec<(Matrix, Update)>,
}

impl Merge {
    /// `start` is the file, of `length` bytes, or as much of it as holds its header.
    pub fn new(start: &[u8], length: usize, adapter: &[u8]) -> Result<Self, Error> {
        let Header { rows_in_a_head, matrices } = Header::read(start).ok_or(Error::NotGguf)?;
        let fitted = |update: Update| {
            let Update { name, rank, down, up } = update;
            let up = layout::reordered(&name, up, rank, rows_in_a_head);
            let fits = |it: &&Matrix| {
                (it.width, it.height) == (down.len() / rank, up.len() / rank)
                    && it.width.is_multiple_of(q8::VALUES)
            };
            let matrix = *matrices.get(&name).filter(fits).ok_or(Error::Misfit(name.clone()))?;
            let is_whole = matrix.start < length && place(&matrix).end <= length;
            is_whole.then_some((matrix, Update { name, rank, down, up })).ok_or(Error::NotGguf)
        };
        let mut parts: Vec<_> =
            adapter::read(adapter)?.into_iter().map(fitted).collect::<Result<_, _>>()?;
        parts.sort_by_key(|(matrix, _)| matrix.start);
        Ok(Self { parts })
    }

    /// The bytes of the file that change, in order.
    pub fn places(&self) -> impl Iterator<Item = Range<usize>> {
        self.parts.iter().map(|(matrix, _)| place(matrix))
    }

    /// What takes the place of the `bytes` at one of the [`Self::places`].
    pub fn merged(&self, at: usize, bytes: &[u8]) -> Vec<u8> {
        let (Matrix { width, .. }, Update { rank, down, up, .. }) = &self.parts[at];
        let mut values = q8::values(bytes);
        for (row, shares) in values.chunks_exact_mut(*width).zip(up.chunks_exact(*rank)) {
            for (share, direction) in shares.iter().zip(down.chunks_exact(*width)) {
                row.iter_mut().zip(direction).for_each(|(value, step)| *value += share * step);
            }
        }
        values.chunks_exact(q8::VALUES).flat_map(|block| q8::quantise(block, STEPS)).collect()
    }

    /// All at once.
    pub fn apply(&self, file: &mut [u8]) {
        for (at, place) in self.places().enumerate() {
            let merged = self.merged(at, &file[place.clone()]);
            file[place].copy_from_slice(&merged);
        }
    }
}

fn place(Matrix { width, height, start }: &Matrix) -> Range<usize> {
    *start..start + width / q8::VALUES * q8::BYTES * height
}
