//! The verdicts, one mark each.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::tr;

use crate::simulation::Verdict;
use crate::state::Trial;

const MOST_SHOWN: usize = 200;

pub fn view(trial: Trial, lang: Language) -> Vec<AnyView> {
    let strip = |is_swapped: bool| {
        let verdicts = Some(trial.verdicts(is_swapped)).filter(|verdicts| !verdicts.is_empty())?;
        let (count, newer) =
            (verdicts.len(), verdicts.iter().filter(|verdict| verdict.is_newer).count());
        let order = lang.pick(
            ["The older fact arrives first", "The newer fact arrives first"],
            ["옛 사실이 먼저 도착", "새 사실이 먼저 도착"],
        )[usize::from(is_swapped)];
        let mark = |verdict: &Verdict| view! { <i class=if verdict.is_newer { "newer" } else { "older" } class:logged=verdict.is_from_log></i> };
        let marks = verdicts[count.saturating_sub(MOST_SHOWN)..].iter().map(mark).collect_view();
        let hint = verdicts.iter().any(|verdict| verdict.is_from_log).then(|| {
            lang.pick(" Hollow marks came from the log.", " 속이 빈 표시는 로그에서 읽은 것입니다.")
        });
        let tally = tr!(
            lang,
            "{order}: the newer won {newer} of {count}.",
            "{order}: {count}번 중 {newer}번 새 사실이 이겼습니다."
        );
        Some(view! { <div class="stack tight tally" data-figure=""><p class="note">{tally}{hint}</p><div class="strip" aria-hidden="true">{marks}</div></div> }.into_any())
    };
    [false, true].into_iter().filter_map(strip).collect()
}
