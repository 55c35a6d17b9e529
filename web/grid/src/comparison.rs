//! The reader's question, put to four stores that took the last contradiction in different ways.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_formats::calendar::{date_of, midnight};
use palimpsest_memory::{Instant, Intent, Memory, Retention};
use palimpsest_ui::{Lang, data_table, tr};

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
    /// A time before it.
    before: Instant,
    stores: [Memory; 4],
}

impl Comparison {
    fn of(history: &History) -> Option<Self> {
        let ours = history.store(Retention::Bitemporal);
        let audit = *ours.audit_rows(&history.key.subject, &history.key.predicate).last()?;
        let cause = audit.support().find(|write| write.stamp == audit.stamp())?;
        let store = |(retention, intent): (Retention, Option<Intent>)| {
            let mut history = history.clone();
            let record = Arc::make_mut(&mut history.records[cause.stamp.sequence as usize].1);
            record.claim.intent = intent.unwrap_or(cause.intent);
            history.store(retention)
        };
        let recorded = cause.stamp.instant;
        let previous = history.known_edges().filter(|&edge| edge < recorded).last();
        let month_start = date_of(recorded).and_then(|(year, month, _)| midnight(year, month, 1));
        let before =
            month_start.filter(|&start| start < recorded && previous <= Some(start)).or(previous);
        let before = before.unwrap_or(Instant(recorded.0 - Instant::DAY));
        Some(Self { recorded, intent: cause.intent, before, stores: WAYS.map(store) })
    }
}

pub fn view(grid: Grid, lang: Lang) -> AnyView {
    let comparison =
        Memo::new_with_compare(move |_| Comparison::of(&grid.history.read()), |_, _| true);
    palimpsest_ui::live(move || {
        comparison.read().as_ref().map(|comparison| table(grid, comparison, lang))
    })
}

fn table(grid: Grid, comparison: &Comparison, lang: Lang) -> AnyView {
    let (key, Point { valid, known }) = (grid.key.get(), grid.point.get());
    let times = [known, comparison.before];
    let row = |((retention, intent), memory): ((Retention, Option<Intent>), &Memory)| {
        let is_shown = retention == grid.retention.get()
            && intent.is_none_or(|intent| intent == comparison.intent);
        let name =
            intent.map_or(words::store(retention, lang), |intent| words::intent(intent, lang));
        let answer = |known| match memory.read(&key.subject, &key.predicate, valid, known).object()
        {
            Some(object) => words::shorten(object, 40).into_any(),
            None => {
                view! { <span class="nothing">{lang.pick("nothing", "없음")}</span> }.into_any()
            }
        };
        let way = view! { <strong>{name}</strong><span class="note">{fate(retention, intent, lang)}</span> };
        (
            if is_shown { "chosen" } else { "" },
            std::iter::once(way.into_any()).chain(times.map(answer)).collect(),
        )
    };
    let asked = |known| {
        let known = words::date(known, lang);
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

fn fate(retention: Retention, intent: Option<Intent>, lang: Lang) -> &'static str {
    match (retention, intent) {
        (Retention::DualRow, _) => {
            lang.pick("the loser is retired whole", "진 쪽을 통째로 닫습니다")
        }
        (Retention::Overwrite, _) => lang.pick("the loser is destroyed", "진 쪽을 없애 버립니다"),
        (_, Some(Intent::Correction)) => {
            lang.pick("the winner takes the loser’s period too", "진 쪽의 기간까지 가져갑니다")
        }
        _ => lang.pick("the loser keeps its other days", "진 쪽의 나머지 기간은 남깁니다"),
    }
}
