use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, File};

use super::buttons::listed;

/// Wraps a widget, so that files can be dropped anywhere on it while its `files` part is on show.
#[component]
pub fn DropZone(
    /// Shown while they are held over it.
    label: &'static str,
    /// Is given at least one.
    on_drop: impl Fn(Vec<File>) + 'static,
    children: Children,
) -> impl IntoView {
    let is_over = RwSignal::new(false);
    let on_over = move |event: DragEvent| {
        let has_files =
            event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
        if has_files && takes_files(&event) {
            event.prevent_default();
            is_over.set(true);
        }
    };
    let on_drop = move |event: DragEvent| {
        is_over.set(false);
        let files = listed(event.data_transfer().and_then(|data| data.files()));
        if let Some(files) = files.filter(|_| takes_files(&event)) {
            event.prevent_default();
            on_drop(files);
        }
    };
    view! {
        <div class="stack" on:dragover=on_over on:dragleave=move |_| is_over.set(false) on:drop=on_drop>
            {children()}
            <p class="drop-here" hidden=move || !is_over.get()>{label}</p>
        </div>
    }
}

/// Not if the page's author has hidden that part.
fn takes_files(event: &DragEvent) -> bool {
    let part = |zone: Element| zone.query_selector("[part=files]").ok().flatten();
    let zone = event.current_target().map(JsCast::unchecked_into);
    zone.and_then(part).is_some_and(|part| part.client_width() > 0)
}
