//! Keeps the heap, which all memories and recalls of a thread share, well within WebAssembly's 4 GiB.
//! Past that it could only crash. `docs/limits.md` states these limits.

use std::alloc::System;
use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};

use cap::Cap;
use zeroizing_alloc::ZeroAlloc;

use crate::failure::Failure;

/// Of one memory's export.
pub const MEMORY_BYTES: usize = 650_000_000;
/// An erasure is stored as one export, which has to fit in a JavaScript string.
pub const STORED_MEMORY_BYTES: usize = 500_000_000;
/// The rest is for an erasure, which copies its memory several times.
const HEAP_BYTES: usize = 1_200_000_000;
const LEAST_GROWTH: usize = 4_000_000;
/// About how many bytes it takes to read a byte of what is stored.
const TAKEN_IN: usize = 2;

/// Zeroing, so that erased text does not linger in freed memory.
#[global_allocator]
static ALLOCATOR: Cap<ZeroAlloc<System>> = Cap::new(ZeroAlloc(System), usize::MAX);

/// Before opening a store, or adding to one.
pub fn check() -> Result<(), Failure> {
    check_within(HEAP_BYTES, 0)
}

/// More lenient, so that a store which was filled to the brim opens whole.
pub fn check_for_stored(text: &str) -> Result<(), Failure> {
    check_within(2 * HEAP_BYTES, text.len().saturating_mul(TAKEN_IN))
}

fn check_within(most: usize, coming: usize) -> Result<(), Failure> {
    if ALLOCATOR.allocated() <= most {
        grow_ahead(coming);
        return Ok(());
    }
    Err(Failure::full(format!(
        "the memories and recalls that one thread has open hold {} MB at most; \
         close one, erase some, or use another worker",
        HEAP_BYTES / 1_000_000
    )))
}

/// Left to itself the heap grows by 64 KB at a time, and each growth may set off a full collection of
/// JavaScript's. A block that is taken and freed stays in the heap for what comes next.
fn grow_ahead(coming: usize) {
    static READY: AtomicUsize = AtomicUsize::new(0);
    let used = ALLOCATOR.allocated();
    if used.saturating_add(coming) > READY.load(Ordering::Relaxed) {
        let (step, mut block) = ((used / 16).max(LEAST_GROWTH).max(coming), Vec::<u8>::new());
        _ = block.try_reserve_exact(step);
        black_box(block);
        READY.store(used + step, Ordering::Relaxed);
    }
}

pub fn memory_is_full() -> Failure {
    let [most, stored] = [MEMORY_BYTES, STORED_MEMORY_BYTES].map(|bytes| bytes / 1_000_000);
    Failure::full(format!(
        "a memory holds {most} MB at most, or {stored} MB if it is stored; erase some of it, or start another"
    ))
}
