//! `<palimpsest-advantage>`: groups of rewards, their advantages, and how often they fall silent.

mod bars;
mod controls;
mod formula;
mod groups;
mod scenario;
mod sentence;
mod silence;
mod state;
mod turns;
mod typed;
mod words;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{OldWidget, Source, ToJson, export_widgets, fresh};
use state::Advantage;

export_widgets!("advantage" => Advantage);

impl OldWidget for Advantage {
    const STYLES: &[&str] = &[include_str!("../advantage.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        scenario::open(source, lang).map(Self::new)
    }

    fn scenario(self) -> String {
        scenario::save(self).to_json()
    }

    fn view(self, lang: Language) -> AnyView {
        fresh(move || match self.has_turns.get() {
            true => untrack(|| turns::view(self.turns, controls::levels(self, lang), lang)),
            false => untrack(|| self.one_level(lang)),
        })
    }
}

impl Advantage {
    fn one_level(self, lang: Language) -> AnyView {
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                {controls::sampling(self, lang)}
                <div class="split">
                    <div class="stack">
                        {bars::view(self, lang)}
                        {formula::view(self, lang)}
                    </div>
                    <div class="stack">
                        {groups::view(self, lang)}
                        {controls::typing(self, lang)}
                    </div>
                </div>
                {silence::view(self, lang)}
            </div>
        }
        .into_any()
    }
}
