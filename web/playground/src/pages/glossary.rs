//! The glossary's page, and the short lists of terms that lead to it.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::parts::Opening;
use crate::glossary::{GLOSSARY, Term, Topic};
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
