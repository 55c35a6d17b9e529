//! A ledger's writes, shown in the grid.

use gloo_events::EventListener;
use leptos::html::{Div, custom};
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Fold, Note};
use palimpsest_words::t;

use crate::history::grid_scenario;
use crate::scenario::Origin;
use crate::state::Agent;

const GRID_EVENTS: [&str; 4] =
    ["palimpsest-ready", "palimpsest-error", "palimpsest-change", "palimpsest-work"];

#[component]
pub fn LedgerHistory(agent: Agent, lang: Language) -> impl IntoView {
    let is_own = agent.current.part(|it| it.origin == Origin::Own);
    let scenario = Memo::new(move |_| match agent.model.is_busy.get() {
        true => None,
        false => grid_scenario(&agent.runs.read(), is_own.get()),
    });
    let has_any = Memo::new(move |_| scenario.read().is_some());
    let fold = move || {
        view! {
            <div part="details">
                <Fold summary=t!(lang, history.fold) is_open=agent.is_history_open><Grid scenario lang /></Fold>
            </div>
        }
    };
    move || has_any.get().then(fold)
}

#[component]
fn Grid(scenario: Memo<Option<String>>, lang: Language) -> impl IntoView {
    let grid = custom("palimpsest-grid")
        .attr("lang", lang.tag())
        .attr("hide", "share")
        .prop("scenario", move || scenario.try_get().flatten());
    // The page would take the grid's events for this widget's own. The effect holds the listeners.
    let node = NodeRef::<Div>::new();
    Effect::new(move |_| {
        let wrapper = node.get()?;
        Some(GRID_EVENTS.map(|name| EventListener::new(&wrapper, name, |it| it.stop_propagation())))
    });
    view! { <div class="stack tight" node_ref=node><Note text=t!(lang, history.about) />{grid}</div> }
}
