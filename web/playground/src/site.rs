use crate::address::Address;
use crate::class::Links;
use crate::saved::{Saved, TabWork};

/// What every page may use.
#[derive(Clone, Copy)]
pub struct Site {
    pub address: Address,
    pub saved: Saved,
    pub tab: TabWork,
    pub links: Links,
}
