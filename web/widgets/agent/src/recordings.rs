//! The runs that were recorded on a real model.

macro_rules! recordings {
    ($($name:literal),+) => {
        [$(include_str!(concat!("../../../../static/runs/", $name, ".json"))),+]
    };
}

pub const FILES: [&str; 9] = recordings!(
    "year/rewrite",
    "year/ledger",
    "year/recall",
    "year/full",
    "party/rewrite",
    "party/rewrite-dated",
    "party/rewrite-keyed",
    "party/full",
    "party/ledger"
);
