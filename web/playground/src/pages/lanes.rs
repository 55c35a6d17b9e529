//! A schedule as a question: what each session sends, and nothing of what comes of it.

use leptos::prelude::*;
use palimpsest_schedule::{Notation, Script};
use palimpsest_schedule_view::{Badge, words};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::class::{Played, Schedule};

/// Whether the scenario's words set a scene. With no named agents they tend to describe the
/// anomaly, as a textbook does, and a script's comments often give the results.
fn is_a_scene(played: &Played, lang: Language) -> bool {
    !played.scenario.agents.get(lang).is_empty()
}

pub fn story(played: &Played, lang: Language) -> Option<String> {
    is_a_scene(played, lang).then(|| played.scenario.story.get(lang).clone())
}

/// Such as `Snapshot · No defence`.
pub fn conditions(schedule: &Schedule, lang: Language) -> String {
    let level = words::level_heading(schedule.isolation(), lang);
    match schedule.defence(lang) {
        Some(defence) if schedule.defended => {
            t!(lang, lanes.defended, level, defence)
        }
        Some(_) => t!(lang, lanes.undefended, level),
        None => level.into(),
    }
}

/// What comes before the first step, less its comments.
pub fn setup(script: &Script) -> String {
    let Some(first) = script.steps().first() else { return String::new() };
    let start = match script.notation() {
        Notation::Textbook => first.text.clone(),
        _ => format!("{}; -- {}", first.text, first.session),
    };
    let whole = script.to_string();
    let before = whole.split(&start).next().unwrap_or_default();
    let lines = before.lines().map(without_comment).filter(|line| !line.is_empty());
    Vec::from_iter(lines).join("\n")
}

fn without_comment(line: &str) -> &str {
    let is_unquoted = |&(at, _): &(usize, &str)| line[..at].matches('\'').count().is_multiple_of(2);
    line[..line.match_indices("--").find(is_unquoted).map_or(line.len(), |(at, _)| at)].trim_end()
}

#[component]
pub fn Lanes(played: Played, lang: Language) -> impl IntoView {
    let played = &played;
    let sessions = played.script.sessions();
    let heads = sessions.iter().map(|&session| {
        let agent = played.scenario.agents.get(lang).get(usize::from(session.0) - 1).cloned();
        view! { <th scope="col" class=words::colour(session)><Badge session />" "{agent}</th> }
    });
    let rows = played.script.steps().iter().map(|step| {
        let cell = |&session| {
            let remark = is_a_scene(played, lang).then(|| step.remark.clone());
            let sent = (session == step.session).then(|| {
                view! { <div class=words::colour(session)><span>{remark}</span><code>{step.text.clone()}</code></div> }
            });
            view! { <td>{sent}</td> }
        };
        view! { <tr>{sessions.iter().map(cell).collect_view()}</tr> }
    });
    view! {
        <div class="scroll" role="group" aria-label=t!(lang, lanes.steps) tabindex="0">
            <table class="lanes" style:--lanes=sessions.len().to_string()>
                <thead><tr>{heads.collect_view()}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </div>
    }
}
