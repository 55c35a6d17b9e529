//! The glossary's page, and the links and short lists of terms that lead to it.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::parts::Opening;
use crate::glossary::{self, GLOSSARY, Term, Topic};
use crate::registry::{Entry, WIDGETS};
use crate::route::Route;

#[component]
pub fn GlossaryPage(sought: Option<&'static Term>, lang: Language) -> impl IntoView {
    let widget = move |entry: &'static Entry| {
        view! { <a href=Route::Widget(entry).href()>{entry.title.get(lang).as_str()}</a> }
    };
    let entry = move |term: &'static Term| {
        let users = WIDGETS.iter().filter(|entry| term.widgets.contains(&entry.name));
        view! {
            <div id=term.anchor() tabindex="-1" class:sought=sought == Some(term)>
                <dt>{term.name.get(lang).as_str()}</dt>
                <dd>
                    <p><b>{term.brief.get(lang).as_str()}</b>" "{term.more.get(lang).as_str()}</p>
                    <p class="note">{t!(lang, glossary.see)}{users.map(widget).collect_view()}</p>
                </dd>
            </div>
        }
    };
    let shortcut = move |topic: &'static Topic| {
        view! { <a class="button" href=Route::Glossary(topic.terms.first()).href()>{topic.title.get(lang).as_str()}</a> }
    };
    let topic = move |topic: &'static Topic| {
        view! { <h2>{topic.title.get(lang).as_str()}</h2><dl>{topic.terms.iter().map(entry).collect_view()}</dl> }
    };
    view! {
        <div class="glossary">
            <Opening heading=t!(lang, titles.glossary) about=t!(lang, about.glossary) />
            <div class="row">{GLOSSARY.iter().map(shortcut).collect_view()}</div>
            {GLOSSARY.iter().map(topic).collect_view()}
        </div>
    }
}

/// Each in a few words, with a link to its entry.
#[component]
pub fn Terms(terms: Vec<&'static Term>, lang: Language) -> impl IntoView {
    let term = move |term: &'static Term| {
        view! {
            <div>
                <dt><a href=Route::Glossary(Some(term)).href()>{term.name.get(lang).as_str()}</a></dt>
                <dd>{term.brief.get(lang).as_str()}</dd>
            </div>
        }
    };
    view! { <dl class="terms">{terms.into_iter().map(term).collect_view()}</dl> }
}

/// Terms in running text, to go beside what uses them.
#[component]
pub fn Gloss(terms: Vec<&'static Term>, lang: Language) -> impl IntoView {
    let term = move |term: &'static Term| {
        view! { <a href=Route::Glossary(Some(term)).href()>{term.name.get(lang).as_str()}</a>": "{term.brief.get(lang).as_str()}" " }
    };
    (!terms.is_empty())
        .then(|| view! { <p class="gloss">{terms.into_iter().map(term).collect_view()}</p> })
}

/// Our own words, in which `[words](id)` leads to an entry.
#[component]
pub fn Linked(text: String) -> impl IntoView {
    let stretch = |(words, term): (&str, Option<&'static Term>)| match term {
        Some(term) => Either::Left(
            view! { <a class="term" href=Route::Glossary(Some(term)).href()>{words.to_owned()}</a> },
        ),
        None => Either::Right(words.to_owned()),
    };
    glossary::stretches(&text).into_iter().map(stretch).collect_view()
}

/// A widget's terms in a line above it. Each explains itself in place when it is pressed.
#[component]
pub fn TermBar(terms: Vec<&'static Term>, lang: Language) -> impl IntoView {
    let open = RwSignal::new(None::<&'static Term>);
    let button = move |term: &'static Term| {
        let is_open = move || open.get() == Some(term);
        let toggle = move |_| open.update(|it| *it = (*it != Some(term)).then_some(term));
        view! {
            <button type="button" class="quiet" aria-expanded=move || is_open().to_string() on:click=toggle>
                {term.name.get(lang).as_str()}
            </button>
        }
    };
    let meaning = move |term: &'static Term| {
        view! {
            <p>
                <b>{term.brief.get(lang).as_str()}</b>" "{term.more.get(lang).as_str()}" "
                <a class="term" href=Route::Glossary(Some(term)).href()>{t!(lang, glossary.open)}</a>
            </p>
        }
    };
    view! {
        <div class="term-bar" role="group" aria-label=t!(lang, glossary.used_here)>
            <div class="names-of-terms">
                <span class="label" aria-hidden="true">{t!(lang, glossary.what_is)}</span>
                {terms.into_iter().map(button).collect_view()}
            </div>
            <div aria-live="polite">{move || open.get().map(meaning)}</div>
        </div>
    }
}
