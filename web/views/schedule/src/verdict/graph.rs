//! The dependency graph: transactions on a ring, and an arrow from each to those that must follow it.

use std::f64::consts::TAU;

use leptos::prelude::*;
use palimpsest_schedule::{Edge, Name};
use palimpsest_text::Language;

use super::Picture;
use crate::words;

const WIDTH: f64 = 320.0;
const RADIUS: f64 = 19.0;
/// How far an arrow bows to its left, so that two opposite ones stay apart.
const BOW: f64 = 0.26;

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
        ((other.0 - self.0).powi(2) + (other.1 - self.1).powi(2)).sqrt()
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.0.round() as i32, self.1.round() as i32)
    }
}

pub fn is_drawn(edge: &Edge) -> bool {
    !edge.link.letters().is_empty()
}

pub fn view(picture: &Picture, tone: &str, lang: Language) -> AnyView {
    let height = if picture.nodes.len() > 2 { 230.0 } else { 104.0 };
    let place = |name: Name| {
        let at = picture.nodes.iter().position(|node| *node == name).unwrap_or_default();
        let angle = TAU * at as f64 / picture.nodes.len() as f64;
        Point(
            WIDTH / 2.0 - 115.0 * js_sys::Math::cos(angle),
            height / 2.0 - 88.0 * js_sys::Math::sin(angle),
        )
    };
    let others = picture.others.iter().map(|ends| arrow(ends.map(place), "is-neutral faint", None));
    let marked =
        picture.marked.iter().filter(|edge| is_drawn(edge)).zip(1..).map(|(edge, number)| {
            arrow(
                [edge.from, edge.to].map(place),
                tone,
                Some(format!("{number} · {}", edge.link.letters())),
            )
        });
    let node = |&name: &Name| {
        view! {
            <g class=format!("node {}", words::colour(name.session)) transform=format!("translate({})", place(name))>
                <circle r="19" />
                <text y="4.5">{name.to_string()}</text>
            </g>
        }
        .into_any()
    };
    let label = lang.pick(
        "The dependency graph. Its arrows are listed below.",
        "의존 그래프. 화살표의 뜻은 아래에 적혀 있습니다.",
    );
    view! {
        <svg class="graph" role="img" aria-label=label viewBox=format!("0 0 {}", Point(WIDTH, height))>
            {others.chain(marked).chain(picture.nodes.iter().map(node)).collect_view()}
        </svg>
    }
    .into_any()
}

fn arrow([from, to]: [Point; 2], tone: &str, label: Option<String>) -> AnyView {
    let length = from.distance(to);
    let control = from.towards(to, length / 2.0, length * BOW);
    let (start, tip) =
        (from.towards(control, RADIUS + 2.0, 0.0), to.towards(control, RADIUS + 3.0, 0.0));
    let [left, base, right] = [-4.5, 0.0, 4.5].map(|aside| tip.towards(control, 9.0, aside));
    let middle = from.towards(to, length / 2.0, length * BOW * 0.58);
    let label = label.map(|label| {
        view! { <g transform=format!("translate({middle})")><rect x="-25" y="-10" width="50" height="20" rx="10" /><text y="4">{label}</text></g> }
    });
    view! {
        <g class=format!("arrow {tone}")>
            <path class="shaft" d=format!("M{start}Q{control} {base}") />
            <path d=format!("M{tip}L{left} {right}Z") />
            {label}
        </g>
    }
    .into_any()
}
