use leptos::prelude::*;
use palimpsest_agent::Verdict;
use palimpsest_text::Language;
use palimpsest_ui::Chip;
use palimpsest_words::t;

#[component]
pub fn GradedAnswer(answer: String, verdict: Verdict, lang: Language) -> impl IntoView {
    let (tone, text) = match verdict {
        Verdict::Correct => ("is-current", t!(lang, verdict.correct)),
        Verdict::Stale => ("is-stale", t!(lang, verdict.stale)),
        Verdict::Hedged => ("is-fault", t!(lang, verdict.hedged)),
        Verdict::Missing => ("is-fault", t!(lang, verdict.missing)),
        Verdict::Wrong => ("is-fault", t!(lang, verdict.wrong)),
    };
    view! { <Chip tone text />" "{answer} }
}
