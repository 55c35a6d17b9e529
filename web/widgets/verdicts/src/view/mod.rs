mod figure;
mod grounds;
mod table;

pub use figure::VerdictsFigure;
use grounds::Caveats;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Fold, Headline, Note, Reset, Segmented};
use palimpsest_words::t;
use table::Claims;

use crate::report::REPORT;
use crate::scenario::FILTERS;
use crate::sentence;
use crate::state::Verdicts;

#[component]
pub fn VerdictsView(verdicts: Verdicts, lang: Language) -> impl IntoView {
    let current = verdicts.current;
    view! {
        <div class="stack">
            <Headline detail=move || sentence::detail(&current.read(), lang) hint=t!(lang, sentence.hint)>{move || sentence::headline(&current.read(), lang)}</Headline>
            <div class="panel reported" part="credit" data-figure="">
                <Chip tone="is-stale" text=t!(lang, reported.chip) />
                <Note text=t!(lang, reported.source) />
            </div>
            <div class="row wide" part="controls">
                <div part="main-control"><Filter verdicts lang /></div>
                <span class="push"><Reset current /></span>
            </div>
            <Claims verdicts lang />
            <div part="details">
                <Fold summary=t!(lang, controls.all_caveats) is_open=verdicts.is_caveats_open>
                    <Caveats caveats=REPORT.caveats.iter().collect() lang />
                </Fold>
            </div>
        </div>
    }
}

#[component]
fn Filter(verdicts: Verdicts, lang: Language) -> impl IntoView {
    let current = verdicts.current;
    let filters = FILTERS.map(|(_, method)| {
        (method, method.map_or(t!(lang, controls.all), |it| sentence::method(it, lang)[0]))
    });
    view! {
        <Segmented
            label=t!(lang, controls.filter)
            options=filters
            chosen=current.part(|it| it.method)
            on_choose=move |method| current.adjust(|it| it.filter(method))
        />
    }
}
