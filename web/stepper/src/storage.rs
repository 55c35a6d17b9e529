//! What each session sees, and the versions that the store holds to make that so.

use leptos::prelude::*;
use palimpsest_schedule::{Row, Run, Session, SessionState, StoredVersion, Table, Writer};
use palimpsest_ui::{Lang, data_table, tr};

use crate::words;

pub fn view(run: &Run, lang: Lang) -> AnyView {
    let tables = run.script().tables();
    let has_more_to_do = |session: &Session| {
        matches!(
            run.state(*session),
            SessionState::NotStarted | SessionState::Running | SessionState::Waiting(_)
        )
    };
    let is_over = !run.script().sessions().iter().any(has_more_to_do);
    let section = |(at, table): (usize, &Table)| {
        let name = if tables.len() > 1 { format!(" · {}", table.name) } else { String::new() };
        let title = tr!(lang, "Stored versions{name}", "저장된 버전{name}");
        let header =
            columns(table).chain([tr!(lang, "version", "버전"), tr!(lang, "seen by", "보는 쪽")]);
        let versions =
            run.stored_versions(at).into_iter().map(|stored| version(stored, table, lang));
        view! {
            <section class="stack tight versions">
                <h3>{title.clone()}</h3>
                {data_table(&title, header.collect(), versions.collect())}
            </section>
            <div class="views" hidden=is_over>
                {run.script().sessions().into_iter().map(|session| seen(run, session, at, lang)).collect_view()}
            </div>
        }
    };
    tables.iter().enumerate().map(section).collect_view().into_any()
}

fn columns(table: &Table) -> impl Iterator<Item = String> {
    table.columns.iter().map(|column| column.name.clone())
}

fn version(stored: StoredVersion, table: &Table, lang: Lang) -> (&'static str, Vec<AnyView>) {
    let mut cells: Vec<AnyView> = match &stored.row {
        Some(row) => row.iter().map(|value| value.to_string().into_any()).collect(),
        None => vec![lang.pick("deleted", "삭제됨").into_any()],
    };
    cells.resize_with(table.columns.len(), || ().into_any());
    let (class, tone, state) = match stored.writer {
        Writer::Pending(_) => ("pending", "is-waiting", lang.pick("pending", "미확정")),
        _ if stored.superseded => ("superseded", "is-stale", lang.pick("old", "이전")),
        _ => ("", "is-current", lang.pick("latest", "최신")),
    };
    let writer = match stored.writer {
        Writer::Pending(session) | Writer::Committed(session) => format!("{session}, "),
        Writer::Setup => String::new(),
    };
    cells.push(view! { <span class=format!("chip {tone}")>{writer}{state}</span> }.into_any());
    cells.push(stored.seen_by.into_iter().map(words::badge).collect_view().into_any());
    (class, cells)
}

fn seen(run: &Run, session: Session, table: usize, lang: Lang) -> AnyView {
    let title = tr!(lang, "{session} sees", "{session}에게 보이는 행");
    let line = |row: Row| ("", row.iter().map(|value| value.to_string().into_any()).collect());
    let body = match (run.rows_seen_by(session, table), run.state(session)) {
        (Some(rows), _) if !rows.is_empty() => {
            let header = columns(&run.script().tables()[table]).collect();
            data_table(&title, header, rows.into_iter().map(line).collect())
        }
        (rows, state) => {
            let note = match (rows, state) {
                (Some(_), _) => lang.pick("No rows.", "행이 없습니다."),
                (_, SessionState::NotStarted) => lang.pick("Not begun.", "아직 시작 전입니다."),
                _ => lang.pick("It has ended.", "이미 끝났습니다."),
            };
            view! { <p class="note">{note}</p> }.into_any()
        }
    };
    view! {
        <section class=format!("view {}", words::colour(session))>
            <h3>{title}</h3>
            {body}
        </section>
    }
    .into_any()
}
