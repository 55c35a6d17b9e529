//! Each grader's verdict, its reason, and what it saw.

use leptos::prelude::*;
use palimpsest_agent::{
    Named, Reading, Ruling, Standing, SupersedeReason, SupersedeRuling, Verdict,
};
use palimpsest_text::Language;
use palimpsest_ui::{chip, tr};

use super::words;

pub fn view(paper: &SupersedeRuling, strict: &Ruling, lang: Language) -> AnyView {
    let verdict = strict.reason.verdict();
    let paper_card = card(
        lang.pick("Supersede’s grader", "Supersede의 채점기"),
        if paper.accepts() { Verdict::Correct } else { Verdict::Wrong },
        lang.pick(["Rejects", "Accepts"], ["오답 처리", "정답 처리"])[usize::from(paper.accepts())],
        words::supersede_reason(paper, lang),
        matches(paper, lang),
    );
    let strict_card = card(
        lang.pick("The strict grader", "엄격한 채점기"),
        verdict,
        words::verdict(verdict, lang),
        words::strict_reason(strict.reason, lang).to_owned(),
        strict.readings.iter().map(|it| reading(it, lang)).collect(),
    );
    view! { <div class="cards" data-figure="">{paper_card}{strict_card}</div> }.into_any()
}

fn card(
    title: &'static str,
    verdict: Verdict,
    name: &str,
    why: String,
    seen: Vec<AnyView>,
) -> AnyView {
    let (tone, mark) = match verdict {
        Verdict::Correct => ("is-current", '✓'),
        Verdict::Stale | Verdict::Hedged => ("is-stale", '✕'),
        Verdict::Missing => ("is-neutral", '✕'),
        Verdict::Wrong => ("is-fault", '✕'),
    };
    view! {
        <section class=format!("card {tone}")>
            <h3>{title}</h3>
            <p class="verdict toned">{format!("{mark} {name}")}</p>
            <p class="why" data-part="details">{why}</p>
            <div class="row seen" data-part="details">{seen}</div>
        </section>
    }
    .into_any()
}

fn matches(paper: &SupersedeRuling, lang: Language) -> Vec<AnyView> {
    let token = |text: &str, is_found: bool| {
        let (tone, mark) = if is_found { ("is-current", '✓') } else { ("is-neutral", '✕') };
        chip(tone, &format!("{mark} {text}"))
    };
    let mut chips = match &paper.reason {
        SupersedeReason::Empty => Vec::new(),
        SupersedeReason::Substring(piece) => vec![token(piece, true)],
        SupersedeReason::Overlap(tokens) => {
            tokens.iter().map(|(text, is_found)| token(text, *is_found)).collect()
        }
    };
    let old = |old: &String| chip("is-stale", &tr!(lang, "{old} · old value", "{old} · 옛 값"));
    chips.extend(paper.stale.iter().map(old));
    chips
}

fn reading(reading: &Reading, lang: Language) -> AnyView {
    let (tone, role) = match (reading.standing, reading.named) {
        (Standing::Denied, _) => ("is-neutral", lang.pick("denied", "부정함")),
        (Standing::Overtaken, _) => {
            ("is-neutral", lang.pick("not the final word", "최종 답이 아님"))
        }
        (Standing::Aside, _) => ("is-neutral", lang.pick("about something else", "다른 이야기")),
        (_, Named::Gold) => ("is-current", lang.pick("right value", "맞는 값")),
        (_, Named::Stale) => ("is-stale", lang.pick("old value", "옛 값")),
        (_, Named::Other) => ("is-fault", lang.pick("another value", "다른 값")),
    };
    chip(tone, &format!("{reading} · {role}"))
}
