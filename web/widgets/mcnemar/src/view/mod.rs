mod controls;
mod dots;
mod findings;

use controls::{Choice, OwnRuns};
use dots::Dots;
use findings::{Credit, PValues};
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Headline;

use crate::finding::{conclusion, scores};
use crate::state::Pairs;

#[component]
pub fn PairsView(pairs: Pairs, lang: Language) -> impl IntoView {
    let current = pairs.current;
    view! {
        <div class="stack">
            <Headline detail=move || scores(&current.read(), lang).unwrap_or_default()>
                {move || conclusion(&current.read(), lang)}
            </Headline>
            <Choice current lang />
            <div class="split">
                <Dots current lang />
                <div class="stack"><PValues current lang /><Credit current lang /></div>
            </div>
            <div class="ruled" part="files"><OwnRuns pairs lang /></div>
        </div>
    }
}
