//! `<palimpsest-provenance>`: what a belief rests on, and what happens when a source is taken back.

mod facts;
mod notes;
mod scenario;
mod sentence;
mod sources;
mod story;
mod words;

use leptos::prelude::*;
use palimpsest_memory::Carrier;
use palimpsest_text::Language;
use palimpsest_ui::{OldExample, OldWidget, Source, button, live, note, segmented};
use story::{Played, Story};

#[derive(Clone, Copy)]
pub struct Provenance {
    example: OldExample<Story>,
    story: RwSignal<Story>,
    played: Memo<Played>,
}

palimpsest_ui::export_widgets!("provenance" => Provenance);

impl OldWidget for Provenance {
    const STYLES: &[&str] = &[include_str!("../provenance.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        let example = OldExample::<Story>::open(source, lang)?;
        Ok(Self {
            example,
            story: example.now,
            played: Memo::new_with_compare(move |_| example.now.read().play(), |_, _| true),
        })
    }

    fn translate_example(self, lang: Language) {
        self.example.translate(lang);
    }

    fn scenario(self) -> String {
        self.example.scenario()
    }

    fn is_private(self) -> bool {
        self.example
            .has_typed(|story| story.facts.iter().flat_map(|it| [&it.object, &it.typed]).collect())
    }

    fn view(self, lang: Language) -> AnyView {
        let carriers =
            Carrier::ALL.map(|carrier| (carrier, words::carrier(carrier, lang).0.to_owned()));
        let carrier = Signal::derive(move || self.story.read().carrier);
        view! {
            <div class="stack">
                {sentence::view(self, lang)}
                <div class="row wide" data-part="controls">
                    {segmented(lang.pick("Carrier", "출처를 담는 방식"), carriers, carrier, move |chosen| self.story.write().carrier = chosen)}
                    <div class="about">{live(move || note(words::carrier(carrier.get(), lang).1))}</div>
                    {button(lang.pick("Reset", "처음으로"), "quiet push", true, move || self.example.reset())}
                </div>
                <div class="split">{facts::view(self, lang)}{sources::view(self, lang)}</div>
                {live(move || notes::beliefs(self, lang))}
                <div class="halves ruled" data-part="details">{live(move || notes::audit(self, lang))}{notes::trust(self, lang)}</div>
            </div>
        }
        .into_any()
    }
}
