use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;

use crate::state::Agent;
use crate::strip::{self, Cell, Line};
use crate::words;

#[component]
pub fn Strip(agent: Agent, lang: Language) -> impl IntoView {
    let runs = Memo::new(move |_| agent.seen.read().runs.clone());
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
    let node = NodeRef::<Div>::new();
    Effect::new(move || {
        _ = agent.page.get();
        request_animation_frame(move || _ = follow_page(node));
    });
    view! {
        <div class="scroll" part="picture strip" data-figure="" node_ref=node>
            <div class="strip" style:--pages=move || (runs.read()[0].chats.len() + 1).to_string()>
                {lines}
            </div>
        </div>
    }
}

/// Scrolls the strip alone, and only if the conversation on show is out of view.
fn follow_page(node: NodeRef<Div>) -> Option<()> {
    let strip = node.try_get_untracked()??;
    let edges = |of: &web_sys::Element| {
        let area = of.get_bounding_client_rect();
        (area.left(), area.right())
    };
    let find = |selector| strip.query_selector(selector).ok().flatten();
    let (cell, (start, end)) = (edges(&find(".page[aria-pressed=true]")?), edges(&strip));
    // On a wide screen the questions stay over the strip's left end.
    let start = start + f64::from(find(".line > span")?.client_width());
    if cell.0 < start || cell.1 > end {
        strip.set_scroll_left(strip.scroll_left() + (cell.0 - (start + end) / 2.0) as i32);
    }
    Some(())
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
