//! Undo and redo.

use std::collections::VecDeque;

const DEPTH: usize = 100;

pub struct History<T> {
    earlier: VecDeque<T>,
    later: Vec<T>,
    gesture: Option<&'static str>,
}

impl<T> History<T> {
    pub fn new() -> Self {
        Self { earlier: VecDeque::new(), later: Vec::new(), gesture: None }
    }

    /// Notes what there was before a change. The changes of one gesture make one step.
    pub fn record(&mut self, before: T, gesture: Option<&'static str>) {
        if gesture.is_none() || gesture != self.gesture {
            self.earlier.push_back(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(DEPTH));
        }
        self.later.clear();
        self.gesture = gesture;
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self, now: T) -> Option<T> {
        let before = self.earlier.pop_back()?;
        self.later.push(now);
        self.end_gesture();
        Some(before)
    }

    pub fn redo(&mut self, now: T) -> Option<T> {
        let after = self.later.pop()?;
        self.earlier.push_back(now);
        Some(after)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.earlier.iter_mut().chain(&mut self.later)
    }
}
