//! The six levels, and which of them can run the pipeline.

use leptos::prelude::*;
use palimpsest_memory::{Isolation, Level, Operator, Strategy};
use palimpsest_text::Language;
use palimpsest_ui::{live, note, section, tr};

use super::case::Case;
use super::words;

pub fn view(case: RwSignal<Case>, lang: Language) -> AnyView {
    live(move || {
        let case = case.read();
        let (strategy, length) = (
            Strategy::pipeline(&case.pipeline),
            case.pipeline.len().clamp(1, Operator::TOKI.len()),
        );
        let (needed, all) = (strategy.needs(), pipelines(length));
        let node = |level: Level| {
            let is_refused = case.is_refused(strategy, level.isolation) || !level.covers(needed);
            let (class, fate) = match is_refused {
                true => ("is-neutral refused", lang.pick("✗ refused", "✗ 거부")),
                false if level == needed => {
                    ("is-current join", lang.pick("✓ just enough", "✓ 딱 맞음"))
                }
                false => ("is-current", lang.pick("✓ runs", "✓ 실행")),
            };
            let (covered, total) =
                (all.iter().filter(|other| level.covers(other.needs())).count(), all.len());
            view! {
                <li class=class>
                    <span>{words::level(level, lang)}</span>
                    <strong>{fate}</strong>
                    <small>{tr!(lang, "covers {covered} of {total}", "{total}개 중 {covered}개")}</small>
                </li>
            }
        };
        let levels = Isolation::REAL
            .into_iter()
            .rev()
            .flat_map(|isolation| [false, true].map(|callback| Level { isolation, callback }));
        let (level, total) = (words::level(needed, lang), all.len());
        let about = tr!(
            lang,
            "A pipeline needs the join of its operators’ levels: here, {level}. Each level also counts how many it can run of all {total} pipelines of this length.",
            "파이프라인에는 각 연산자의 수준을 모두 덮는 가장 낮은 수준이 필요합니다. 지금은 {level}입니다. 숫자는 길이가 같은 파이프라인 {total}개 중 그 수준에서 돌릴 수 있는 개수입니다.",
        );
        section(
            lang.pick("The level that it needs", "필요한 격리 수준"),
            vec![
                view! { <ul class="lattice">{levels.map(node).collect_view()}</ul> }.into_any(),
                note(&about),
            ],
        )
    })
}

fn pipelines(length: usize) -> Vec<Strategy> {
    let nth = |code: usize| {
        Strategy::pipeline(&Vec::from_iter(
            (0..length).map(|place| Operator::TOKI[code >> (2 * place) & 3]),
        ))
    };
    (0..1 << (2 * length)).map(nth).collect()
}
