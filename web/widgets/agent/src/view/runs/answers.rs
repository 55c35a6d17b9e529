//! The answers, what they were given from, and a question of the reader's own.

use std::sync::Arc;

use leptos::prelude::*;
use palimpsest_agent::Purpose;
use palimpsest_model_view::pad::SealedPad;
use palimpsest_model_view::words::{about_hedging, verdict};
use palimpsest_policies::{Asked, Run};
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Note, TextField};
use palimpsest_words::t;
use web_sys::SubmitEvent;

use super::grounds::{SecondOpinion, grounds};
use crate::marks::{marks, verdicts};
use crate::state::{Agent, Stream};
use crate::{running, words};

#[component]
pub fn Answers(agent: Agent, lang: Language) -> impl IntoView {
    let pads = move || {
        let runs = &agent.seen.read().runs;
        let noting = runs.iter().filter(|run| run.settings.policy.profile().keeps_notes());
        let pad = |run: &Arc<Run>| {
            let policy = words::policy(run.settings.policy, lang);
            let label = format!("{} · {policy}", t!(lang, questions.pad));
            view! { <SealedPad label text=run.latest_notes().to_owned() policy=run.settings.policy lang /> }
        };
        noting.map(pad).collect_view()
    };
    view! {
        <div class="scene answering" data-figure="">
            <Questions agent lang />
            <div class="pads">{pads}</div>
        </div>
    }
}

#[component]
pub fn Questions(agent: Agent, lang: Language) -> impl IntoView {
    let questions = move || {
        let (runs, stream) = (&agent.seen.read().runs, agent.live_stream());
        (0..runs[0].questions.len()).map(|at| question(at, runs, &stream, lang)).collect_view()
    };
    let hedging = move || {
        about_hedging(verdicts(&agent.seen.read().runs), lang).map(|text| view! { <Note text /> })
    };
    view! {
        <div class="stack">
            <div class="stack tight"><ol class="stack tight answers">{questions}</ol>{hedging}</div>
            <SecondOpinion agent lang />
            <OwnQuestion agent lang />
        </div>
    }
}

/// Where `other` has a question of `run`'s. It may have been asked twice, and two runs from a file
/// may order theirs differently.
pub fn counterpart(run: &Run, at: usize, other: &Run) -> Option<usize> {
    let is_same = |it: &Asked| it.question == run.questions[at].question;
    let repeats = run.questions[..at].iter().filter(|it| is_same(it)).count();
    (0..other.questions.len()).filter(|&at| is_same(&other.questions[at])).nth(repeats)
}

fn question(
    at: usize,
    runs: &[Arc<Run>],
    stream: &Option<Stream>,
    lang: Language,
) -> impl IntoView + use<> {
    let asked = &runs[0].questions[at];
    let answer = |(side, run): (usize, &Arc<Run>)| {
        let at = counterpart(&runs[0], at, run);
        let own = at.map(|at| &run.questions[at]);
        let is_here = |it: &&Stream| it.side == side && Some(it.purpose) == at.map(Purpose::Answer);
        let streamed = stream.as_ref().filter(is_here).map(|stream| &*stream.text);
        let reply = own.and_then(|own| own.reply.as_ref()).map(|reply| reply.text.trim());
        let streamed = streamed.map(|text| run.settings.policy.answer_in(text));
        let text = reply.or(streamed).unwrap_or("…").to_owned();
        let mark = at.and_then(|at| marks(run)?[at].verdict).map(|found| {
            let (tone, text) = verdict(found, lang);
            view! { <Chip tone text /> }
        });
        let policy = words::policy(run.settings.policy, lang);
        let who = (runs.len() > 1).then(|| view! { <small>{policy}</small> });
        // The tuned model is shown the whole pad, which is on screen already.
        let shown = own
            .filter(|_| !run.settings.policy.profile().needs_tuned_model)
            .map(|own| grounds(own, lang));
        let doubt = own.filter(|own| !own.rival.is_empty());
        let doubt =
            doubt.map(|_| view! { <Chip tone="is-neutral" text=t!(lang, questions.unsure) /> });
        view! { <p class="answer">{who}{mark}{doubt}" "{text}</p>{shown} }
    };
    let answers = runs.iter().enumerate().map(answer).collect_view();
    let gold = &asked.gold;
    let key = (!gold.is_empty()).then(|| view! { <Note text=t!(lang, questions.gold, gold) /> });
    view! { <li><strong>{asked.question.clone()}</strong>{answers}{key}</li> }
}

#[component]
fn OwnQuestion(agent: Agent, lang: Language) -> impl IntoView {
    let typed = agent.typed_question;
    let ask = move |event: SubmitEvent| {
        event.prevent_default();
        let question = typed.get_untracked();
        if !question.trim().is_empty() {
            agent.current.edit(|scenario| scenario.ask(question.trim()));
            typed.set(String::new());
            agent.is_question_waiting.set_value(!untrack(|| agent.can_run_all()));
            running::go_on_if_ready(agent);
        }
    };
    view! {
        <form class="own" part="controls" on:submit=ask>
            <TextField label=t!(lang, questions.own) value=typed on_change=move |text| typed.set(text) />
            <button type="submit">{t!(lang, questions.ask)}</button>
            {move || (!agent.model.is_ready()).then(|| view! { <Note text=t!(lang, questions.needs_model) /> })}
        </form>
    }
}
