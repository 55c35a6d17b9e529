//! The grounds of the verdict: a cycle with a sentence for each edge, or else a serial order.

mod graph;

use leptos::prelude::*;
use palimpsest_schedule::{Anomaly, Edge, Link, Name, Verdict};
use palimpsest_text::Language;
use palimpsest_ui::{chip, live, note, section, segmented, tr};

use crate::state::Stepper;
use crate::words;

const MOST_DRAWN: usize = 8;
const MOST_LISTED: usize = 6;

/// The anomaly that the story is about if it did occur, or else the gravest.
pub fn leading_anomaly(stepper: Stepper, verdict: &Verdict) -> Option<usize> {
    let meant = stepper.story().and_then(|story| story.anomaly());
    let at = verdict.anomalies.iter().position(|found| Some(found.code) == meant);
    at.or((!verdict.anomalies.is_empty()).then_some(0))
}

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let verdict = stepper.whole_run.read().verdict();
    let Some(leading) = leading_anomaly(stepper, &verdict) else { return sound(&verdict, lang) };
    let count = verdict.anomalies.len();
    let shown =
        Signal::derive(move || stepper.finding.get().filter(|&at| at < count).unwrap_or(leading));
    let names = verdict.anomalies.iter().map(|found| found.code.label().to_owned()).enumerate();
    let chooser = (names.len() > 1).then(|| {
        segmented(lang.pick("Anomalies found", "찾은 이상 현상"), names, shown, move |at| {
            stepper.finding.set(Some(at))
        })
    });
    let grounds = move || {
        verdict.anomalies.get(shown.try_get()?).map(|anomaly| faulty(&verdict, anomaly, lang))
    };
    view! { <div class="stack tight verdict">{chooser}{live(grounds)}</div> }.into_any()
}

fn faulty(verdict: &Verdict, anomaly: &Anomaly, lang: Language) -> AnyView {
    let picture = Picture::new(verdict, &anomaly.edges);
    let is_cycle =
        picture.marked.iter().filter(|edge| matches!(edge.link, Link::Depends(_))).count() > 1;
    let adya =
        anomaly.adya.map(|adya| tr!(lang, "{adya} in Adya’s terms", "Adya의 분류로는 {adya}"));
    let name = view! { <p class="row">{chip("is-fault", &words::anomaly(anomaly.code, lang))}<span class="note">{adya}</span></p> };
    let mut body = vec![name.into_any()];
    body.extend(picture.view("is-fault", lang));
    body.extend(is_cycle.then(|| {
        note(lang.pick(
            "The arrows go round in a circle, so no one-at-a-time order fits.",
            "화살표가 한 바퀴를 돌므로, 하나씩 실행하는 어떤 순서도 맞지 않습니다.",
        ))
    }));
    section(lang.pick("What the history shows", "실행 기록이 말해 주는 것"), body)
}

fn sound(verdict: &Verdict, lang: Language) -> AnyView {
    let mut order: Vec<_> =
        verdict.serial_order.iter().flatten().map(|name| name.session).collect();
    order.dedup();
    if order.is_empty() {
        return note(lang.pick(
            "No transaction that read or wrote was committed.",
            "읽거나 쓴 트랜잭션 가운데 커밋된 것이 없습니다.",
        ));
    }
    let badges = order
        .into_iter()
        .enumerate()
        .map(|(at, session)| view! { {(at > 0).then_some(" → ")}{words::badge(session)} });
    let mut body = vec![view! { <p class="serial">{badges.collect_view()}</p> }.into_any()];
    let mut grounds: Vec<Edge> = Vec::new();
    for edge in verdict.edges.iter().filter(|edge| edge.from.session != edge.to.session) {
        if grounds.len() < MOST_LISTED
            && grounds.iter().all(|known| (known.from, known.to) != (edge.from, edge.to))
        {
            grounds.push(edge.clone());
        }
    }
    body.extend(Picture::new(verdict, &grounds).view("is-current", lang));
    let section = section(
        lang.pick(
            "The same as running them in this order",
            "이 순서로 하나씩 실행한 것과 같습니다",
        ),
        body,
    );
    view! { <div class="verdict">{section}</div> }.into_any()
}

/// The part of the dependency graph that is worth drawing.
struct Picture {
    nodes: Vec<Name>,
    /// Numbered, and each given a sentence.
    marked: Vec<Edge>,
    others: Vec<[Name; 2]>,
}

impl Picture {
    fn new(verdict: &Verdict, marked: &[Edge]) -> Self {
        let mut nodes: Vec<Name> = Vec::new();
        let mut add = |edge: &Edge, most: usize| {
            for name in [edge.from, edge.to] {
                if nodes.len() < most && !nodes.contains(&name) {
                    nodes.push(name);
                }
            }
        };
        marked.iter().filter(|edge| graph::is_drawn(edge)).for_each(|edge| add(edge, usize::MAX));
        if marked.iter().any(graph::is_drawn) {
            verdict
                .edges
                .iter()
                .filter(|edge| edge.from.session != edge.to.session)
                .for_each(|edge| add(edge, MOST_DRAWN));
        }
        let mut others = Vec::new();
        for ends in verdict.edges.iter().map(|edge| [edge.from, edge.to]) {
            let is_marked = marked.iter().any(|edge| [edge.from, edge.to] == ends);
            if ends.iter().all(|end| nodes.contains(end)) && !is_marked && !others.contains(&ends) {
                others.push(ends);
            }
        }
        // A session's number alone is enough where only one of its transactions is drawn.
        let short =
            |name: Name| match nodes.iter().filter(|node| node.session == name.session).count() {
                0 | 1 => Name { number: 1, ..name },
                _ => name,
            };
        Self {
            marked: marked
                .iter()
                .map(|edge| Edge { from: short(edge.from), to: short(edge.to), ..edge.clone() })
                .collect(),
            others: others.into_iter().map(|ends| ends.map(short)).collect(),
            nodes: nodes.iter().copied().map(short).collect(),
        }
    }

    fn view(&self, tone: &str, lang: Language) -> Vec<AnyView> {
        let sentences = self.marked.iter().map(|edge| view! { <li class:plain={!graph::is_drawn(edge)}>{words::edge(edge, lang)}</li> });
        let list = view! { <ol class=format!("grounds {tone}")>{sentences.collect_view()}</ol> };
        let later = self.nodes.iter().find(|name| name.number > 1).map(|name| {
            let Name { session, number } = name;
            note(&tr!(
                lang,
                "{name} is transaction {number} of session {session}.",
                "{name}: {session} 세션의 {number}번째 트랜잭션"
            ))
        });
        let figure = (!self.nodes.is_empty()).then(|| graph::view(self, tone, lang));
        figure.into_iter().chain([list.into_any()]).chain(later).collect()
    }
}
