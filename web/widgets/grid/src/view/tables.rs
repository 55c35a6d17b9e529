use leptos::prelude::*;
use palimpsest_memory::Memory;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, DataTable};

use crate::history::Key;
use crate::state::Grid;
use crate::tables::Listing;

#[component]
pub fn StoredRows(grid: Grid, lang: Language) -> impl IntoView {
    let fold = move |list: fn(&Memory, &Key, Language) -> Listing| {
        let content = move || {
            let listing = grid.with_memory(|memory, history| list(memory, &history.key, lang));
            view! { <ListingTable listing lang /> }
        };
        view! { <details class="stored">{content}</details> }
    };
    (fold(Listing::rows), fold(Listing::audit_rows))
}

#[component]
fn ListingTable(listing: Listing, lang: Language) -> impl IntoView {
    let note = listing.note(lang);
    let Listing { name, header, rows, count } = listing;
    let row = |(tone, [text, rest @ ..]): (&'static str, [String; 6])| {
        let chip = view! { <Chip tone text /> }.into_any();
        ("", std::iter::once(chip).chain(rest.map(IntoAny::into_any)).collect())
    };
    let (header, rows) = (header.map(String::from).into(), rows.into_iter().map(row).collect());
    view! {
        <summary>{format!("{name} ({count})")}</summary>
        {(count > 0).then(|| view! { <DataTable label=name header rows /> })}
        <p class="note">{note}</p>
    }
}
