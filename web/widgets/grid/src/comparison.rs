//! The reader's question, put to four stores that took the last contradiction in different ways.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_formats::calendar::{date_of, end_of_day, midnight, start_of_day};
use palimpsest_memory::{AuditRow, End, Instant, Intent, Memory, Retention};
use palimpsest_text::Language;
use palimpsest_ui::{data_table, tr};

use crate::gradual::Gradual;
use crate::sheet::{History, Point};
use crate::state::Grid;
use crate::words;

const WAYS: [(Retention, Option<Intent>); 4] = [
    (Retention::Bitemporal, Some(Intent::Change)),
    (Retention::Bitemporal, Some(Intent::Correction)),
    (Retention::DualRow, None),
    (Retention::Overwrite, None),
];

struct Comparison {
    /// When the contradicting record was made, and the intent that it really has.
    recorded: Instant,
    intent: Intent,
    has_end: bool,
    /// A time before it.
    before: Instant,
    stores: Vec<Memory>,
}

impl Comparison {
    async fn of(history: History) -> Option<Self> {
        let ours = history.clone().store(Retention::Bitemporal).await.ok()?;
        let is_contradiction = |audit: &AuditRow| {
            audit.winner().map(|write| write.object) != audit.loser().map(|write| write.object)
        };
        let audits = ours.audit_rows(&history.key.subject, &history.key.predicate);
        let cause = audits.into_iter().rfind(is_contradiction)?.stamp();
        let (recorded, at) = (cause.instant, cause.sequence as usize);
        let claim = &history.records[at].1.claim;
        let mut stores = Vec::new();
        for (retention, intent) in WAYS {
            let mut history = history.clone();
            Arc::make_mut(&mut history.records[at].1).claim.intent = intent.unwrap_or(claim.intent);
            stores.push(history.store(retention).await.ok()?);
        }
        let previous = history.known_edges().filter(|&edge| edge < recorded).last();
        let month_start = date_of(recorded).and_then(|(year, month, _)| midnight(year, month, 1));
        let before =
            month_start.filter(|&start| start < recorded && previous <= Some(start)).or(previous);
        let before = before.unwrap_or(Instant(recorded.0 - Instant::DAY));
        let is_whole_day = before == start_of_day(before) && end_of_day(before) < recorded;
        let before = if is_whole_day { end_of_day(before) } else { before };
        let has_end = matches!(claim.valid_to, End::At(_));
        Some(Self { recorded, intent: claim.intent, has_end, before, stores })
    }
}

pub fn view(grid: Grid, lang: Language) -> AnyView {
    // The figure comes first.
    let is_drawn = Memo::new(move |_| grid.store.with(|built| built.is_some_and(Result::is_ok)));
    let comparison = Gradual::new(move || {
        let history = is_drawn.get().then(|| grid.history.get());
        async { Comparison::of(history?).await }
    });
    palimpsest_ui::live(move || comparison.with(|it| Some(table(grid, it?.as_ref()?, lang))))
}

fn table(grid: Grid, comparison: &Comparison, lang: Language) -> AnyView {
    let (key, Point { valid, known }) = (grid.key.get(), grid.point.get());
    let times = [known, comparison.before];
    let row = |((retention, intent), memory): ((Retention, Option<Intent>), &Memory)| {
        let is_shown = retention == grid.retention.get()
            && intent.is_none_or(|intent| intent == comparison.intent);
        let name =
            intent.map_or(words::store(retention, lang), |intent| words::intent(intent, lang));
        let answer = |known| match words::values(
            &memory.values(&key.subject, &key.predicate, valid, known),
            40,
        ) {
            Some(values) => values.into_any(),
            None => {
                view! { <span class="nothing">{lang.pick("nothing", "없음")}</span> }.into_any()
            }
        };
        let way = view! { <strong>{name}</strong><span class="note">{fate(retention, intent, comparison.has_end, lang)}</span> };
        (
            if is_shown { "chosen" } else { "" },
            std::iter::once(way.into_any()).chain(times.map(answer)).collect(),
        )
    };
    let asked = |known| {
        let known = words::cutoff(known, words::date, lang);
        tr!(lang, "Asked on {known}", "{known}에 물으면")
    };
    let (recorded, valid) = (words::date(comparison.recorded, lang), words::date(valid, lang));
    let header = std::iter::once(tr!(
        lang,
        "Taking the record of {recorded} as…",
        "{recorded}의 기록을 받는 방식"
    ));
    let title = tr!(
        lang,
        "One question about {valid}, four answers",
        "{valid}에 관한 같은 질문, 네 가지 답"
    );
    let rows = WAYS.into_iter().zip(&comparison.stores).map(row).collect();
    view! {
        <section class="stack tight comparison">
            <h3>{title.clone()}</h3>
            {data_table(&title, header.chain(times.map(asked)).collect(), rows)}
        </section>
    }
    .into_any()
}

fn fate(
    retention: Retention,
    intent: Option<Intent>,
    has_end: bool,
    lang: Language,
) -> &'static str {
    match (retention, intent) {
        (Retention::DualRow, _) => {
            lang.pick("the loser is retired whole", "진 쪽을 통째로 닫습니다")
        }
        (Retention::Overwrite, _) => lang.pick("the loser is destroyed", "진 쪽을 없애 버립니다"),
        (_, Some(Intent::Correction)) if has_end => lang.pick(
            "it has an end, so it takes only its own days",
            "종료일이 있어 그 기간만 가져갑니다",
        ),
        (_, Some(Intent::Correction)) => {
            lang.pick("the winner takes the loser’s period too", "진 쪽의 기간까지 가져갑니다")
        }
        _ => lang.pick("the loser keeps its other days", "진 쪽의 나머지 기간은 남깁니다"),
    }
}
