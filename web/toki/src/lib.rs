//! Three views of TOKI's contract: its operators, its provenance, and its verdicts on other systems.

mod operators;
mod provenance;
mod verdicts;

palimpsest_ui::export_widgets!(
    "operators" => operators::Operators,
    "provenance" => provenance::Provenance,
    "verdicts" => verdicts::Verdicts
);
