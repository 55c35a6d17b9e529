use leptos::prelude::*;
use palimpsest_agent::{Conversation, Mention, Story};
use palimpsest_text::Language;
use palimpsest_ui::Button;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use super::fields::{Fault, Line, Lines, Tools};
use crate::check::{Place, sentences_of};
use crate::draft::{Draft, blank_mention, blank_question};
use crate::words;

const LONGEST_OPTION: usize = 90;

#[component]
pub fn Questions(draft: Draft, lang: Language) -> impl IntoView {
    let add = move || draft.change(|it| it.questions.push(blank_question()));
    view! {
        <section class="stack tight">
            <h3 class="chapter">{t!(lang, questions.all)}</h3>
            <p class="note">{t!(lang, questions.about)}</p>
            <For each=move || 0..draft.story.read().questions.len() key=|at| *at children=move |at| view! { <Card draft at lang /> } />
            <Fault draft place=Place::Questions lang />
            <div><Button label=t!(lang, questions.add) on_press=add /></div>
        </section>
    }
}

#[component]
fn Card(draft: Draft, at: usize, lang: Language) -> impl IntoView {
    let name = t!(lang, questions.one, number = at + 1);
    let count =
        Memo::new(move |_| draft.story.read().questions.get(at).map_or(0, |it| it.history.len()));
    let add_label = Signal::derive(move || {
        String::from(if count.get() == 0 {
            t!(lang, questions.add_answer)
        } else {
            t!(lang, questions.add_old)
        })
    });
    let add = move || {
        let before_answer = count.get_untracked().saturating_sub(1);
        draft.change(|it| it.questions[at].history.insert(before_answer, blank_mention()));
    };
    view! {
        <div class="stack tight card" role="group" aria-label=name.clone()>
            <div class="tools"><strong>{name.clone()}</strong><Tools draft name=name.clone() at list=|it: &mut Story| &mut it.questions lang /></div>
            <Line
                label=t!(lang, questions.text)
                placeholder=t!(lang, questions.example)
                value=draft.text(move |it| Some(it.questions.get(at)?.question.clone()))
                on_type=move |text| draft.type_in(|it| it.questions[at].question = text)
            />
            <Fault draft place=Place::Question(at) lang />
            <For each=move || 0..count.get() key=|value| *value children=move |value| view! { <Value draft question=at at=value count lang /> } />
            <div><Button label=add_label class="quiet" on_press=add /></div>
        </div>
    }
}

#[component]
fn Value(
    draft: Draft,
    question: usize,
    at: usize,
    count: Memo<usize>,
    lang: Language,
) -> impl IntoView {
    let name = Signal::derive(move || words::value_name(at, count.get(), lang));
    let text = |of: fn(&Mention) -> String| {
        draft.text(move |it| it.questions.get(question)?.history.get(at).map(of))
    };
    let tone = move || {
        format!(
            "stack tight mention {}",
            if at + 1 < count.get() { "is-stale" } else { "is-current" }
        )
    };
    let spell = move |text: String| {
        let lines = text.split('\n').filter(|_| !text.is_empty()).map(String::from).collect();
        draft.type_in(|it| it.questions[question].history[at].also = lines);
    };
    view! {
        <div class=tone role="group" aria-label=name>
            <div class="tools">
                <strong class="toned">{name}</strong>
                <Tools draft name at list=move |it: &mut Story| &mut it.questions[question].history lang />
            </div>
            <Line
                label=t!(lang, questions.value)
                value=text(|it| it.value.clone())
                on_type=move |text| draft.type_in(|it| it.questions[question].history[at].value = text)
            />
            <Fault draft place=Place::Value(question, at) lang />
            <label class="field">
                <span class="label">{t!(lang, questions.also)}</span>
                <Lines label=t!(lang, questions.also) value=text(|it| it.also.join("\n")) on_type=spell />
            </label>
            <Quote draft question at quote=text(|it| it.quote.clone()) lang />
        </div>
    }
}

/// A menu of the story's sentences, and the place that has been found.
#[component]
fn Quote(
    draft: Draft,
    question: usize,
    at: usize,
    quote: Signal<String>,
    lang: Language,
) -> impl IntoView {
    let option = move |value: String, text: String| {
        let own = value.clone();
        view! { <option value=value prop:selected=move || quote.with(|quote| *quote == own)>{shorten(&text, LONGEST_OPTION)}</option> }
    };
    let groups = Memo::new(move |_| {
        let sentences = |it: &Conversation| Vec::from_iter(sentences_of(it).map(String::from));
        Vec::from_iter(draft.story.read().conversations.iter().map(sentences))
    });
    let group = move |(at, sentences): (usize, Vec<String>)| {
        let options = sentences.into_iter().map(|it| option(it.clone(), it)).collect_view();
        view! { <optgroup label=t!(lang, conversations.one, number = at + 1)>{options}</optgroup> }
    };
    // A quote from a file may be part of a sentence, and a chosen one may have been changed since.
    let unlisted = move || {
        let is_unlisted = |quote: &String| {
            !quote.is_empty() && !groups.read().iter().flatten().any(|it| it == quote)
        };
        Some(quote.get()).filter(is_unlisted).map(|it| option(it.clone(), it))
    };
    let found = move || {
        let said = draft.checked.read().said.get(question)?.get(at)?.clone()?;
        Some(t!(lang, questions.found, number = said.conversation + 1, quote = said.quote))
    };
    let choose = move |event| {
        draft.change(|it| it.questions[question].history[at].quote = event_target_value(&event))
    };
    view! {
        <label class="field">
            <span class="label">{t!(lang, questions.place)}</span>
            <select on:change=choose>
                {option(String::new(), t!(lang, questions.find).into())}
                {unlisted}
                {move || groups.get().into_iter().enumerate().map(group).collect_view()}
            </select>
        </label>
        <p class="note">{found}</p>
        <Fault draft place=Place::Quote(question, at) lang />
    }
}
