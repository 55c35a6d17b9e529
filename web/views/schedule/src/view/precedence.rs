//! Textbook notation as an exam judges it: the precedence graph, and what an abort would undo.

use leptos::prelude::*;
use palimpsest_schedule::{AsWritten, Edge, Script};
use palimpsest_text::Language;
use palimpsest_ui::Chip;

use super::graph::{Arrow, Graph};
use crate::words::{self, written};

#[component]
pub fn Precedence(script: Script, judged: AsWritten, lang: Language) -> impl IntoView {
    let pairs = by_pair(&judged.edges);
    let tone = |edge: &Edge| match judged.cycle.iter().any(|it| ends_alike(it, edge)) {
        true => "is-fault",
        false => "is-neutral",
    };
    let arrow = |edges: &Vec<&Edge>| {
        let mut items: Vec<String> = Vec::new();
        for item in edges.iter().map(|edge| words::item(&edge.item, lang)) {
            items.extend((!items.contains(&item)).then_some(item));
        }
        Arrow { ends: [edges[0].from, edges[0].to], tone: tone(edges[0]), label: items.join(", ") }
    };
    let conflicts = |edges: &Vec<&Edge>| {
        let why = Vec::from_iter(edges.iter().map(|edge| written::conflict(&script, edge, lang)));
        reason((tone(edges[0]), format!("{} → {}", edges[0].from, edges[0].to), why.join("; ")))
    };
    let nodes = judged.transactions.clone();
    view! {
        <div class="precedence">
            {(!nodes.is_empty()).then(|| view! { <Graph nodes arrows=pairs.iter().map(arrow).collect() lang /> })}
            <ul class="reasons conflicts">{pairs.iter().map(conflicts).collect_view()}</ul>
            <ul class="reasons properties">{written::properties(&script, &judged, lang).map(reason).collect_view()}</ul>
        </div>
    }
}

fn reason((tone, text, why): (&'static str, String, String)) -> impl IntoView {
    view! { <li><Chip tone text />" "{why}</li> }
}

fn ends_alike(one: &Edge, other: &Edge) -> bool {
    (one.from, one.to) == (other.from, other.to)
}

fn by_pair(edges: &[Edge]) -> Vec<Vec<&Edge>> {
    let mut pairs: Vec<Vec<&Edge>> = Vec::new();
    for edge in edges {
        match pairs.iter_mut().find(|pair| ends_alike(pair[0], edge)) {
            Some(pair) => pair.push(edge),
            None => pairs.push(vec![edge]),
        }
    }
    pairs
}
