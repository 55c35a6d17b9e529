//! Each fact through each conversation: when it changed, and what the pad held of it.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_agent::{Fate, Holding, Review, Verdict};
use palimpsest_model_view::{transcript, words};
use palimpsest_text::Language;
use palimpsest_ui::{live, tr};

use crate::state::Notepad;

/// A question and a conversation, by position.
type Moment = (usize, usize);

pub fn view(notepad: Notepad, lang: Language) -> AnyView {
    let game = notepad.game.get_untracked();
    let reviews = game.review();
    let first_fault = reviews.iter().position(|review| review.fate != Fate::Kept).unwrap_or(0);
    let opening = (first_fault, turning_point(&reviews[first_fault]));
    let moment = Signal::derive(move || notepad.moment.get().unwrap_or(opening));
    let facts = reviews
        .iter()
        .enumerate()
        .map(|(at, review)| fact(notepad, at, review, moment, lang))
        .collect_view();
    let scene = move || {
        let (question, at) = moment.try_get().unwrap_or(opening);
        let conversation = &game.story().conversations[at];
        let quote = reviews[question]
            .history
            .iter()
            .find(|(place, _)| *place == at)
            .map(|(_, m)| m.quote.as_str());
        let number = at + 1;
        view! {
            <h3>{tr!(lang, "Conversation {number}", "{number}번째 대화")}" · "{conversation.when.clone()}</h3>
            {transcript::view(&conversation.turns, quote, lang)}
            {transcript::sealed_pad(tr!(lang, "Your pad after it", "이 대화 뒤의 메모장"), game.pads()[at].text(), lang)}
        }
    };
    let top = NodeRef::<Div>::new();
    if notepad.take_focus() {
        top.on_load(|top| drop(top.focus()));
    }
    view! {
        <div class="split replay" data-figure="">
            <div class="stack" tabindex="-1" node_ref=top>
                {facts}
                <div class="stack tight">
                    {words::legend(lang)}
                    <p class="note">
                        {lang.pick(
                            "The replay looks in your pad for each value or its first letters, so it can miss a private code.",
                            "다시 보기는 메모장에서 각 값이나 그 앞 글자를 찾습니다. 나만 아는 줄임말은 놓칠 수 있습니다.",
                        )}
                    </p>
                </div>
            </div>
            <div class="stack tight scene" aria-live="polite">{live(scene)}</div>
        </div>
    }
    .into_any()
}

/// Where the fact went wrong or, if it was kept, where it last changed.
fn turning_point(review: &Review) -> usize {
    match review.fate {
        Fate::Stale(at) | Fate::Lost(at) | Fate::NeverNoted(at) => at,
        Fate::Kept => review.history.last().map_or(0, |(at, _)| *at),
    }
}

fn fact(
    notepad: Notepad,
    question: usize,
    review: &Review,
    moment: Signal<Moment>,
    lang: Language,
) -> AnyView {
    let cell = |(at, &holding): (usize, &Holding)| {
        let (tone, sign, meaning) = words::holding(holding, lang);
        let number = at + 1;
        view! {
            <button
                type="button"
                class=tone
                aria-label=tr!(lang, "Conversation {number}: {meaning}", "{number}번째 대화: {meaning}")
                aria-pressed=move || (moment.try_get() == Some((question, at))).to_string()
                on:click=move |_| notepad.moment.set(Some((question, at)))
            >
                <small>{number}</small>{sign}
            </button>
        }
    };
    let ends = review.history.iter().skip(1).map(|(at, _)| *at).chain([review.holdings.len()]);
    let values = review.history.iter().zip(ends).map(|((start, mention), end)| {
        let span = format!("1 / {} / 2 / {}", start + 1, end + 1);
        view! { <span class="value" style:grid-area=span title=mention.value.clone()>{mention.value.clone()}</span> }
    });
    let (tone, verdict) = words::verdict(review.verdict, lang);
    let (answer, gold) = (review.answer.trim(), review.gold());
    let said = match review.verdict {
        _ if answer.is_empty() => tr!(lang, "The answer is “{gold}”.", "정답은 “{gold}”입니다."),
        Verdict::Correct => tr!(lang, "You said “{answer}”.", "내 답은 “{answer}”입니다."),
        _ => tr!(
            lang,
            "You said “{answer}”, but it is “{gold}”.",
            "내 답은 “{answer}”, 정답은 “{gold}”입니다."
        ),
    };
    view! {
        <section class="fact">
            <p class="asked"><strong>{review.question.clone()}</strong><span class=format!("chip {tone}")>{verdict}</span></p>
            <p class="note">{said}" "{fate(review.fate, lang)}</p>
            <div class="strip" style:grid-template-columns=format!("repeat({}, minmax(0, 1fr))", review.holdings.len())>
                {values.collect_view()}
                {review.holdings.iter().enumerate().map(cell).collect_view()}
            </div>
        </section>
    }
    .into_any()
}

fn fate(fate: Fate, lang: Language) -> String {
    match fate {
        Fate::Kept => tr!(lang, "Your pad had it at the end.", "메모장에 끝까지 남아 있었습니다."),
        Fate::Stale(at) => {
            let number = at + 1;
            tr!(
                lang,
                "Your pad went stale in conversation {number}.",
                "{number}번째 대화부터 메모가 낡았습니다."
            )
        }
        Fate::Lost(at) => {
            let number = at + 1;
            tr!(
                lang,
                "You had it, and dropped it in conversation {number}.",
                "적어 두었다가 {number}번째 대화에서 지웠습니다."
            )
        }
        Fate::NeverNoted(at) => {
            let number = at + 1;
            tr!(
                lang,
                "It came up in conversation {number}, and never reached your pad.",
                "{number}번째 대화에 나왔지만 메모장에 적히지 않았습니다."
            )
        }
    }
}
