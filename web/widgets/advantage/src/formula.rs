//! One answer's advantage, term by term, and the same answer under every variant.

use leptos::prelude::*;
use palimpsest_grpo::{Terms, Variant};
use palimpsest_text::Language;
use palimpsest_ui::{live, tr};

use crate::state::Advantage;
use crate::words::{self, number, signed, tone};

pub fn view(state: Advantage, lang: Language) -> AnyView {
    let terms = move |variant| state.group().terms(variant)[state.answer_at()];
    let choice = move |variant: Variant| {
        view! {
            <button
                type="button"
                aria-pressed=move || (state.variant.get() == variant).to_string()
                on:click=move |_| state.variant.set(variant)
            >
                <span>{words::variant(variant, lang)}</span>
                <b>{live(move || signed(terms(variant).advantage, 6))}</b>
            </button>
        }
    };
    let heading = move || {
        let ordinal = state.answer_at() + 1;
        tr!(
            lang,
            "Answer {ordinal}, worked out four ways",
            "답 {ordinal}의 이점을 구하는 네 가지 방식"
        )
    };
    view! {
        <section class="stack tight">
            <h3>{live(heading)}</h3>
            <div class="segments variants">{Variant::ALL.map(choice)}</div>
            {live(move || equation(terms(state.variant.get()), state.variant.get(), lang))}
            <p class="note about">{live(move || about(state.variant.get(), lang))}</p>
        </section>
    }
    .into_any()
}

fn equation(terms: Terms, variant: Variant, lang: Language) -> AnyView {
    let term = |name: &'static str, value: String| view! { <span class="term"><b>{value}</b><small>{name}</small></span> };
    let sign = |sign: &'static str| view! { <span class="sign">{sign}</span> };
    let baseline = match variant {
        Variant::Rloo => lang.pick("others’ mean", "나머지의 평균"),
        _ => lang.pick("group mean", "그룹 평균"),
    };
    let divisor = terms.deviation.zip(variant.epsilon()).map(|(deviation, epsilon)| {
        let deviation = term(lang.pick("std. deviation", "표준편차"), number(deviation, 4));
        view! { <div class="below">{deviation}{sign("+")}{term("ε", number(epsilon, 6))}</div> }
    });
    view! {
        <div class="equation" data-figure="">
            <div>
                <div class="above">
                    {term(lang.pick("reward", "보상"), number(terms.reward, 4))}
                    {sign("−")}
                    {term(baseline, number(terms.baseline, 4))}
                </div>
                {divisor}
            </div>
            {sign("=")}
            <span class=format!("result toned {}", tone(terms.advantage))>
                {term(lang.pick("advantage", "이점"), signed(terms.advantage, 4))}
            </span>
        </div>
    }
    .into_any()
}

fn about(variant: Variant, lang: Language) -> &'static str {
    let (english, korean) = match variant {
        Variant::Trl => (
            "TRL divides by the sample deviation, so a rare outcome counts for more. ε keeps a tie from dividing by zero.",
            "TRL은 표본 표준편차로 나누므로 드문 결과일수록 크게 칩니다. ε은 동점일 때 0으로 나누는 것을 막습니다.",
        ),
        Variant::Verl => (
            "verl uses TRL’s formula with a smaller ε, which matters only when the rewards are very close.",
            "verl은 TRL과 식이 같고 ε만 더 작습니다. 보상이 아주 비슷할 때만 차이가 납니다.",
        ),
        Variant::Mean => (
            "Dr. GRPO, prime-rl and GRU-Mem do not divide, so advantages keep the rewards’ own scale.",
            "Dr. GRPO, prime-rl, GRU-Mem은 나누지 않습니다. 이점이 보상의 크기를 그대로 따릅니다.",
        ),
        Variant::Rloo => (
            "RLOO leaves each answer out of the mean that it is compared with.",
            "RLOO는 비교 기준이 되는 평균에서 자기 자신을 뺍니다.",
        ),
    };
    lang.pick(english, korean)
}
