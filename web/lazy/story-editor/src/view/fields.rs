//! What the editor's rows are made of. A row is known by its position, so it outlives a change of its text.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_agent::Story;
use palimpsest_text::Language;
use palimpsest_ui::following;
use palimpsest_words::t;

use crate::check::Place;
use crate::draft::Draft;
use crate::words;

#[component]
pub fn Line(
    label: &'static str,
    #[prop(optional)] placeholder: &'static str,
    value: Signal<String>,
    on_type: impl Fn(String) + 'static,
) -> impl IntoView {
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <input node_ref=following(value) placeholder=placeholder on:input=move |event| on_type(event_target_value(&event)) />
        </label>
    }
}

#[component]
pub fn Lines(
    #[prop(into)] label: String,
    #[prop(optional)] placeholder: &'static str,
    value: Signal<String>,
    on_type: impl Fn(String) + 'static,
) -> impl IntoView {
    let node = NodeRef::<Textarea>::new();
    // Setting the field to the text that it has would break a syllable that is being composed.
    Effect::new(move || {
        let found = node.get().zip(value.try_get());
        if let Some((field, text)) = found.filter(|(field, text)| field.value() != *text) {
            field.set_value(&text);
        }
    });
    view! {
        <textarea node_ref=node rows="2" aria-label=label placeholder=placeholder on:input=move |event| on_type(event_target_value(&event))></textarea>
    }
}

/// What is wrong in a place, if anything is.
#[component]
pub fn Fault(draft: Draft, place: Place, lang: Language) -> impl IntoView {
    let text = move || {
        let (_, cause) = *draft.checked.read().faults.iter().find(|(at, _)| *at == place)?;
        Some(words::cause(&draft.story.read(), place, cause, lang))
    };
    view! { <p class="fault">{text}</p> }
}

/// Buttons that move a row up its `list`, and remove it.
#[component]
pub fn Tools<T: 'static>(
    draft: Draft,
    #[prop(into)] name: Signal<String>,
    at: usize,
    list: impl Fn(&mut Story) -> &mut Vec<T> + Copy + 'static,
    lang: Language,
) -> impl IntoView {
    let up = move || t!(lang, tools.up, name = name.get());
    let remove = move || t!(lang, tools.remove, name = name.get());
    // The second click of a double one would land on the row that has taken this one's place.
    let on_remove = move |event: web_sys::MouseEvent| {
        if event.detail() < 2 {
            draft.change(|it| drop(list(it).remove(at)));
        }
    };
    view! {
        <button type="button" class="quiet" hidden={at == 0} aria-label=up title=up on:click=move |_| draft.change(|it| list(it).swap(at - 1, at))>"↑"</button>
        <button type="button" class="quiet" aria-label=remove title=remove on:click=on_remove>"×"</button>
    }
}
