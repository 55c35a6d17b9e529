//! `<palimpsest-operators>`: one contradiction, resolved four ways and by a pipeline.

mod case;
mod editing;
mod lattice;
mod results;
mod scenario;
mod words;

use case::Case;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{OldExample, OldWidget, Source, button, fold};

#[derive(Clone, Copy)]
pub struct Operators(OldExample<Case>);

palimpsest_ui::export_widgets!("operators" => Operators);

impl OldWidget for Operators {
    const STYLES: &[&str] = &[include_str!("../operators.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        OldExample::open(source, lang).map(Self)
    }

    fn translate_example(self, lang: Language) {
        self.0.translate(lang);
    }

    fn scenario(self) -> String {
        self.0.scenario()
    }

    fn is_private(self) -> bool {
        self.0.has_typed(|case| {
            case.facts
                .iter()
                .flat_map(|it| [&it.object, &it.source])
                .chain([&case.authority])
                .collect()
        })
    }

    fn view(self, lang: Language) -> AnyView {
        let (Self(example), case) = (self, self.0.now);
        view! {
            <div class="stack">
                {results::sentence(case, lang)}
                <div class="pair" data-part="controls">{editing::fact(case, 0, lang)}{editing::fact(case, 1, lang)}</div>
                {results::cards(case, lang)}
                <div class="policy" data-part="controls">
                    {fold(lang.pick("The policy that per-rule follows", "규칙 정책이 따르는 표"), RwSignal::new(false), move || editing::policy(case, lang))}
                    {button(lang.pick("Reset", "처음으로"), "quiet", true, move || example.reset())}
                </div>
                <div class="split ruled" data-part="details">
                    <div class="stack tight">{editing::pipeline(case, lang)}{results::of_pipeline(case, lang)}</div>
                    {lattice::view(case, lang)}
                </div>
            </div>
        }
        .into_any()
    }
}
