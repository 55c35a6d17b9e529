//! `<palimpsest-gates>`: MemAgent and GRU-Mem read the same chunks, side by side.

mod scenario;
mod sentence;
mod state;
mod view;

palimpsest_ui::export_widget!(state::Gates);
