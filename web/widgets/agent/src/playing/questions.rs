//! The answers, and a question of the reader's own.

use leptos::prelude::*;
use palimpsest_agent::Purpose;
use palimpsest_model_view::{transcript, words::verdict};
use palimpsest_policies::Asked;
use palimpsest_text::Language;
use palimpsest_ui::{chip, input, live, note, tr};
use web_sys::SubmitEvent;

use crate::state::Scribe;
use crate::{running, words};

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let list = move || {
        scribe.runs[0]
            .read()
            .questions
            .iter()
            .enumerate()
            .map(|(at, asked)| question(scribe, at, asked, lang))
            .collect_view()
    };
    let pads = move || {
        let kept =
            scribe.shown().into_iter().filter(|run| run.settings.policy.profile().keeps_notes());
        let title = |policy| {
            format!(
                "{} · {}",
                lang.pick("All that it has to go on", "답할 때 볼 수 있는 전부"),
                words::policy(policy, lang)
            )
        };
        kept.map(|run| {
            transcript::sealed_pad(title(run.settings.policy), run.notes(run.steps.len()).0, lang)
        })
        .collect_view()
    };
    view! {
        <div class="scene" data-figure="">
            <div class="stack"><ol class="stack tight answers">{live(list)}</ol>{own(scribe, lang)}</div>
            <div class="stack">{live(pads)}</div>
        </div>
    }
    .into_any()
}

fn question(scribe: Scribe, at: usize, asked: &Asked, lang: Language) -> AnyView {
    let answer = |side: usize| {
        let run = scribe.runs[side].read();
        let own = run.questions.iter().find(|other| other.question == asked.question);
        let streamed = scribe
            .stream
            .get()
            .filter(|stream| (stream.0, stream.1) == (side, Purpose::Answer(at)))
            .map(|stream| stream.2);
        let text = own
            .and_then(|own| own.reply.as_ref())
            .map(|reply| reply.text.trim().to_owned())
            .or(streamed);
        let mark = own
            .and_then(Asked::verdict)
            .map(|found| verdict(found, lang))
            .map(|(tone, word)| chip(tone, word));
        let who = scribe
            .compares
            .get()
            .then(|| view! { <small>{words::policy(run.settings.policy, lang)}</small> });
        let evidence = own.map(|own| &own.evidence).filter(|evidence| !evidence.is_empty());
        let shown = evidence.map(|evidence| {
            note(&tr!(lang, "It was shown: {evidence}", "모델에게 보여 준 것: {evidence}"))
        });
        view! { <p class="answer">{who}{mark}" "{text.unwrap_or("…".into())}</p>{shown} }
    };
    let gold = &asked.gold;
    let key = (!gold.is_empty())
        .then(|| note(&tr!(lang, "The answer is “{gold}”.", "정답은 “{gold}”입니다.")));
    view! { <li><strong>{asked.question.clone()}</strong>{scribe.sides().map(answer).collect_view()}{key}</li> }.into_any()
}

fn own(scribe: Scribe, lang: Language) -> AnyView {
    let typed = RwSignal::new(String::new());
    let ask = move |event: SubmitEvent| {
        event.prevent_default();
        let question = typed.get_untracked().trim().to_owned();
        if !question.is_empty() {
            scribe.runs.iter().for_each(|run| {
                run.write().questions.push(Asked { question: question.clone(), ..Asked::default() })
            });
            typed.set(String::new());
            if untrack(|| scribe.model.is_ready()) {
                running::start(scribe, lang);
            }
        }
    };
    let hint = move || {
        (!scribe.model.is_ready()).then(|| {
            note(lang.pick(
                "It is answered once a model is loaded and run.",
                "모델을 불러와 돌리면 답합니다.",
            ))
        })
    };
    view! {
        <form class="own" data-part="controls" on:submit=ask>
            {input(lang.pick("A question of your own", "직접 질문하기"), "text", typed.into(), Box::new(move |text| typed.set(text)))}
            <button type="submit">{lang.pick("Ask", "묻기")}</button>
            {live(hint)}
        </form>
    }
    .into_any()
}
