//! `<palimpsest-grader>`: one answer before both graders, and why each decided as it did.

mod cards;
mod case;
mod words;

use case::{Case, PRESETS, Preset, Scenario};
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{
    Json, OldWidget, Source, ToJson, button, headline, input, live, parse_scenario, pick,
    preset_alone,
};

#[derive(Clone, Copy)]
pub struct Graders {
    case: RwSignal<Case>,
    /// The example that was last opened, to go back to.
    opened: StoredValue<Scenario>,
    lang: StoredValue<Language>,
}

palimpsest_ui::export_widgets!("grader" => Graders);

impl OldWidget for Graders {
    const STYLES: &[&str] = &[include_str!("../grader.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        let names = Vec::from_iter(PRESETS.iter().map(|preset| preset.name.as_str()));
        let mut scenario = match source {
            Source::Default => PRESETS[0].scenario.clone(),
            Source::Preset(name) => PRESETS[pick("preset", &name, &names, lang)?].scenario.clone(),
            Source::Scenario(bytes) => parse_scenario(&bytes, lang)?,
        };
        if let Some(name) = scenario.preset.take() {
            preset_alone(scenario == Scenario::default(), lang)?;
            return Self::open(Source::Preset(name), lang);
        }
        let case = RwSignal::new(scenario.case(lang));
        Ok(Self { case, opened: StoredValue::new(scenario), lang: StoredValue::new(lang) })
    }

    fn scenario(self) -> String {
        let (json, lang) = (self.case.read().to_json(), self.lang.get_value());
        let preset = PRESETS.iter().find(|preset| preset.scenario.case(lang).to_json() == json);
        preset.map_or(json, |preset| Json::new().with("preset", &preset.name).to_json())
    }

    fn is_private(self) -> bool {
        let is_on_show = |it: &Scenario| {
            [Language::English, Language::Korean]
                .iter()
                .any(|&lang| it.case(lang) == *self.case.read())
        };
        !PRESETS.iter().any(|preset| is_on_show(&preset.scenario))
            && !is_on_show(&self.opened.read_value())
    }

    fn translate_example(self, lang: Language) {
        self.lang.set_value(lang);
        if *self.case.read()
            == self.opened.read_value().case(lang.pick(Language::Korean, Language::English))
        {
            self.reset(lang);
        }
    }

    fn view(self, lang: Language) -> AnyView {
        let case = self.case;
        let rulings = Memo::new(move |_| case.read().rulings());
        let field = |label, part: fn(&mut Case) -> &mut String| {
            let value = Signal::derive(move || part(&mut case.get()).clone());
            input(label, "text", value, Box::new(move |text| *part(&mut case.write()) = text))
        };
        let sentence =
            move || words::sentence(&case.read().answer, &rulings.read(), lang).into_any();
        let detail = lang.pick(
            "One compares spellings, the other values. Type any answer, and try to fool either.",
            "하나는 글자를, 다른 하나는 값을 비교합니다. 아무 답이나 적어서 채점기를 속여 보세요.",
        );
        let examples = Vec::from_iter(PRESETS.iter().map(|preset| self.example(preset, lang)));
        view! {
            <div class="stack">
                {headline(sentence, move || detail.to_owned())}
                <div class="case panel">
                    {field(lang.pick("Question", "질문"), |case| &mut case.question)}
                    {field(lang.pick("Right answer", "정답"), |case| &mut case.gold)}
                    {field(lang.pick("Old values (a; b)", "옛 값 (가; 나)"), |case| &mut case.stale)}
                    {field(lang.pick("Answer to grade", "채점할 답"), |case| &mut case.answer)}
                </div>
                {live(move || rulings.read().as_ref().map(|(paper, strict)| cards::view(paper, strict, lang)))}
                <div class="row examples" data-part="controls" role="group" aria-label=lang.pick("Examples", "예시")>
                    {examples}
                    {button(lang.pick("Reset", "처음으로"), "quiet", true, move || self.reset(lang))}
                </div>
            </div>
        }
        .into_any()
    }
}

impl Graders {
    fn reset(self, lang: Language) {
        self.case.set(self.opened.read_value().case(lang));
    }

    fn example(self, preset: &'static Preset, lang: Language) -> AnyView {
        let pressed = move || (self.case.try_get() == Some(preset.scenario.case(lang))).to_string();
        let open = move |_| {
            self.opened.set_value(preset.scenario.clone());
            self.reset(lang);
        };
        view! { <button type="button" aria-pressed=pressed on:click=open>{preset.label.get(lang).clone()}</button> }.into_any()
    }
}
