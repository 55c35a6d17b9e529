//! The sources, each of which can be taken back.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{button, live, section, switch, tr};

use super::Provenance;
use super::story::Action;

pub fn view(widget: Provenance, lang: Language) -> AnyView {
    let sources = Memo::new(move |_| {
        let story = widget.story.read();
        let degree = |source: &str| {
            story.facts.iter().map(|fact| fact.polynomial.degree(source)).max().unwrap_or(0)
        };
        Vec::from_iter(
            story
                .sources()
                .into_iter()
                .map(|source| (story.name(&source).map(String::from), degree(&source), source)),
        )
    });
    let rows = live(move || {
        sources
            .get()
            .into_iter()
            .map(|(name, degree, source)| row(widget, source, name, degree, lang))
            .collect_view()
    });
    let can_undo = Signal::derive(move || !widget.story.read().actions.is_empty());
    let undo = button(lang.pick("Undo", "되돌리기"), "quiet", can_undo, move || {
        drop(widget.story.write().actions.pop())
    });
    section(
        lang.pick("Switch a source off to retract it", "출처를 끄면 철회됩니다"),
        vec![rows, view! { <div>{undo}</div> }.into_any()],
    )
}

fn row(
    widget: Provenance,
    source: String,
    name: Option<String>,
    degree: u32,
    lang: Language,
) -> AnyView {
    let label = name.map_or(source.clone(), |name| format!("{source} · {name}"));
    let [whole, one] = [Action::Retract, Action::RetractOne]
        .map(|action| StoredValue::new(action(source.clone())));
    let count = move |action: StoredValue<Action>| {
        let action = action.try_get_value();
        widget.story.read().actions.iter().filter(|done| Some(*done) == action.as_ref()).count()
    };
    let set = move |stands: bool| {
        let actions = &mut widget.story.write().actions;
        if stands {
            actions.retain(|done| *done != whole.get_value())
        } else {
            actions.push(whole.get_value())
        }
    };
    let can_lower = Signal::derive(move || count(whole) == 0 && count(one) + 1 < degree as usize);
    let lower = (degree > 1).then(|| {
        button(&tr!(lang, "− one use", "− 한 번"), "", can_lower, move || {
            widget.story.write().actions.push(one.get_value())
        })
    });
    view! { <div class="row source">{switch(&label, Signal::derive(move || count(whole) == 0), set)}{lower}</div> }.into_any()
}
