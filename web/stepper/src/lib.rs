//! `<palimpsest-stepper>`: a script's sessions side by side, one event at a time.

mod controls;
mod narration;
mod problems;
mod scenario;
mod state;
mod storage;
mod timeline;
mod verdict;
mod words;

use leptos::prelude::*;
use palimpsest_ui::{Lang, Source, Widget, export_widget};
use state::Stepper;

export_widget!(Stepper);

impl Widget for Stepper {
    const STYLE: &'static str = include_str!("../stepper.css");

    fn open(source: Source, lang: Lang) -> Result<Self, String> {
        let (scenarios, chosen) = scenario::open(source, lang)?;
        Ok(Self::new(scenarios, chosen, lang))
    }

    fn translate_example(self, lang: Lang) {
        self.lang.set(lang);
    }

    fn view(self, lang: Lang) -> AnyView {
        let story = move || self.scenario().story.get(lang).clone();
        view! {
            <div class="stack" on:keydown=move |event| controls::on_key(self, &event)>
                <div class="stack tight">
                    {controls::choices(self, lang)}
                    <p class="story">{story}</p>
                </div>
                <div class="ruled">{narration::view(self, lang)}</div>
                {controls::transport(self, lang)}
                <div class="split">
                    {timeline::view(self, lang)}
                    <div class="stack">
                        {move || storage::view(&self.run.read(), lang)}
                        {move || self.is_at_end().then(|| verdict::view(self, lang))}
                    </div>
                </div>
            </div>
        }
        .into_any()
    }
}
