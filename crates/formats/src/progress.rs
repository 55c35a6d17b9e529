//! Reading a large file a little at a time, for a page that has no other thread.
//!
//! A reader is a future that waits for nothing. It returns `Pending` every few rows, and its caller
//! polls it again at once, or after drawing a frame. Dropping it cancels it.

use std::cell::Cell;
use std::future::poll_fn;
use std::ops::Range;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

const STEPS_BETWEEN_PAUSES: u32 = 128;

/// How far one file has got, through its table and then its records.
#[derive(Debug, Default)]
pub struct Progress {
    percent: Cell<usize>,
    steps: Cell<u32>,
}

impl Progress {
    /// Roughly, since the stages differ in speed from file to file.
    pub fn percent(&self) -> usize {
        self.percent.get()
    }

    /// For a reader whose every step is long enough to pause after.
    pub fn pause_at(&self, percent: usize) -> impl Future<Output = ()> {
        self.percent.set(percent);
        pause()
    }

    /// Notes that `done` of `total` are done, in a stage that covers these percentages.
    pub(crate) fn step(
        &self,
        stage: Range<usize>,
        done: usize,
        total: usize,
    ) -> impl Future<Output = ()> {
        self.steps.set(self.steps.get().wrapping_add(1));
        let pauses = self.steps.get().is_multiple_of(STEPS_BETWEEN_PAUSES);
        if pauses {
            self.percent.set(stage.start + done.min(total) / (total / stage.len() + 1));
        }
        pause_if(pauses)
    }
}

/// Follows each pass over a whole file. One is brief, but several in a row would stall the page.
pub(crate) fn pause() -> impl Future<Output = ()> {
    pause_if(true)
}

fn pause_if(mut pauses: bool) -> impl Future<Output = ()> {
    poll_fn(move |_| if std::mem::take(&mut pauses) { Poll::Pending } else { Poll::Ready(()) })
}

/// Reads to the end without a pause.
pub fn at_once<T>(reader: impl Future<Output = T>) -> T {
    let mut reader = pin!(reader);
    loop {
        if let Poll::Ready(result) = reader.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
