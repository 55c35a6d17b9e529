//! What the store holds, in a few lines.

use leptos::prelude::*;
use palimpsest_schedule::StoredVersion;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, DataTable, Note};
use palimpsest_words::t;

use crate::glance::{self, Holding};
use crate::playing::Playing;
use crate::scene::Scene;
use crate::view::storage::{lock, standing};

pub fn holdings(_: Playing, scene: &Scene) -> AnyView {
    let ((holdings, more), lang) = (glance::holdings(scene), scene.lang);
    let holdings = Vec::from_iter(holdings.into_iter().map(|it| holding(it, lang)));
    (holdings, (more > 0).then(|| view! { <Note text=t!(lang, storage.more, more) /> })).into_any()
}

fn holding(Holding { title, mut header, rows }: Holding, lang: Language) -> AnyView {
    if header.is_empty() || rows.is_empty() {
        let none = rows.is_empty().then_some(t!(lang, storage.no_rows));
        let rows = rows.into_iter().map(|(stored, cells)| {
            let (class, tone, _) = standing(&stored, lang);
            let label = (!class.is_empty()).then(|| label(&stored, lang));
            view! { <span class=format!("held-row {class} {tone}")><b>{cells.concat()}</b><small>{label}</small></span> }
        });
        return view! { <p class="holding"><span class="label">{title}</span>{rows.collect_view()}{none}</p> }.into_any();
    }
    header.insert(0, title.clone());
    let row = |(stored, cells): (StoredVersion, Vec<String>)| {
        let (class, tone, _) = standing(&stored, lang);
        let first = match stored.locks.first() {
            Some(&(session, _)) => lock(session, true, t!(lang, locks.holds).into()).into_any(),
            None => view! { <Chip tone text=label(&stored, lang) /> }.into_any(),
        };
        let mut cells = Vec::from_iter(cells.into_iter().map(IntoAny::into_any));
        cells.insert(0, first);
        (class, cells)
    };
    let (columns, rows) = (header.len() - 1, rows.into_iter().map(row).collect());
    view! { <div style:--columns=columns.to_string()><DataTable label=title header rows /></div> }
        .into_any()
}

/// An old version is here only because somebody still sees it.
fn label(stored: &StoredVersion, lang: Language) -> String {
    let sessions = Vec::from_iter(stored.seen_by.iter().map(ToString::to_string));
    match stored.superseded {
        true => t!(lang, storage.still_seen, sessions = sessions.join(", ")),
        false => standing(stored, lang).2,
    }
}
