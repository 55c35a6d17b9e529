//! The two p-values, and whose counts they are of.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Current, Note};
use palimpsest_words::t;

use crate::finding::{Test, both_tests};
use crate::reported::Publisher;
use crate::scenario::Comparison;

#[component]
pub fn PValues(current: Current<Comparison>, lang: Language) -> impl IntoView {
    move || {
        let tests = both_tests(&current.read(), lang)?.map(|Test { name, p, about }| {
            view! { <div><h3>{name}</h3><p class="p">{p}</p><Note text=about /></div> }
        });
        Some(view! { <div class="tests" data-figure="" part="details">{tests}</div> })
    }
}

#[component]
pub fn Credit(current: Current<Comparison>, lang: Language) -> impl IntoView {
    move || {
        let report = current.read().report()?;
        let credit = match report.by {
            Publisher::Paper => t!(lang, source.paper),
            Publisher::Replication => t!(lang, source.replication),
        };
        let caveat = report.split.is_none().then_some(t!(lang, source.unpublished));
        Some(view! {
            <div class="panel reported" data-figure="">
                <Chip tone="is-stale" text=t!(lang, source.reported) />
                <Note text=credit />
                {caveat.map(|text| view! { <Note text /> })}
            </div>
        })
    }
}
