//! The dependency graph: transactions on a ring, and an arrow from each to those that must follow it.

use std::f64::consts::TAU;

use leptos::prelude::*;
use palimpsest_schedule::Name;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::text_width;
use crate::words;

const WIDTH: f64 = 320.0;
const RADIUS: f64 = 19.0;
/// How far an arrow bows to its left, so that two opposite ones stay apart.
const BOW: f64 = 0.26;

const LONGEST_LABEL: usize = 12;

pub struct Arrow {
    pub ends: [Name; 2],
    pub tone: &'static str,
    /// It may be empty.
    pub label: String,
}

#[derive(Clone, Copy)]
struct Point(f64, f64);

impl Point {
    /// `along` pixels towards `other`, and then `aside` to the left.
    fn towards(self, other: Self, along: f64, aside: f64) -> Self {
        let length = self.distance(other);
        let (x, y) = ((other.0 - self.0) / length, (other.1 - self.1) / length);
        Self(self.0 + x * along + y * aside, self.1 + y * along - x * aside)
    }

    fn distance(self, other: Self) -> f64 {
        (other.0 - self.0).hypot(other.1 - self.1)
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.0.round(), self.1.round())
    }
}

#[component]
pub fn Graph(nodes: Vec<Name>, arrows: Vec<Arrow>, lang: Language) -> impl IntoView {
    let height = if nodes.len() > 2 { 230.0 } else { 104.0 };
    let place = |name: Name| {
        let at = nodes.iter().position(|node| *node == name).unwrap_or_default();
        let angle = TAU * at as f64 / nodes.len() as f64;
        Point(WIDTH / 2.0 - 115.0 * angle.cos(), height / 2.0 - 88.0 * angle.sin())
    };
    let arrows = arrows.into_iter().map(|it| arrow(it.ends.map(place), it.tone, it.label));
    let node = |&name: &Name| {
        view! {
            <g class=format!("node {}", words::colour(name.session)) transform=format!("translate({})", place(name))>
                <circle r="19" />
                <text y="4.5">{name.to_string()}</text>
            </g>
        }
    };
    view! {
        <svg class="graph" role="img" aria-label=t!(lang, verdict.graph) viewBox=format!("0 0 {}", Point(WIDTH, height))>
            {arrows.collect_view()}
            {nodes.iter().map(node).collect_view()}
        </svg>
    }
}

fn arrow([from, to]: [Point; 2], tone: &'static str, label: String) -> impl IntoView {
    let length = from.distance(to);
    let control = from.towards(to, length / 2.0, length * BOW);
    let (start, tip) =
        (from.towards(control, RADIUS + 2.0, 0.0), to.towards(control, RADIUS + 3.0, 0.0));
    let [left, base, right] = [-4.5, 0.0, 4.5].map(|aside| tip.towards(control, 9.0, aside));
    let middle = from.towards(to, length / 2.0, length * BOW * 0.58);
    let label = (1..=LONGEST_LABEL).contains(&label.chars().count()).then(|| {
        let half = (text_width(&label) / 2 + 5) as i32;
        view! { <g transform=format!("translate({middle})")><rect x=-half y="-10" width=2 * half height="20" rx="10" /><text y="4">{label}</text></g> }
    });
    view! {
        <g class=format!("arrow {tone}")>
            <path class="shaft" d=format!("M{start}Q{control} {base}") />
            <path d=format!("M{tip}L{left} {right}Z") />
            {label}
        </g>
    }
}
