//! The verdicts, one mark each.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::sentence;
use crate::simulation::Verdict;
use crate::state::JudgeState;

/// As many as the style sheet leaves room for.
const MOST_SHOWN: usize = 100;
/// The oldest marks leave this many at a time, so that the rest do not shift at every verdict.
const LEAVING: usize = 25;

#[component]
pub fn Strips(
    state: JudgeState,
    /// Whether to leave out the other order while it has no verdicts.
    #[prop(optional)]
    is_brief: bool,
    lang: Language,
) -> impl IntoView {
    let strips = move || {
        let outcome = state.outcome.read();
        [false, true].map(|is_swapped| {
            let verdicts = &outcome.by_order[usize::from(is_swapped)];
            let is_now = is_swapped == outcome.is_swapped;
            let is_shown = is_now || !is_brief || !verdicts.is_empty();
            is_shown.then(|| strip(verdicts, is_swapped, is_now, lang))
        })
    };
    view! { <ul class="tallies" data-figure="">{strips}</ul> }
}

fn strip(
    verdicts: &[Verdict],
    is_swapped: bool,
    is_now: bool,
    lang: Language,
) -> impl IntoView + use<> {
    let mark = |&Verdict { is_newer, is_from_log }: &Verdict| {
        view! { <i class:newer=is_newer class:older=!is_newer class:logged=is_from_log></i> }
    };
    let latest = &verdicts[verdicts.len().saturating_sub(MOST_SHOWN).next_multiple_of(LEAVING)..];
    view! {
        <li class="tally" aria-current=is_now.to_string()>
            <p class="note caption"><b>{t!(lang, strip.orders)[usize::from(is_swapped)]}</b>" "{sentence::tally(verdicts, lang)}</p>
            <div class="strip" aria-hidden="true">{latest.iter().map(mark).collect_view()}</div>
        </li>
    }
}

/// Where the verdicts come from, and how to read them.
#[component]
pub fn Source(state: JudgeState, lang: Language) -> impl IntoView {
    let text = move || {
        let trial = state.current.read();
        let source = match trial.reporter(lang) {
            Some(reporter) => {
                t!(lang, reported.drawn, source = t!(lang, reported.source, reporter))
            }
            None => t!(lang, strip.simulated).into(),
        };
        let key = if trial.defences.log { t!(lang, strip.from_log) } else { t!(lang, strip.marks) };
        format!("{source} {key}")
    };
    view! { <p class="note credit" part="credit" data-figure="">{text}</p> }
}
