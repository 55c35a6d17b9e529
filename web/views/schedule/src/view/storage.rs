//! What each session sees, and the versions that the store holds to make that so.

use leptos::prelude::*;
use palimpsest_schedule::{
    Notation, Row, Run, Session, SessionState, StoredVersion, Table, Writer,
};
use palimpsest_text::Language;
use palimpsest_ui::{Chip, DataTable, Note, Section};
use palimpsest_words::t;

use super::badge::Badge;
use crate::playing::Playing;
use crate::scene::Scene;
use crate::words;

const MOST_ROWS: usize = 40;

#[component]
pub fn Storage(playing: Playing, lang: Language) -> impl IntoView {
    move || {
        let scene = playing.scene.read();
        let (run, script) = (&scene.run, scene.run.script());
        let shown = (0..script.tables().len()).filter(|&at| is_shown(&scene, at));
        let tables = shown.map(|at| versions(run, at, lang)).collect_view();
        let has_views = script.notation() != Notation::Agent
            && script.tables().len() == 1
            && !scene.is_at_end();
        let views = has_views.then(|| {
            let seen = script.sessions().into_iter().map(|session| seen(run, session, lang));
            view! { <div class="views">{seen.collect_view()}</div> }
        });
        (tables, views)
    }
}

/// Of a memory's tables, those that will matter are there from the start, so that none appears
/// halfway. That would be a hint to a reader who predicts.
fn is_shown(scene: &Scene, table: usize) -> bool {
    scene.run.script().notation() != Notation::Agent
        || table == 0
        || !scene.run.stored_versions(table).is_empty()
        || !(scene.playback.predicts || scene.whole_run.committed_rows(table).is_empty())
}

fn versions(run: &Run, at: usize, lang: Language) -> impl IntoView + use<> {
    let (table, stored) = (&run.script().tables()[at], run.stored_versions(at));
    let (title, more) = (title(table, run, lang), stored.len().saturating_sub(MOST_ROWS));
    let added = [t!(lang, storage.version), t!(lang, storage.seen_by)].map(String::from);
    let header = Vec::from_iter(columns(table).chain(added));
    let rows =
        Vec::from_iter(stored.into_iter().take(MOST_ROWS).map(|it| version(it, table, lang)));
    let body = match rows.is_empty() {
        true => view! { <Note text=t!(lang, storage.no_rows) /> }.into_any(),
        false => view! { <DataTable label=title.clone() header rows /> }.into_any(),
    };
    let rest = (more > 0).then(|| view! { <Note text=t!(lang, storage.more, more) /> });
    view! { <div class="versions"><Section title>{body}{rest}</Section></div> }
}

fn title(table: &Table, run: &Run, lang: Language) -> String {
    let name = &table.name;
    match (run.script().notation(), name.as_str()) {
        (Notation::Agent, "facts") => t!(lang, storage.facts).to_owned(),
        (Notation::Agent, "evidence") => t!(lang, storage.evidence).to_owned(),
        (Notation::Agent, "judge_log") => t!(lang, storage.judge_log).to_owned(),
        (Notation::Agent, _) => t!(lang, storage.audit_rows).to_owned(),
        _ if run.script().tables().len() > 1 => {
            t!(lang, storage.versions_of, name)
        }
        _ => t!(lang, storage.versions).to_owned(),
    }
}

fn columns(table: &Table) -> impl Iterator<Item = String> {
    table.columns.iter().map(|column| column.name.clone())
}

fn cells(row: &Row) -> Vec<AnyView> {
    row.iter().map(|value| value.to_string().into_any()).collect()
}

fn version(stored: StoredVersion, table: &Table, lang: Language) -> (&'static str, Vec<AnyView>) {
    let mut cells =
        stored.row.as_ref().map_or_else(|| vec![t!(lang, storage.deleted).into_any()], cells);
    cells.resize_with(table.columns.len(), || ().into_any());
    let (class, tone, state) = match stored.writer {
        Writer::Pending(_) => ("pending", "is-waiting", t!(lang, storage.pending)),
        _ if stored.superseded => ("superseded", "is-stale", t!(lang, storage.old)),
        _ => ("", "is-current", t!(lang, storage.latest)),
    };
    let writer = match stored.writer {
        Writer::Pending(session) | Writer::Committed(session) => format!("{session}, "),
        Writer::Setup => String::new(),
    };
    cells.push(view! { <Chip tone text=writer + state /> }.into_any());
    let badges = stored.seen_by.into_iter().map(|session| view! { <Badge session /> });
    cells.push(badges.collect_view().into_any());
    (class, cells)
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
