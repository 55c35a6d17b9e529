//! A widget in a lesson.

use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_text::Language;
use serde::Deserialize;
use serde_json::Value;

use crate::address::Address;
use crate::class::Schedule;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub widget: String,
    preset: Option<String>,
    scenario: Option<Value>,
    /// For a widget whose scenario cannot hold both languages.
    korean: Option<Value>,
    schedule: Option<Staging>,
    #[serde(default)]
    hide: String,
}

/// One of the stepper's presets, without the menu that leads to the others.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Staging {
    preset: String,
    isolation: Option<String>,
    #[serde(default)]
    defended: bool,
    #[serde(default)]
    step: usize,
}

impl Figure {
    pub fn view(&'static self, address: Address) -> AnyView {
        // A memo, since setting the same scenario again would start the widget afresh.
        let scenario = Memo::new(move |_| self.scenario(address.lang.get()));
        let hide = format!("{} {}", self.hide, if address.is_alone { "share" } else { "" });
        let widget = custom(format!("palimpsest-{}", self.widget))
            .attr("preset", self.preset.as_deref())
            .attr("hide", hide)
            .attr("theme", move || address.theme.get())
            .prop("scenario", move || scenario.get());
        view! { <div class="figure">{widget}</div> }.into_any()
    }

    fn scenario(&self, lang: Language) -> Option<String> {
        if let Some(Staging { preset, isolation, defended, step }) = &self.schedule {
            return Some(
                Schedule::preset(preset, isolation.as_deref(), *defended).to_scenario(*step),
            );
        }
        lang.pick(None, self.korean.as_ref()).or(self.scenario.as_ref()).map(Value::to_string)
    }
}
