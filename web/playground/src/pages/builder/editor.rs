//! The fields for a schedule's script and story.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::draft::{Draft, Field};
use crate::class::{Played, Schedule};

#[component]
pub fn ScriptField(
    draft: Draft,
    at: usize,
    schedule: Memo<Schedule>,
    lang: Language,
) -> impl IntoView {
    let on_input = move |text: String| {
        draft.type_in(Field::Script(at), |class| class.schedules[at].set_script(&text, lang));
    };
    let value = Memo::new(move |_| schedule.read().script(lang));
    let comments = move || match schedule.read().resolve(lang) {
        Ok(scenario) if Played::is_a_scene(&scenario, lang) => t!(lang, row.remarks_shown),
        _ => t!(lang, row.comments_hidden),
    };
    view! { <Lines label=t!(lang, row.script) class="script" value on_input /><p class="note">{comments}</p> }
}

#[component]
pub fn StoryField(
    draft: Draft,
    at: usize,
    schedule: Memo<Schedule>,
    lang: Language,
) -> impl IntoView {
    let on_input = move |text| {
        draft.type_in(Field::Story(at), |class| class.schedules[at].set_story(text, lang));
    };
    let value = Memo::new(move |_| schedule.read().question_story(lang));
    view! { <Lines label=t!(lang, row.story) class="story" value on_input /> }
}

#[component]
fn Lines(
    label: &'static str,
    class: &'static str,
    value: Memo<String>,
    on_input: impl Fn(String) + 'static,
) -> impl IntoView {
    let node = NodeRef::<Textarea>::new();
    // Setting the field while it is being typed in would break off a Korean syllable.
    Effect::new(move || {
        let text = value.get();
        if let Some(field) = node.get().filter(|field| field.value() != text) {
            field.set_value(&text);
        }
    });
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <textarea node_ref=node class=class spellcheck="false" autocapitalize="off" on:input=move |event| on_input(event_target_value(&event))></textarea>
        </label>
    }
}
