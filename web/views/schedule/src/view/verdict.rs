//! The grounds of the verdict: a cycle with a sentence for each edge, or else a serial order.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Anomaly, Edge, Name, Verdict};
use palimpsest_text::Language;
use palimpsest_ui::{Chip, Fold, Note, Section, Segmented};
use palimpsest_words::t;

use super::badge::Badge;
use super::graph::{Arrow, Graph};
use super::precedence::Precedence;
use crate::grounds::{self, Grounds};
use crate::playing::Playing;
use crate::scene::Scene;
use crate::words;

/// There are none before the end.
pub fn grounds(playing: Playing, scene: &Scene) -> Option<AnyView> {
    let lang = scene.lang;
    let verdict = scene.is_at_end().then(|| scene.run.verdict())?;
    let script = scene.run.script().clone();
    let Some(judged) = script.as_written() else {
        return Some(of_the_run(playing, scene, verdict));
    };
    let serializability = words::written::serializability(&judged, lang);
    let precedence =
        move || view! { <Precedence script=script.clone() judged=judged.clone() lang /> };
    // With no isolation the run is the schedule as written, and one graph is enough.
    if scene.run.isolation() == Isolation::None {
        let found = |it: &Anomaly| view! { <Chip tone="is-fault" text=words::found(it, lang).0 /> };
        let found = verdict.anomalies.iter().map(found).collect_view();
        let unsaid = (scene.ending().0 != serializability).then_some(serializability);
        return Some(
            view! {
                <div class="verdict exam">
                    <Section title=t!(lang, written.title)>
                        <p class="row">{found}<span class="note">{unsaid}</span></p>
                        {precedence()}
                    </Section>
                </div>
            }
            .into_any(),
        );
    }
    Some(
        view! {
            {of_the_run(playing, scene, verdict)}
            <div part="details" data-no-figure="">
                <Fold summary=t!(lang, written.fold) is_open=playing.is_written_open>
                    <Note text=serializability.clone() />{precedence()}
                </Fold>
            </div>
        }
        .into_any(),
    )
}

fn of_the_run(playing: Playing, scene: &Scene, verdict: Verdict) -> AnyView {
    let lang = scene.lang;
    let Some(leading) = scene.playback.leading_anomaly(&verdict) else {
        return view! { <Sound verdict lang /> }.into_any();
    };
    let labels = Vec::from_iter(verdict.anomalies.iter().map(|it| it.code.label()).enumerate());
    let shown = scene.playback.finding.filter(|&at| at < labels.len()).unwrap_or(leading);
    let choose = move |at: usize| playing.adjust(|it, _| it.finding = Some(at));
    let chooser = (labels.len() > 1).then(|| {
        view! {
            <div data-no-figure="">
                <Segmented label=t!(lang, verdict.found) options=labels chosen=Signal::stored(shown) on_choose=choose />
            </div>
        }
    });
    let anomaly = verdict.anomalies[shown].clone();
    view! { <div class="stack tight verdict">{chooser}<Faulty verdict anomaly lang /></div> }
        .into_any()
}

#[component]
fn Faulty(verdict: Verdict, anomaly: Anomaly, lang: Language) -> impl IntoView {
    let grounds = Grounds::new(&verdict, &anomaly.edges);
    let adya = anomaly.adya.map(|adya| t!(lang, verdict.adya, adya));
    let cycle = grounds.is_cycle().then(|| view! { <Note text=t!(lang, verdict.cycle) /> });
    view! {
        <Section title=t!(lang, verdict.title)>
            <p class="row"><Chip tone="is-fault" text=words::found(&anomaly, lang).0 /><span class="note">{adya}</span></p>
            <Edges grounds tone="is-fault" lang />
            {cycle}
        </Section>
    }
}

#[component]
fn Sound(verdict: Verdict, lang: Language) -> impl IntoView {
    let order = grounds::serial_order(&verdict);
    if order.is_empty() {
        return view! { <Note text=t!(lang, verdict.nothing_committed) /> }.into_any();
    }
    let badge = |(at, session)| view! { {(at > 0).then_some(" → ")}<Badge session /> };
    let badges = order.into_iter().enumerate().map(badge).collect_view();
    view! {
        <div class="verdict">
            <Section title=t!(lang, verdict.serial)>
                <p class="serial">{badges}</p>
                <Edges grounds=Grounds::of_serial_order(&verdict) tone="is-current" lang />
            </Section>
        </div>
    }
    .into_any()
}

#[component]
fn Edges(grounds: Grounds, tone: &'static str, lang: Language) -> impl IntoView {
    let sentence = |edge: &Edge| {
        view! { <li class:plain={!grounds::is_drawn(edge)}>{words::edge(edge, lang)}</li> }
    };
    let sentences = grounds.marked.iter().map(sentence).collect_view();
    let later = grounds.nodes.iter().find(|name| name.number > 1).map(|&name| {
        let Name { session, number } = name;
        view! { <Note text=t!(lang, verdict.later_transaction, name, number, session) /> }
    });
    let faint = |&ends| Arrow { ends, tone: "is-neutral faint", label: String::new() };
    let marked = grounds.arrows().map(|(ends, label)| Arrow { ends, tone, label });
    let arrows = grounds.others.iter().map(faint).chain(marked).collect();
    view! {
        <div class="dependencies">
            {(!grounds.nodes.is_empty()).then(|| view! { <Graph nodes=grounds.nodes arrows lang /> })}
            <ol class=format!("grounds {tone}")>{sentences}</ol>
        </div>
        {later}
    }
}
