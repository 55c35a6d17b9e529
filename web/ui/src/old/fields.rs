//! Fields that are bound to a signal.

use std::ops::RangeInclusive;

use leptos::html::Input;
use leptos::prelude::*;

use crate::{effect, live};

pub struct OldSlider {
    pub label: &'static str,
    pub range: RangeInclusive<f64>,
    /// Decimal places, which also set the step.
    pub places: usize,
    pub value: Signal<f64>,
}

impl OldSlider {
    /// From 0 to 1, in hundredths.
    pub fn share(label: &'static str, value: Signal<f64>) -> Self {
        Self { label, range: 0.0..=1.0, places: 2, value }
    }

    pub fn view(self, set: Box<dyn Fn(f64)>) -> AnyView {
        let Self { label, range, places, value } = self;
        view! {
            <label class="field slider">
                <span class="label">{label}<b aria-hidden="true">{live(move || format!("{:.places$}", value.get()))}</b></span>
                <input
                    type="range"
                    min=*range.start()
                    max=*range.end()
                    step=format!("1e-{places}")
                    prop:value=value
                    on:input=move |event| event_target_value(&event).parse().into_iter().for_each(&set)
                />
            </label>
        }
        .into_any()
    }
}

/// `kind` is the input's type.
pub fn input(
    label: &str,
    kind: &'static str,
    value: Signal<String>,
    set: Box<dyn Fn(String)>,
) -> AnyView {
    let node = NodeRef::<Input>::new();
    // Setting a field to the text that it has would still break off a Korean syllable.
    effect(move || {
        if let Some((field, text)) =
            node.get().zip(value.try_get()).filter(|(field, text)| field.value() != *text)
        {
            field.set_value(&text);
        }
    });
    view! {
        <label class="field">
            <span class="label">{label.to_owned()}</span>
            <input node_ref=node type=kind spellcheck="false" autocapitalize="off" on:input=move |event| set(event_target_value(&event)) />
        </label>
    }
    .into_any()
}
