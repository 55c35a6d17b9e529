//! The runs that were recorded on a real model.

macro_rules! recordings {
    ($($name:literal),+) => {
        /// Each is a story and a policy.
        pub const NAMES: &[&str] = &[$($name),+];
        pub const FILES: [&str; NAMES.len()] =
            [$(include_str!(concat!("../../../../static/runs/", $name, ".json"))),+];
    };
}

recordings!(
    "year/rewrite",
    "year/ledger",
    "year/ledger-tuned",
    "year/recall",
    "year/full",
    "spring/rewrite",
    "spring/ledger-tuned",
    "party/rewrite",
    "party/rewrite-dated",
    "party/rewrite-keyed",
    "party/full",
    "party/ledger",
    "party/ledger-tuned"
);
