//! The verdicts, one mark each.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Note;

use crate::sentence;
use crate::simulation::Verdict;
use crate::state::JudgeState;

const MOST_SHOWN: usize = 200;

#[component]
pub fn Strips(state: JudgeState, lang: Language) -> impl IntoView {
    move || {
        let outcome = state.outcome.read();
        [false, true].map(|is_swapped| {
            let verdicts = &outcome.by_order[usize::from(is_swapped)];
            (!verdicts.is_empty()).then(|| strip(verdicts, is_swapped, lang))
        })
    }
}

fn strip(verdicts: &[Verdict], is_swapped: bool, lang: Language) -> impl IntoView + use<> {
    let mark = |&Verdict { is_newer, is_from_log }: &Verdict| {
        view! { <i class:newer=is_newer class:older=!is_newer class:logged=is_from_log></i> }
    };
    let latest = &verdicts[verdicts.len().saturating_sub(MOST_SHOWN)..];
    let text = sentence::tally(verdicts, is_swapped, lang);
    view! {
        <div class="stack tight tally" data-figure="">
            <Note text />
            <div class="strip" aria-hidden="true">{latest.iter().map(mark).collect_view()}</div>
        </div>
    }
}
