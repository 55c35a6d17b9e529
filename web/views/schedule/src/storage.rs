//! What each session sees, and the versions that the store holds to make that so.

use leptos::prelude::*;
use palimpsest_schedule::{
    Notation, Row, Run, Session, SessionState, StoredVersion, Table, Writer,
};
use palimpsest_text::Language;
use palimpsest_ui::{chip, data_table, note, section, tr};

use crate::words;

const MOST_ROWS: usize = 40;

/// `whole_run` tells which of a memory's tables will matter, so that none appears halfway.
/// That would be a hint to a reader who `predicts`.
pub fn view(run: &Run, whole_run: &Run, predicts: bool, lang: Language) -> AnyView {
    let is_memory = run.script().notation() == Notation::Agent;
    let mut parts = Vec::new();
    for (at, table) in run.script().tables().iter().enumerate() {
        let versions = run.stored_versions(at);
        if is_memory
            && at > 0
            && versions.is_empty()
            && (predicts || whole_run.committed_rows(at).is_empty())
        {
            continue;
        }
        let title = title(table, run, lang);
        let header =
            columns(table).chain([tr!(lang, "version", "버전"), tr!(lang, "seen by", "보는 쪽")]);
        let more = versions.len().saturating_sub(MOST_ROWS);
        let rows: Vec<_> = versions
            .into_iter()
            .take(MOST_ROWS)
            .map(|stored| version(stored, table, lang))
            .collect();
        let mut body = vec![if rows.is_empty() {
            note(lang.pick("No rows.", "행이 없습니다."))
        } else {
            data_table(&title, header.collect(), rows)
        }];
        body.extend(
            (more > 0)
                .then(|| note(&tr!(lang, "And {more} more.", "그 밖에 {more}개가 더 있습니다."))),
        );
        parts.push(view! { <div class="versions">{section(&title, body)}</div> }.into_any());
    }
    if !is_memory
        && run.script().tables().len() == 1
        && run.events().len() < whole_run.events().len()
    {
        let views = run.script().sessions().into_iter().map(|session| seen(run, session, lang));
        parts.push(view! { <div class="views">{views.collect_view()}</div> }.into_any());
    }
    parts.into_any()
}

fn title(table: &Table, run: &Run, lang: Language) -> String {
    let name = &table.name;
    match (run.script().notation(), name.as_str()) {
        (Notation::Agent, "facts") => tr!(lang, "What the memory believes", "기억이 믿는 것"),
        (Notation::Agent, "evidence") => tr!(lang, "Evidence", "증거"),
        (Notation::Agent, "judge_log") => tr!(lang, "Judge log", "판정 로그"),
        (Notation::Agent, _) => tr!(lang, "Audit rows", "감사 행"),
        _ if run.script().tables().len() > 1 => {
            tr!(lang, "Stored versions · {name}", "저장된 버전 · {name}")
        }
        _ => tr!(lang, "Stored versions", "저장된 버전"),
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
        stored.row.as_ref().map_or_else(|| vec![lang.pick("deleted", "삭제됨").into_any()], cells);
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
    cells.push(chip(tone, &(writer + state)));
    cells.push(stored.seen_by.into_iter().map(words::badge).collect_view().into_any());
    (class, cells)
}

fn seen(run: &Run, session: Session, lang: Language) -> AnyView {
    let title = tr!(lang, "{session} sees", "{session}에게 보이는 행");
    let body = match (run.rows_seen_by(session, 0), run.state(session)) {
        (Some(rows), _) if !rows.is_empty() => {
            let header = columns(&run.script().tables()[0]).collect();
            data_table(
                &title,
                header,
                rows.iter().take(MOST_ROWS).map(|row| ("", cells(row))).collect(),
            )
        }
        (Some(_), _) => note(lang.pick("No rows.", "행이 없습니다.")),
        (_, SessionState::NotStarted) => note(lang.pick("Not begun.", "아직 시작 전입니다.")),
        _ => note(lang.pick("It has ended.", "이미 끝났습니다.")),
    };
    view! { <section class=format!("view {}", words::colour(session))><h3>{title}</h3>{body}</section> }.into_any()
}
