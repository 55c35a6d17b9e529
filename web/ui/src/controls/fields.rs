//! Fields that follow a signal.

use std::ops::RangeInclusive;

use leptos::html::Input;
use leptos::prelude::*;

#[component]
pub fn Slider(
    #[prop(into)] label: Signal<String>,
    #[prop(into, default = (0.0..=1.0).into())] range: Signal<RangeInclusive<f64>>,
    /// Decimal places, which also set the step.
    #[prop(optional)]
    places: usize,
    #[prop(into)] value: Signal<f64>,
    on_change: impl Fn(f64) + 'static,
) -> impl IntoView {
    view! {
        <label class="field slider">
            <span class="label">{label}<b aria-hidden="true">{move || format!("{:.places$}", value.get())}</b></span>
            <input
                type="range"
                min=move || *range.read().start()
                max=move || *range.read().end()
                step=format!("1e-{places}")
                prop:value=value
                on:input=move |event| event_target_value(&event).parse().into_iter().for_each(&on_change)
            />
        </label>
    }
}

#[component]
pub fn TextField(
    #[prop(into)] label: String,
    /// The input's type.
    #[prop(default = "text")]
    kind: &'static str,
    #[prop(into)] value: Signal<String>,
    on_change: impl Fn(String) + 'static,
) -> impl IntoView {
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <input
                node_ref=following(value)
                type=kind
                spellcheck="false"
                autocapitalize="off"
                on:input=move |event| on_change(event_target_value(&event))
            />
        </label>
    }
}

/// Unlike `prop:value`, it leaves a field alone that has the text already: setting it again would
/// break off a Korean syllable.
pub fn following(value: Signal<String>) -> NodeRef<Input> {
    let node = NodeRef::<Input>::new();
    Effect::new(move || {
        let found = node.get().zip(value.try_get());
        if let Some((field, text)) = found.filter(|(field, text)| field.value() != *text) {
            field.set_value(&text);
        }
    });
    node
}
