//! The reader says a sentence at a time, and watches the pad change.

use leptos::either::Either;
use leptos::html::Form;
use leptos::prelude::*;
use palimpsest_agent::Turn;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Note, Reset, Section, TextField, UndoRedo};
use palimpsest_words::t;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlFormElement, SubmitEvent};

use super::refusal::Refusal;
use super::runs::{Changes, Credits, Questions};
use crate::pad::Pad;
use crate::state::Agent;
use crate::{running, talking, words};

#[component]
pub fn Talk(agent: Agent, lang: Language) -> impl IntoView {
    let has_begun = agent.current.part(|it| it.is_talk);
    // What was said while there was no model is read as soon as there is one.
    let is_ready = Memo::new(move |_| agent.model.is_ready());
    let catch_up = move |&is_ready: &bool, _: Option<&bool>, _| {
        if is_ready && has_begun.get_untracked() {
            running::start(agent);
        }
    };
    Effect::watch(move || is_ready.get(), catch_up, false);
    view! {
        <div class="scene talk" part="picture" data-figure="">
            <Section title=t!(lang, talk.said)><Said agent has_begun lang /></Section>
            <div class="stack">
                <Section title=t!(lang, talk.pad)><LatestPad agent has_begun lang /></Section>
                <Show when=move || has_begun.get()><Questions agent lang /></Show>
            </div>
        </div>
        <Show when=move || has_begun.get()><Credits agent lang /></Show>
    }
}

#[component]
fn Said(agent: Agent, has_begun: Memo<bool>, lang: Language) -> impl IntoView {
    let typed = agent.typed_sentence;
    let sentences = move || {
        let scenario = agent.current.read();
        let turns =
            scenario.chats().iter().flat_map(|chat| &chat.turns).filter(|_| scenario.is_talk);
        turns.map(|turn| view! { <li>{Turn::text(turn).to_owned()}</li> }).collect_view()
    };
    let say = move |event: SubmitEvent| {
        event.prevent_default();
        if talking::say(agent, &typed.get_untracked(), lang) {
            typed.set(String::new());
        }
    };
    // The button that opens a talk goes once it is pressed, as does a suggestion.
    let form = NodeRef::<Form>::new();
    let focus_field = |form: HtmlFormElement| {
        if let Ok(Some(field)) = form.query_selector("input") {
            drop(field.unchecked_into::<HtmlElement>().focus());
        }
    };
    if agent.wants_to_talk.get_untracked() {
        form.on_load(focus_field);
    }
    let examples = t!(lang, talk.examples);
    let suggestion = move || {
        let example = *examples.get(talking::next_example(&agent.current.read(), &examples)?)?;
        let label = t!(lang, talk.suggestion, example);
        let take = move || {
            form.get_untracked().into_iter().for_each(focus_field);
            talking::say(agent, example, lang);
        };
        Some(view! { <Button label class="quiet" on_press=take /> })
    };
    view! {
        <ol class="said" hidden=move || !has_begun.get()>{sentences}</ol>
        <form class="own" part="controls main-control" node_ref=form on:submit=say>
            <TextField label=t!(lang, talk.field) value=typed on_change=move |text| typed.set(text) />
            <button type="submit" class="primary">{t!(lang, talk.say)}</button>
        </form>
        <Refusal reason=agent.refusal />
        <div class="row" part="controls">{suggestion}<span class="row push"><UndoRedo current=agent.current /><Reset current=agent.current /></span></div>
    }
}

#[component]
fn LatestPad(agent: Agent, has_begun: Memo<bool>, lang: Language) -> impl IntoView {
    move || {
        let run = &agent.runs.read()[0];
        let without_notes =
            words::instead_of_notes(run.settings.policy, lang).filter(|_| has_begun.get());
        let last_read = run.steps.last().filter(|_| has_begun.get());
        match last_read.and_then(|step| Pad::after(run, step.chat, None, None, lang)) {
            Some(pad) => Either::Left(view! { <Changes pad /> }),
            None => Either::Right((
                view! { <p class="pad empty">{t!(lang, talk.empty)}</p> },
                without_notes.map(|text| view! { <Note text /> }),
            )),
        }
    }
}
