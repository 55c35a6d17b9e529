//! The two p-values, and whose counts they are of.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Current, Note};
use palimpsest_words::t;

use crate::finding::{PValue, both_tests};
use crate::reported::{Publisher, REPORTS};
use crate::scenario::Comparison;

#[component]
pub fn PValues(current: Current<Comparison>, lang: Language) -> impl IntoView {
    move || {
        let comparison = current.read();
        let tests = both_tests(&comparison, lang);
        // Unseen, it keeps its room while a count is half typed.
        let is_vacant = tests.is_none();
        let tests = tests.or_else(|| both_tests(&Comparison::default(), lang))?;
        let tests = tests.map(|PValue { test, name, p, about }| {
            let is_used = test == comparison.test;
            view! { <div class:used=is_used><h3>{name}</h3><p class="p">{p}</p><Note text=about /></div> }
        });
        Some(
            view! { <div class="tests" class:vacant=is_vacant data-figure="" part="details p-values">{tests}</div> },
        )
    }
}

/// Once the counts are changed the credit is unseen, and a notice stands in its room.
#[component]
pub fn Credit(current: Current<Comparison>, lang: Language) -> impl IntoView {
    let source = current.part(|it| Some((it.preset_at()?, it.report().is_none())));
    move || {
        let (at, is_changed) = source.get()?;
        let report = &REPORTS[at];
        let credit = match report.by {
            Publisher::Paper => t!(lang, source.paper),
            Publisher::Replication => t!(lang, source.replication),
        };
        let printed = report.printed_p.map(|p| t!(lang, source.printed, p));
        let caveat = report.split.is_none().then(|| t!(lang, source.unpublished).into());
        Some(view! {
            <div class="panel source" part="credit" data-figure="">
                <div class="reported" class:vacant=is_changed>
                    <Chip tone="is-stale" text=t!(lang, source.reported) />
                    <Note text=credit />
                    {printed.or(caveat).map(|text| view! { <Note text /> })}
                </div>
                {is_changed.then(|| view! { <Note text=t!(lang, source.changed) /> })}
            </div>
        })
    }
}

#[component]
pub fn BriefCredit(current: Current<Comparison>, lang: Language) -> impl IntoView {
    move || {
        let comparison = current.read();
        let report = &REPORTS[comparison.preset_at()?];
        let credits = t!(lang, source.brief, label = report.label.get(lang));
        let credit = &credits[usize::from(report.by == Publisher::Replication)];
        let text = match comparison.report() {
            None => t!(lang, source.changed).into(),
            Some(_) if comparison.is_unpublished() => {
                format!("{credit} {}", t!(lang, source.worst))
            }
            Some(_) => credit.clone(),
        };
        Some(view! { <p class="note credit" part="credit" data-figure="">{text}</p> })
    }
}
