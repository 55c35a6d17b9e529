//! Each question across the conversations: whether the notes held its answer.

use leptos::prelude::*;
use palimpsest_agent::Holding;
use palimpsest_model_view::words::{holding, verdict};
use palimpsest_policies::{Asked, Run};
use palimpsest_text::Language;
use palimpsest_ui::tr;

use crate::state::Scribe;
use crate::words;

const MOST_QUESTIONS: usize = 6;

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let (runs, length) = (scribe.shown(), scribe.length());
    let cell = |tone: &str, sign: String, label: String, page: usize, focus: Option<usize>| {
        let is_here = move || {
            (scribe.page.get() == page && focus.is_none_or(|focus| scribe.focus.get() == focus))
                .to_string()
        };
        let go = move |_| {
            scribe.playback.set(None);
            scribe.page.set(page);
            focus.into_iter().for_each(|focus| scribe.focus.set(focus));
        };
        view! { <button type="button" class=tone.to_owned() aria-label=label aria-pressed=is_here on:click=go>{sign}</button> }.into_any()
    };
    let name = |page: usize| match page + 1 {
        number if page < length => tr!(lang, "Conversation {number}", "{number}번째 대화"),
        _ => tr!(lang, "The answers", "답"),
    };
    let row = |label: String, cells: Vec<AnyView>| {
        view! { <div class="line"><span>{label}</span><div>{cells}</div></div> }.into_any()
    };
    let number = |page: usize| {
        cell(
            "page",
            if page < length { (page + 1).to_string() } else { "?".into() },
            name(page),
            page,
            None,
        )
    };
    let mut rows = vec![row(String::new(), (0..=length).map(number).collect())];
    let line = |run: &Run, at: usize, asked: &Asked| {
        let holdings = run.trace(asked).map(|trace| trace.holdings).unwrap_or_default();
        let held = |page: usize| {
            let (tone, sign, meaning) =
                holding(holdings.get(page).copied().unwrap_or(Holding::NotYetTold), lang);
            cell(
                tone,
                sign.into(),
                if page < holdings.len() {
                    format!("{}: {meaning}", name(page))
                } else {
                    name(page)
                },
                page,
                Some(at),
            )
        };
        let (tone, word) = asked.verdict().map_or(("is-neutral", ""), |found| verdict(found, lang));
        let sign = [("is-current", "✓"), ("is-stale", "!"), ("is-fault", "✗")]
            .into_iter()
            .find(|(known, _)| *known == tone)
            .map_or("", |(_, sign)| sign);
        (0..length)
            .map(held)
            .chain([cell(tone, sign.into(), format!("{}: {word}", name(length)), length, Some(at))])
            .collect()
    };
    for run in &runs {
        rows.extend(
            (runs.len() > 1)
                .then(|| view! { <h3>{words::policy(run.settings.policy, lang)}</h3> }.into_any()),
        );
        let graded = run
            .questions
            .iter()
            .enumerate()
            .filter(|(_, asked)| !asked.gold.is_empty())
            .take(MOST_QUESTIONS);
        rows.extend(graded.map(|(at, asked)| row(asked.question.clone(), line(run, at, asked))));
    }
    view! { <div class="scroll" data-figure=""><div class="strip" style:--pages=(length + 1).to_string()>{rows}</div></div> }.into_any()
}
