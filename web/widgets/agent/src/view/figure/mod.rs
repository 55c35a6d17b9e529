//! The agent as a figure: the notes from one conversation to the next, and then the answers.

mod answers;
mod scene;

use answers::answers;
use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::FigureLayout;
use palimpsest_words::t;
use scene::Scene;

use super::runs::Paging;
use crate::state::Agent;
use crate::{sentence, words};

#[component]
pub fn AgentFigure(agent: Agent, lang: Language) -> impl IntoView {
    let seen = agent.seen;
    let is_on_answers = Memo::new(move |_| seen.with(|it| it.page == it.answers_page()));
    let page = move || match is_on_answers.get() {
        true => Either::Left(move || answers(&seen.read(), lang)),
        false => Either::Right(view! { <Scene agent lang /> }),
    };
    let place = move || match seen.read() {
        _ if is_on_answers.get() => t!(lang, pages.answers).into(),
        now => format!("{} / {}", now.page + 1, now.answers_page()),
    };
    view! {
        <FigureLayout
            sentence=move || move || sentence::of_figure(&seen.read(), lang)
            control=move || view! { <div class="pager"><Paging agent lang /><span class="note">{place}</span></div> }
        >
            <div class="glance" part="scene">{page}</div>
            <p class="source" part="credit">{move || words::sources(&agent.runs.read(), lang)}</p>
        </FigureLayout>
    }
}
