use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Note, Section};
use palimpsest_words::t;

use crate::lattice::{Fit, Lattice, Node};
use crate::names;
use crate::state::Operators;

#[component]
pub fn Levels(operators: Operators, lang: Language) -> impl IntoView {
    let lattice = move || {
        let Lattice { needed, total, nodes } = Lattice::of(&operators.current.read());
        let nodes = nodes.into_iter().map(|node| view! { <LevelCard node total lang /> });
        view! {
            <ul class="lattice">{nodes.collect_view()}</ul>
            <Note text=t!(lang, lattice.about, level = names::level(needed, lang), total) />
        }
    };
    view! { <Section title=t!(lang, lattice.title)>{lattice}</Section> }
}

#[component]
fn LevelCard(node: Node, total: usize, lang: Language) -> impl IntoView {
    let (class, fit) = match node.fit {
        Fit::Refused => ("is-neutral refused", t!(lang, lattice.refused)),
        Fit::JustEnough => ("is-current join", t!(lang, lattice.just_enough)),
        Fit::Runs => ("is-current", t!(lang, lattice.runs)),
    };
    view! {
        <li class=class>
            <span>{names::level(node.level, lang)}</span>
            <strong>{fit}</strong>
            <small>{t!(lang, lattice.covers, covered = node.covered, total)}</small>
        </li>
    }
}
