//! `<palimpsest-judge>`: a judge that may not repeat itself, and the two defences against that.

mod charts;
mod controls;
mod faults;
mod pairs;
mod real;
mod scenario;
mod sentence;
mod simulation;
mod state;
mod strip;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{OldWidget, Source, ToJson, export_widgets, live};
use state::Trial;

export_widgets!("judge" => Trial);

impl OldWidget for Trial {
    const STYLES: &[&str] = &[palimpsest_model_view::STYLE, include_str!("../judge.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        Self::open(source, lang)
    }

    fn translate_example(self, lang: Language) {
        self.lang.set(lang);
    }

    fn scenario(self) -> String {
        scenario::save(self).to_json()
    }

    fn view(self, lang: Language) -> AnyView {
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                <div class="split">
                    <div class="stack">{controls::prompt(self, lang)}{live(move || strip::view(self, lang))}</div>
                    {controls::settings(self, lang)}
                </div>
                <div class="charts ruled" data-figure="">{live(move || charts::of_pairs(self, lang))}{live(move || charts::of_runs(self, lang))}</div>
                <div class="ruled" data-part="details">{live(move || faults::view(self, lang))}</div>
                <div data-part="details">{real::view(self, lang)}</div>
            </div>
        }
        .into_any()
    }
}
