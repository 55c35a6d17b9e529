use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Button;
use palimpsest_words::t;
use web_sys::HtmlInputElement;

use crate::address::Address;
use crate::focus::focus_soon;
use crate::route::Route;
use crate::worksheet::Variant;

/// Turns a sheet to another variant.
#[component]
pub fn Variants(
    address: Address,
    page: fn(Variant) -> Route,
    variant: Variant,
    lang: Language,
) -> impl IntoView {
    let on_change = move |event| {
        let field: HtmlInputElement = event_target(&event);
        let Some(chosen) = Variant::parse(field.value().trim()) else {
            return field.set_value(&variant.to_string());
        };
        if document().active_element().as_ref() == Some(&field) {
            focus_soon(".variants input".into());
        }
        address.replace(page(chosen));
    };
    let next = move || {
        address.replace(page(variant.next()));
        focus_soon(".variants button".into());
    };
    view! {
        <div class="row variants">
            <label class="row">
                <span class="label">{t!(lang, kit.variant)}</span>
                <input inputmode="numeric" maxlength=Variant::LAST.to_string().len() value=variant.to_string() on:change=on_change />
            </label>
            <Button label=t!(lang, kit.next_variant) on_press=next />
        </div>
    }
}
