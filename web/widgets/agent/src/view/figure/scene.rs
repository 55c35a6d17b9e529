//! What the user says in one conversation, and each run's notes after it.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_agent::Holding;
use palimpsest_model_view::words as shared;
use palimpsest_policies::Asked;
use palimpsest_text::Language;
use palimpsest_ui::{Chip, size_of};
use palimpsest_words::t;

use crate::excerpt::{self, Row};
use crate::pad::Pad;
use crate::state::Agent;
use crate::turning::{holding, turning};
use crate::words;

/// In pixels, as figure.css sets the text. A column is a little wider than most letters.
const COLUMN: f64 = 6.8;
const LINE: f64 = 17.0;

#[component]
pub fn Scene(agent: Agent, lang: Language) -> impl IntoView {
    let seen = agent.seen;
    // The question that the sentence is about.
    let asked = Memo::new(move |_| {
        let now = seen.read();
        turning(&now).map(|it| it.asked).or(now.runs[0].questions.get(now.question)).cloned()
    });
    let (node, room) = measured();
    let title = move || {
        let now = seen.read();
        let date = &now.chats().get(now.page)?.date;
        let name = t!(lang, figure.says, number = now.page + 1);
        Some(if date.is_empty() { name } else { format!("{name} · {date}") })
    };
    let said = move || {
        let (now, [columns, lines]) = (seen.read(), room.get());
        Some(excerpt::of_chat(now.chats().get(now.page)?, asked.read().as_ref(), columns * lines))
    };
    let question = move || {
        asked.get().map(
            |it| view! { <p class="later">{t!(lang, figure.later)}" "<b>{it.question}</b></p> },
        )
    };
    let sides = Memo::new(move |_| seen.read().runs.len());
    view! {
        <h3>{title}</h3>
        <div class="spoken"><div node_ref=node>{said}</div></div>
        {question}
        <div class="memories">{move || (0..sides.get()).map(|side| view! { <Memory agent side asked lang /> }).collect_view()}</div>
    }
}

#[component]
fn Memory(agent: Agent, side: usize, asked: Memo<Option<Asked>>, lang: Language) -> impl IntoView {
    let (node, room) = measured();
    let shown = move || agent.seen.with(|it| Some((it.runs.get(side)?.clone(), it.page)));
    let held = Memo::new(move |_| {
        let (run, chat) = shown()?;
        holding(&run, asked.read().as_ref()?, chat).filter(|&held| held != Holding::NotYetTold)
    });
    let heading = move || {
        let policy = shown()?.0.settings.policy;
        let chip = held.get().map(|held| {
            let (tone, sign, meaning) = shared::holding(held, lang);
            view! { <Chip tone text=format!("{sign} {meaning}") /> }
        });
        Some(
            view! { <h3><b>{words::policy(policy, lang)}</b>" "{words::gloss(policy, lang)}</h3>{chip} },
        )
    };
    let lines = move || {
        let (run, chat) = shown()?;
        let policy = run.settings.policy;
        let Some(pad) = Pad::after(&run, chat, None, None, lang) else {
            let text = words::instead_of_notes(policy, lang).unwrap_or(t!(lang, figure.no_notes));
            return Some(view! { <p class="more">{text}</p> }.into_any());
        };
        let (rows, count) = excerpt::of_notes(
            &pad,
            policy.profile().is_ledger(),
            asked.read().as_ref(),
            room.get(),
        );
        let tone = held.get().map_or("", |held| shared::holding(held, lang).0);
        let row = |Row { pieces, has_value }| {
            let pieces = pieces.into_iter().map(|(class, text)| piece(class, text)).collect_view();
            view! { <p class=if has_value { tone } else { "" }>{pieces}</p> }
        };
        let remarks = [
            rows.is_empty().then(|| t!(lang, talk.empty).into()),
            (count > 0).then(|| t!(lang, figure.more_lines, count)),
            (!pad.tail.is_empty()).then(|| t!(lang, figure.cut, budget = run.settings.budget)),
        ];
        let more = Vec::from_iter(remarks.into_iter().flatten()).join(" · ");
        Some(
            view! { {rows.into_iter().map(row).collect_view()}<p class="more">{more}</p> }
                .into_any(),
        )
    };
    view! { <section class="memory"><header>{heading}</header><div class="slip"><div node_ref=node>{lines}</div></div></section> }
}

fn piece(class: &'static str, text: String) -> AnyView {
    match class {
        "added" => view! { <ins>{text}</ins> }.into_any(),
        "dropped" => view! { <del>{text}</del> }.into_any(),
        "tail" => view! { <span class=class>{text}</span> }.into_any(),
        _ => text.into_any(),
    }
}

/// A box, and how many columns and lines of text it has room for.
fn measured() -> (NodeRef<Div>, Signal<[usize; 2]>) {
    let node = NodeRef::new();
    let size = size_of(node);
    let room = move || {
        size.try_get()
            .map_or([0; 2], |[width, height]| [(width / COLUMN) as usize, (height / LINE) as usize])
    };
    (node, Signal::derive(room))
}
