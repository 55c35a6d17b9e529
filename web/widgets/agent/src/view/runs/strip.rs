use leptos::prelude::*;
use palimpsest_text::Language;

use crate::state::Agent;
use crate::strip::{self, Cell, Line};
use crate::words;

#[component]
pub fn Strip(agent: Agent, lang: Language) -> impl IntoView {
    let runs = agent.runs;
    let place = agent.current.part(|it| (it.page, it.question));
    let row = move |line| view! { <Row agent place line /> };
    let lines = move || {
        let runs = runs.read();
        let blocks = runs.iter().map(|run| {
            let name = words::policy(run.settings.policy, lang);
            let rows = strip::questions(run, lang).into_iter().map(row).collect_view();
            ((runs.len() > 1).then(|| view! { <h3>{name}</h3> }), rows)
        });
        (row(strip::page_numbers(&runs[0], lang)), blocks.collect_view())
    };
    view! {
        <div class="scroll" data-figure="">
            <div class="strip" style:--pages=move || (runs.read()[0].chats.len() + 1).to_string()>
                {lines}
            </div>
        </div>
    }
}

/// `place` is the page and the question on show.
#[component]
fn Row(agent: Agent, place: Memo<(usize, usize)>, line: Line) -> impl IntoView {
    let (question, text) = line.question.unzip();
    let button = move |(page, Cell { class, sign, label }): (usize, Cell)| {
        let is_here = move || {
            let (shown, asked) = place.get();
            (shown == page && question.is_none_or(|question| question == asked)).to_string()
        };
        let go = move |_| {
            agent.turn_to(page);
            agent.current.adjust(|it| it.question = question.unwrap_or(it.question));
        };
        view! { <button type="button" class=class aria-label=label aria-pressed=is_here on:click=go>{sign}</button> }
    };
    view! {
        <div class="line">
            <span>{text}</span>
            <div>{line.cells.into_iter().enumerate().map(button).collect_view()}</div>
        </div>
    }
}
