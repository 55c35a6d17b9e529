//! What notes hold, what answers are worth, and what went wrong with the model.

use leptos::prelude::*;
use palimpsest_agent::{Holding, Verdict};
use palimpsest_text::Language;
use palimpsest_ui::Chip;
use palimpsest_words::t;

/// A tone, a sign and its meaning.
pub fn holding(holding: Holding, lang: Language) -> (&'static str, &'static str, &'static str) {
    match holding {
        Holding::NotYetTold => ("is-neutral", "", t!(lang, holding.not_yet)),
        Holding::Current => ("is-current", "✓", t!(lang, holding.current)),
        Holding::Stale => ("is-stale", "!", t!(lang, holding.stale)),
        Holding::Absent => ("is-fault", "✗", t!(lang, holding.absent)),
    }
}

/// A tone and a word.
pub fn verdict(verdict: Verdict, lang: Language) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Correct => ("is-current", t!(lang, verdict.correct)),
        Verdict::Stale => ("is-stale", t!(lang, verdict.stale)),
        Verdict::Hedged => ("is-fault", t!(lang, verdict.hedged)),
        Verdict::Missing => ("is-fault", t!(lang, verdict.missing)),
        Verdict::Wrong => ("is-fault", t!(lang, verdict.wrong)),
    }
}

#[component]
pub fn HoldingLegend(lang: Language) -> impl IntoView {
    let item = |held| {
        let (tone, text, meaning) = holding(held, lang);
        view! { <li><Chip tone text />" "{meaning}</li> }
    };
    view! { <ul class="legend">{[Holding::Current, Holding::Stale, Holding::Absent].map(item)}</ul> }
}

pub fn legend(lang: Language) -> AnyView {
    view! { <HoldingLegend lang /> }.into_any()
}

/// For each `Code` in `web/runtime/model/types.ts`.
pub fn trouble(code: &str, detail: &str, lang: Language) -> String {
    let words = match code {
        "said" => return detail.into(),
        "download" => t!(lang, faults.download),
        "cut-short" => t!(lang, faults.cut_short),
        "not-gguf" => t!(lang, faults.not_gguf),
        "too-large" => t!(lang, faults.too_large),
        "worker" => t!(lang, faults.worker),
        "load" => t!(lang, faults.load),
        "server" => t!(lang, faults.server),
        "too-long" => t!(lang, faults.too_long),
        "device-lost" => t!(lang, faults.device_lost),
        "not-loaded" => t!(lang, faults.not_loaded),
        "no-probabilities" => t!(lang, faults.no_probabilities),
        "quota" => t!(lang, faults.quota),
        "not-kept" => t!(lang, faults.not_kept),
        "no-webgpu" => t!(lang, faults.no_webgpu),
        "no-f16" => t!(lang, faults.no_f16),
        "firefox" => t!(lang, faults.firefox),
        "gpu-failed" => t!(lang, faults.gpu_failed),
        _ => t!(lang, faults.crashed),
    };
    if detail.is_empty() { words.to_owned() } else { format!("{words} ({detail})") }
}
