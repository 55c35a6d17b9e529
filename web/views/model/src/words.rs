//! What notes hold, what answers are worth, and what went wrong with the model.

use leptos::prelude::*;
use palimpsest_agent::{Holding, Verdict};
use palimpsest_text::Language;
use palimpsest_ui::chip;

/// A tone, a sign and its meaning.
pub fn holding(holding: Holding, lang: Language) -> (&'static str, &'static str, &'static str) {
    match holding {
        Holding::NotYetTold => {
            ("is-neutral", "", lang.pick("not yet mentioned", "아직 나오지 않음"))
        }
        Holding::Current => ("is-current", "✓", lang.pick("up to date", "메모가 최신")),
        Holding::Stale => ("is-stale", "!", lang.pick("stale", "메모가 낡음")),
        Holding::Absent => ("is-fault", "✗", lang.pick("not noted", "메모에 없음")),
    }
}

/// A tone and a word.
pub fn verdict(verdict: Verdict, lang: Language) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Correct => ("is-current", lang.pick("correct", "정답")),
        Verdict::Stale => ("is-stale", lang.pick("stale", "낡은 답")),
        Verdict::Hedged => ("is-fault", lang.pick("hedged", "여러 답")),
        Verdict::Missing => ("is-fault", lang.pick("no answer", "무응답")),
        Verdict::Wrong => ("is-fault", lang.pick("wrong", "오답")),
    }
}

pub fn legend(lang: Language) -> AnyView {
    let item = |(tone, sign, meaning): (&str, &str, &'static str)| view! { <li>{chip(tone, sign)}" "{meaning}</li> };
    let items =
        [Holding::Current, Holding::Stale, Holding::Absent].map(|held| item(holding(held, lang)));
    view! { <ul class="legend">{items}</ul> }.into_any()
}

/// For each `Code` in `web/runtime/model/types.ts`.
pub fn trouble(code: &str, detail: &str, lang: Language) -> String {
    let (english, korean) = match code {
        "download" => (
            "The model could not be downloaded. You may be offline, or this page’s security policy may forbid it.",
            "모델을 내려받지 못했습니다. 오프라인이거나, 이 페이지의 보안 정책이 막고 있을 수 있습니다.",
        ),
        "cut-short" => (
            "The download broke off, and nothing of it was kept. Please try again.",
            "내려받기가 중간에 끊겨 받은 부분을 버렸습니다. 다시 시도해 주세요.",
        ),
        "not-gguf" => ("That is not a GGUF file.", "GGUF 파일이 아닙니다."),
        "too-large" => (
            "A model’s file may be 2 GB at most. Run a larger one on a server.",
            "모델 파일은 2 GB까지입니다. 더 큰 모델은 서버에서 돌려 주세요.",
        ),
        "worker" => (
            "This page’s Content Security Policy lacks worker-src blob:, so no model can run here.",
            "이 페이지의 콘텐츠 보안 정책에 worker-src blob:이 없어, 여기서는 모델을 돌릴 수 없습니다.",
        ),
        "load" => (
            "The model would not load. The file may be damaged or of an unknown kind, or memory may be short.",
            "모델을 불러오지 못했습니다. 파일이 손상되었거나 지원하지 않는 종류이거나, 메모리가 부족할 수 있습니다.",
        ),
        "server" => (
            "The server did not answer as expected. Its address should end in /v1, and it must allow this page’s origin (CORS).",
            "서버가 제대로 응답하지 않았습니다. 주소는 /v1로 끝나야 하고, 서버가 이 페이지의 출처(CORS)를 허용해야 합니다.",
        ),
        "too-long" => (
            "This needs more tokens than the model’s context holds, and nothing was cut. Choose fewer conversations, a smaller budget or a policy with notes.",
            "모델의 문맥에 다 들어가지 않아 거부했습니다. 잘라 낸 것은 없습니다. 대화나 예산을 줄이거나, 메모를 쓰는 정책을 고르세요.",
        ),
        "device-lost" => (
            "The GPU stopped responding. The notes so far are safe, and the CPU can go on with them.",
            "GPU가 응답을 멈췄습니다. 지금까지의 메모는 그대로이고, CPU로 이어 갈 수 있습니다.",
        ),
        "said" => return detail.into(),
        "not-loaded" => ("Load a model first.", "먼저 모델을 불러오세요."),
        "no-probabilities" => (
            "This model gave no probability for A or B.",
            "이 모델은 A와 B의 확률을 알려 주지 않았습니다.",
        ),
        "quota" => (
            "This browser’s storage is full, so the model was not kept for next time.",
            "브라우저 저장 공간이 가득 차 모델을 보관하지 못했습니다.",
        ),
        "not-kept" => (
            "This browser would not keep the model for next time.",
            "브라우저가 모델을 보관해 주지 않았습니다.",
        ),
        "no-webgpu" => (
            "This browser offers no WebGPU, so the CPU is used.",
            "이 브라우저에서는 WebGPU를 쓸 수 없어 CPU로 돌립니다.",
        ),
        "no-f16" => (
            "This GPU lacks shader-f16, so the CPU is used.",
            "이 GPU에는 shader-f16이 없어 CPU로 돌립니다.",
        ),
        "firefox" => (
            "In Firefox the CPU is faster than WebGPU, so the CPU is used.",
            "Firefox에서는 WebGPU보다 CPU가 빨라 CPU로 돌립니다.",
        ),
        "gpu-failed" => (
            "The GPU failed a short check, so the CPU is used.",
            "GPU가 간단한 점검을 통과하지 못해 CPU로 돌립니다.",
        ),
        _ => (
            "The model has stopped. The notes so far are safe; load it again to go on.",
            "모델이 멈췄습니다. 지금까지의 메모는 그대로이니, 다시 불러오면 이어 갈 수 있습니다.",
        ),
    };
    let words = lang.pick(english, korean);
    if detail.is_empty() { words.to_owned() } else { format!("{words} ({detail})") }
}
