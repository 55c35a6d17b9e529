//! What the counts show, and whose they are.

use leptos::prelude::*;
use palimpsest_agent::McNemar;
use palimpsest_text::Language;
use palimpsest_ui::{chip, headline, note, tr};

use super::Pairs;
use super::reported::{Publisher, REPORTED};

const SIGNIFICANCE: f64 = 0.05;
const SMALLEST_SHOWN: f64 = 1e-9;

pub fn sentence(pairs: Pairs, lang: Language) -> AnyView {
    let scores = move |[both, b, c, neither]: [u64; 4]| {
        let ([first, second], all) = (pairs.names(lang), both + b + c + neither);
        let (first_right, second_right) = (both + b, both + c);
        tr!(
            lang,
            "Right answers out of {all}: {first_right} for “{first}”, {second_right} for “{second}”.",
            "질문 {all}개 중 맞힌 수: “{first}” {first_right}개, “{second}” {second_right}개.",
        )
    };
    headline(
        move || conclusion(pairs, lang).into_any(),
        move || pairs.counts().map(|counts| scores(counts.map(u64::from))).unwrap_or_default(),
    )
}

fn conclusion(pairs: Pairs, lang: Language) -> String {
    let Some([_, b, c, _]) = pairs.counts() else {
        let most = u32::MAX;
        return tr!(
            lang,
            "Each count must be a whole number from 0 to {most}.",
            "개수는 0부터 {most}까지의 정수여야 합니다."
        );
    };
    let p = McNemar::new(b, c).p_exact;
    let (leader, shown) = (&pairs.names(lang)[usize::from(c > b)], chance(p));
    let (more, fewer) = (b.max(c), b.min(c));
    let relation = match (p < SMALLEST_SHOWN, is_unpublished(pairs)) {
        (true, _) => "",
        (false, true) => "≤ ",
        (false, false) => "= ",
    };
    if more == 0 {
        tr!(
            lang,
            "The two never disagree, so nothing tells them apart.",
            "두 조건의 결과가 갈린 질문이 없어서 우열을 가릴 수 없습니다."
        )
    } else if p >= SIGNIFICANCE {
        tr!(
            lang,
            "Where they disagree the score is {b} to {c}, which chance could well explain (p {relation}{shown}).",
            "결과가 갈린 질문은 {b} 대 {c}입니다. 우연으로도 충분히 생길 차이입니다(p {relation}{shown}).",
        )
    } else if is_unpublished(pairs) {
        tr!(
            lang,
            "The split is unpublished, but even at worst “{leader}” leads by more than chance (p {relation}{shown}).",
            "갈린 질문 수는 공개되지 않았지만, 가장 불리하게 잡아도 “{leader}” 쪽이 우연 이상으로 앞섭니다(p {relation}{shown}).",
        )
    } else {
        tr!(
            lang,
            "Where they disagree, “{leader}” wins {more} to {fewer}. Chance rarely does that (p {relation}{shown}).",
            "결과가 갈린 질문에서 “{leader}” 쪽이 {more} 대 {fewer}의 차이로 앞섭니다. 우연으로는 드문 일입니다(p {relation}{shown}).",
        )
    }
}

pub fn tests(pairs: Pairs, lang: Language) -> Option<AnyView> {
    let [_, b, c, _] = pairs.counts()?;
    let McNemar { chi2, p_corrected, p_exact } = McNemar::new(b, c);
    let bound = if is_unpublished(pairs) { "≤ " } else { "" };
    let tosses = u64::from(b) + u64::from(c);
    let figure = |name: &'static str, p: f64, how: String| {
        view! { <div><h3>{name}</h3><p class="p">{format!("{bound}{}", chance(p))}</p>{note(&how)}</div> }.into_any()
    };
    let exact = tr!(
        lang,
        "How often {tosses} tosses of a fair coin split at least this unevenly.",
        "공정한 동전을 {tosses}번 던졌을 때 이만큼 이상 치우칠 확률입니다.",
    );
    let corrected = tr!(
        lang,
        "The same, approximated by χ² = {chi2:.2} with the continuity correction.",
        "같은 확률을 연속성 보정을 한 χ² = {chi2:.2} 값으로 근사했습니다.",
    );
    let figures = vec![
        figure(lang.pick("Exact p", "정확 검정 p"), p_exact, exact),
        figure(lang.pick("Corrected p", "보정 검정 p"), p_corrected, corrected),
    ];
    Some(view! { <div class="tests" data-figure="" data-part="details">{figures}</div> }.into_any())
}

pub fn source(pairs: Pairs, lang: Language) -> Option<AnyView> {
    let credit = match REPORTED[pairs.reported()?].by {
        Publisher::Paper => lang.pick(
            "Counts from Supersede (Patel, arXiv 2606.27472), scored by an LLM judge.",
            "Supersede(Patel, arXiv 2606.27472)가 보고한 수치이며, LLM 판정자가 채점했습니다.",
        ),
        Publisher::Replication => lang.pick(
            "Counts from Core.Today’s replication of Supersede (arXiv 2606.27472) on an open model, scored by an LLM judge.",
            "코어닷투데이가 공개 모델로 Supersede(arXiv 2606.27472)를 재현한 수치이며, LLM 판정자가 채점했습니다.",
        ),
    };
    let caveat = is_unpublished(pairs).then(|| {
        note(lang.pick(
            "Only the totals were published. The dots show the split, among those that fit, with the largest p.",
            "합계만 공개되었습니다. 점은 합계에 맞는 경우 가운데 p가 가장 큰 경우를 보여 줍니다.",
        ))
    });
    let label = chip("is-stale", lang.pick("Reported", "보고된 수치"));
    Some(
        view! { <div class="panel reported" data-figure="">{label}{note(credit)}{caveat}</div> }
            .into_any(),
    )
}

fn is_unpublished(pairs: Pairs) -> bool {
    pairs.reported().is_some_and(|at| REPORTED[at].split.is_none())
}

/// Three significant digits, without an exponent.
fn chance(p: f64) -> String {
    if p < SMALLEST_SHOWN {
        return format!("< {SMALLEST_SHOWN:.9}");
    }
    let zeros = std::iter::successors(Some(p), |p| Some(p * 10.0)).take_while(|&p| p < 0.1).count();
    let digits = format!("{p:.places$}", places = zeros + 3);
    digits.trim_end_matches('0').trim_end_matches('.').to_owned()
}
