//! What each session sees, and the versions that the store holds to make that so.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_schedule::{
    Notation, Run, Session, SessionState, StoredVersion, Table, Value, Writer,
};
use palimpsest_text::Language;
use palimpsest_ui::{Chip, DataTable, Note, Section, px};
use palimpsest_words::t;

use super::badge::Badge;
use super::text_width;
use crate::scene::Scene;
use crate::tables::{is_shown, memory_column, only_key, title};
use crate::words;

const MOST_ROWS: usize = 40;

pub fn storage(scene: &Scene) -> impl IntoView + use<> {
    let (run, script, lang) = (&scene.run, scene.run.script(), scene.lang);
    let shown = (0..script.tables().len()).filter(|&at| is_shown(scene, at));
    let key = only_key(scene);
    let tables = shown.map(|at| versions(run, at, key.as_ref(), lang)).collect_view();
    let has_views =
        script.notation() != Notation::Agent && script.tables().len() == 1 && !scene.is_at_end();
    let views = has_views.then(|| {
        let seen = script.sessions().into_iter().map(|session| seen(run, session, lang));
        view! { <div class="views">{seen.collect_view()}</div> }
    });
    (tables, views)
}

fn versions(run: &Run, at: usize, key: Option<&Value>, lang: Language) -> impl IntoView + use<> {
    let (table, stored) = (&run.script().tables()[at], run.stored_versions(at));
    let shown = usize::from(key.is_some())..table.columns.len();
    let title = match key.filter(|_| at == 0) {
        Some(key) => format!("{} · {key}", title(table, run, lang)),
        None => title(table, run, lang),
    };
    let is_memory = run.script().notation() == Notation::Agent;
    let named = |column: String| if is_memory { memory_column(column, lang) } else { column };
    let more = stored.len().saturating_sub(MOST_ROWS);
    let added = [t!(lang, storage.version), t!(lang, storage.seen_by)].map(String::from);
    let header = Vec::from_iter(columns(table).skip(shown.start).map(named).chain(added));
    let needs = px(width_needed(
        &header[..shown.len()],
        &stored,
        shown.start,
        run.script().sessions().len(),
    ));
    let rows = stored.into_iter().take(MOST_ROWS).map(|it| version(it, shown.clone(), lang));
    let rows = Vec::from_iter(rows);
    let body = match rows.is_empty() {
        true => view! { <Note text=t!(lang, storage.no_rows) /> }.into_any(),
        false => view! { <DataTable label=title.clone() header rows /> }.into_any(),
    };
    let rest = (more > 0).then(|| view! { <Note text=t!(lang, storage.more, more) /> });
    view! {
        <div class="versions" style:--needs=needs style:--columns=shown.len().to_string()>
            <Section title>{body}{rest}</Section>
        </div>
    }
}

/// Roughly the pixels that a row takes on one line, with its version and those who see it.
fn width_needed(
    header: &[String],
    stored: &[StoredVersion],
    first: usize,
    sessions: usize,
) -> usize {
    let column = |(at, name): (usize, &String)| {
        let values = stored.iter().filter_map(|it| Some(it.row.as_ref()?[first + at].to_string()));
        8 + values.chain([name.clone()]).map(|text| text_width(&text)).max().unwrap_or_default()
    };
    96 + 22 * sessions + header.iter().enumerate().map(column).sum::<usize>()
}

fn columns(table: &Table) -> impl Iterator<Item = String> {
    table.columns.iter().map(|column| column.name.clone())
}

fn cells(row: &[Value]) -> Vec<AnyView> {
    row.iter().map(|value| value.to_string().into_any()).collect()
}

fn version(
    stored: StoredVersion,
    shown: Range<usize>,
    lang: Language,
) -> (&'static str, Vec<AnyView>) {
    let mut cells = match &stored.row {
        Some(row) => cells(&row[shown.clone()]),
        None => vec![t!(lang, storage.deleted).into_any()],
    };
    cells.resize_with(shown.len(), || ().into_any());
    let (class, tone, text) = standing(&stored, lang);
    let held = stored
        .locks
        .into_iter()
        .map(|(session, mode)| lock(session, true, t!(lang, locks.held, mode = mode.name())));
    let awaited = stored
        .awaited_by
        .into_iter()
        .map(|(session, _)| lock(session, false, t!(lang, locks.awaited).into()));
    cells.push(view! { <Chip tone text />{held.chain(awaited).collect_view()} }.into_any());
    // A narrow table has no room for the column's heading.
    let label = (!stored.seen_by.is_empty())
        .then(|| view! { <small>{t!(lang, storage.seen_by)}" "</small> });
    let badges = stored.seen_by.into_iter().map(|session| view! { <Badge session /> });
    cells.push((label, badges.collect_view()).into_any());
    (class, cells)
}

/// A class for its row, and a tone and a few words for its chip.
pub fn standing(stored: &StoredVersion, lang: Language) -> (&'static str, &'static str, String) {
    let (class, tone, state) = match stored.writer {
        Writer::Pending(_) => ("pending", "is-waiting", t!(lang, storage.pending)),
        _ if stored.superseded => ("superseded", "is-stale", t!(lang, storage.old)),
        _ => ("", "is-current", t!(lang, storage.latest)),
    };
    let writer = match stored.writer {
        Writer::Pending(session) | Writer::Committed(session) => format!("{session}, "),
        Writer::Setup => String::new(),
    };
    (class, tone, writer + state)
}

/// A padlock in the session's colour: shut and filled if it is held, and open if it is waited for.
pub fn lock(session: Session, is_held: bool, text: String) -> impl IntoView {
    let shackle = if is_held { "M3 6V4a3 3 0 0 1 6 0v2" } else { "M3 6V4a3 3 0 0 1 5.6-1.5" };
    view! {
        <span class=format!("lock {}", words::colour(session)) class:held=is_held>
            <svg viewBox="0 0 12 13" aria-hidden="true"><path d=shackle /><rect x="1" y="6" width="10" height="6" rx="1.5" /></svg>
            {format!("{session} {text}")}
        </span>
    }
}

fn seen(run: &Run, session: Session, lang: Language) -> impl IntoView + use<> {
    let title = t!(lang, storage.sees, session);
    let note = |text: &'static str| view! { <Note text /> }.into_any();
    let body = match (run.rows_seen_by(session, 0), run.state(session)) {
        (Some(rows), _) if !rows.is_empty() => {
            let header = columns(&run.script().tables()[0]).collect();
            let rows = rows.iter().take(MOST_ROWS).map(|row| ("", cells(row))).collect();
            view! { <DataTable label=title.clone() header rows /> }.into_any()
        }
        (Some(_), _) => note(t!(lang, storage.no_rows)),
        (_, SessionState::NotStarted) => note(t!(lang, storage.not_begun)),
        _ => note(t!(lang, storage.ended)),
    };
    view! { <section class=format!("view {}", words::colour(session))><h3>{title}</h3>{body}</section> }
}
