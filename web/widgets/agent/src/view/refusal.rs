use leptos::prelude::*;
use palimpsest_ui::Alert;

/// Shows nothing while there is no reason.
#[component]
pub fn Refusal(reason: RwSignal<Option<String>>) -> impl IntoView {
    move || reason.get().map(|why| view! { <Alert messages=vec![why] /> })
}
