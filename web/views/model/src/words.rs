//! What notes hold, what answers are worth, and what went wrong with the model.

use leptos::prelude::*;
use palimpsest_agent::{Holding, Verdict};
use palimpsest_text::Language;
use palimpsest_ui::Chip;
use palimpsest_words::t;

use crate::Code;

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

/// What "hedged" means, if one of these is.
pub fn about_hedging(
    mut verdicts: impl Iterator<Item = Verdict>,
    lang: Language,
) -> Option<&'static str> {
    verdicts.any(|it| it == Verdict::Hedged).then(|| t!(lang, verdict.about_hedged))
}

#[component]
pub fn HoldingLegend(lang: Language) -> impl IntoView {
    let item = |held| {
        let (tone, text, meaning) = holding(held, lang);
        view! { <li><Chip tone text />" "{meaning}</li> }
    };
    view! { <ul class="legend">{[Holding::Current, Holding::Stale, Holding::Absent].map(item)}</ul> }
}

pub(crate) fn trouble(code: Code, detail: &str, lang: Language) -> String {
    let words = match code {
        Code::Said | Code::PageForbids => return detail.into(),
        Code::Download => t!(lang, faults.download),
        Code::CutShort => t!(lang, faults.cut_short),
        Code::NotGguf => t!(lang, faults.not_gguf),
        Code::TooLarge => t!(lang, faults.too_large),
        Code::Merge => t!(lang, faults.merge),
        Code::ReloadForThreads => t!(lang, faults.reload_for_threads),
        Code::Worker => t!(lang, faults.worker),
        Code::Load => t!(lang, faults.load),
        Code::TooLong => t!(lang, faults.too_long),
        Code::DeviceLost => t!(lang, faults.device_lost),
        Code::NotLoaded => t!(lang, faults.not_loaded),
        Code::NoProbabilities => t!(lang, faults.no_probabilities),
        Code::Quota => t!(lang, faults.quota),
        Code::NotKept => t!(lang, faults.not_kept),
        Code::NoWebgpu => t!(lang, faults.no_webgpu),
        Code::NoF16 => t!(lang, faults.no_f16),
        Code::Firefox => t!(lang, faults.firefox),
        Code::GpuFailed => t!(lang, faults.gpu_failed),
        Code::Crashed | Code::Stopped => t!(lang, faults.crashed),
    };
    if detail.is_empty() { words.to_owned() } else { format!("{words} ({detail})") }
}
