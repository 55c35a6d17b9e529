//! A ledger's writes, shown in the grid.

use leptos::html::{Div, custom};
use leptos::prelude::*;
use palimpsest_policies::{Entry, Run};
use palimpsest_text::Language;
use palimpsest_ui::{Json, Raw, ToJson, fold, note};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::state::Scribe;

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let facts = Memo::new(move |_| {
        scribe
            .sides()
            .find_map(|side| scenario(&scribe.runs[side].read()))
            .filter(|_| !scribe.model.is_busy.get())
            .map(|facts| {
                Json::new()
                    .flag("private", scribe.is_private.get())
                    .with("facts", &Raw(facts))
                    .to_json()
            })
    });
    let (is_open, has_facts) = (RwSignal::new(false), Memo::new(move |_| facts.read().is_some()));
    let body = move || {
        let grid = custom("palimpsest-grid")
            .attr("lang", lang.tag())
            .attr("hide", "share")
            .prop("scenario", move || facts.try_get().flatten());
        // The page would take the grid's events for this widget's own.
        let node = NodeRef::<Div>::new();
        node.on_load(|wrapper| {
            let stop = Closure::<dyn Fn(Event)>::new(|event: Event| event.stop_propagation());
            for name in
                ["palimpsest-ready", "palimpsest-error", "palimpsest-change", "palimpsest-work"]
            {
                _ = wrapper.add_event_listener_with_callback(name, stop.as_ref().unchecked_ref());
            }
            stop.forget();
        });
        let about = lang.pick(
            "Every line went through the memory engine, evicted ones too. This is for you: the policy never reads it.",
            "모든 줄은 기억 엔진을 거쳤고, 밀려난 줄도 남아 있습니다. 읽는 사람을 위한 기록이며 정책은 이것을 보지 않습니다.",
        );
        view! { <div class="stack tight" node_ref=node>{note(about)}{grid}</div> }.into_any()
    };
    palimpsest_ui::live(move || {
        has_facts.get().then(|| view! { <div data-part="details">{fold(lang.pick("The ledger’s history, in the grid", "장부의 이력을 격자에서 보기"), is_open, body)}</div> })
    })
}

/// The key that was written most comes first, since the grid opens on that.
fn scenario(run: &Run) -> Option<String> {
    let entries = Vec::from_iter(run.steps.iter().flat_map(|step| &step.entries));
    let values = |key: &str| {
        entries.iter().filter(|entry| entry.predicate == key && !entry.object.is_empty()).count()
    };
    let busiest = &entries.iter().max_by_key(|entry| values(&entry.predicate))?.predicate;
    let (first, rest): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().partition(|entry| entry.predicate == *busiest);
    let rows = first.into_iter().chain(rest).map(row);
    Some(Vec::from_iter(rows).to_json())
}

fn row(entry: &Entry) -> Json {
    Json::new()
        .with("subject", &entry.subject)
        .with("predicate", &entry.predicate)
        .with("object", &entry.object)
        .with("valid_from", &entry.valid_from)
        // As in the ledger, a line replaces what was held, whatever its date.
        .with("valid_to", &"infinity")
        .with("recorded_at", &entry.recorded_at)
        .with("source", &entry.source)
}
