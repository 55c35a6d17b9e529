use leptos::prelude::*;
use palimpsest_words::t;

use crate::{Current, Scenario};

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    /// `primary` or `quiet`.
    #[prop(optional)]
    class: &'static str,
    /// A button that is not enabled keeps the focus.
    #[prop(into, default = true.into())]
    enabled: Signal<bool>,
    #[prop(into)] on_press: UnsyncCallback<()>,
) -> impl IntoView {
    let on_click = move |_| {
        if enabled.get_untracked() {
            on_press.run(());
        }
    };
    let disabled = move || (enabled.try_get() != Some(true)).to_string();
    view! { <button type="button" class=class data-no-figure="" aria-disabled=disabled on:click=on_click>{move || label.try_get()}</button> }
}

/// A setting that is on or off.
#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(into)] is_on: Signal<bool>,
    on_change: impl Fn(bool) + 'static,
) -> impl IntoView {
    let checked = move || is_on.try_get().unwrap_or_default().to_string();
    view! { <button type="button" role="switch" aria-checked=checked on:click=move |_| on_change(!is_on.get_untracked())>{label}</button> }
}

#[component]
pub fn UndoRedo<S: Scenario>(current: Current<S>) -> impl IntoView {
    let lang = current.lang().get_untracked();
    view! {
        <Button label=t!(lang, controls.undo) class="quiet" enabled=Signal::derive(move || current.can_undo()) on_press=move || current.undo() />
        <Button label=t!(lang, controls.redo) class="quiet" enabled=Signal::derive(move || current.can_redo()) on_press=move || current.redo() />
    }
}

/// Goes back to what the element was opened on.
#[component]
pub fn Reset<S: Scenario>(current: Current<S>) -> impl IntoView {
    let lang = current.lang().get_untracked();
    view! { <Button label=t!(lang, controls.reset) class="quiet" on_press=move || current.reset() /> }
}
