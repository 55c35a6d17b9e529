mod grounds;
mod table;

use grounds::Caveats;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Fold, Headline, Note, Segmented};
use palimpsest_words::t;
use table::Claims;

use crate::report::REPORT;
use crate::scenario::FILTERS;
use crate::sentence;
use crate::state::Verdicts;

#[component]
pub fn VerdictsView(verdicts: Verdicts, lang: Language) -> impl IntoView {
    let current = verdicts.current;
    let filters = FILTERS.map(|(_, method)| {
        (method, method.map_or(t!(lang, controls.all), |it| sentence::method(it, lang)[0]))
    });
    view! {
        <div class="stack">
            <Headline hint=t!(lang, sentence.hint)>{move || sentence::headline(&current.read(), lang)}</Headline>
            <div class="panel reported" data-figure="">
                <Chip tone="is-stale" text=t!(lang, reported.chip) />
                <Note text=t!(lang, reported.source) />
            </div>
            <div class="row" part="controls">
                <Segmented
                    label=t!(lang, controls.filter)
                    options=filters
                    chosen=current.part(|it| it.method)
                    on_choose=move |method| current.adjust(|it| it.filter(method))
                />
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
