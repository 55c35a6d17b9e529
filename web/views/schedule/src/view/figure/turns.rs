//! The events around the latest, a line each, set towards the side of their session.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_schedule::{Finding, Happening, Notation, Outcome};
use palimpsest_text::Language;
use palimpsest_ui::{Chip, size_of};
use palimpsest_words::t;

use crate::playing::Playing;
use crate::scene::Scene;
use crate::view::badge::Badge;
use crate::view::timeline::wording;
use crate::{glance, words};

/// These follow figure.css: a line with its gap, that gap, what the latest event's statement adds, and the
/// count of those left out.
const LINE: f64 = 24.0;
const GAP: f64 = 2.0;
const STATEMENT: f64 = 28.0;
const COUNTS: f64 = 16.0;

#[component]
pub fn Turns(playing: Playing, lang: Language) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let size = size_of(node);
    let is_sealed = move || playing.scene.read().playback.is_sealed();
    let turns = move || {
        let scene = playing.scene.read();
        let (listed, position) = (listed(&scene), scene.position());
        let is_spelt = !scene.is_at_end() && scene.run.script().notation() != Notation::Textbook;
        let room = size.get()[1] - if is_spelt { STATEMENT } else { 0.0 };
        let shown = match scene.playback.is_sealed() || listed.len() as f64 * LINE <= room + GAP {
            true => 0..listed.len(),
            false => {
                glance::window(position, listed.len(), ((room + GAP - COUNTS) / LINE) as usize)
            }
        };
        let (earlier, later) = (shown.start, listed.len() - shown.end);
        let counts = (earlier + later > 0).then(|| {
            view! {
                <p class="counts">
                    <span>{(earlier > 0).then(|| t!(lang, timeline.earlier, earlier))}</span>
                    <span>{(later > 0).then(|| t!(lang, timeline.later, later))}</span>
                </p>
            }
        });
        let turns = listed[shown].iter().map(|&at| turn(&scene, at, is_spelt)).collect_view();
        view! { <ol>{turns}</ol>{counts} }
    };
    view! {
        <div class="recent" class:whole=is_sealed tabindex=move || is_sealed().then_some("0") node_ref=node>{turns}</div>
    }
}

/// The waits and retries to come would give a prediction away. Before that, and at the end, it is
/// the whole that counts, and each `begin` makes room for it.
fn listed(scene: &Scene) -> Vec<usize> {
    let (events, playback) = (scene.whole_run.events(), &scene.playback);
    let is_overview = playback.is_sealed() || scene.is_at_end();
    let is_listed = |&at: &usize| match &events[at] {
        event if is_overview && event.happening == Happening::Ends(Outcome::Begun) => false,
        event => !playback.predicts || at < scene.position() || event.is_first_sending(),
    };
    (0..events.len()).filter(is_listed).collect()
}

fn turn(scene: &Scene, at: usize, is_spelt: bool) -> impl IntoView + use<> {
    let (event, script, lang) = (&scene.whole_run.events()[at], scene.run.script(), scene.lang);
    let (step, is_past) = (&script.steps()[event.step], at < scene.position());
    let is_latest = at + 1 == scene.position();
    let (remark, statement) = wording(event, step, lang);
    let is_news = match &event.happening {
        Happening::Ends(Outcome::Begun | Outcome::LevelSet | Outcome::Replaying) => false,
        Happening::Ends(Outcome::Count(1) | Outcome::Found(Finding::Asked)) => is_latest,
        _ => is_past,
    };
    let (tone, text) = words::happening(&event.happening, lang);
    let (colour, ahead) = (words::colour(step.session), if is_past { "" } else { "ahead" });
    let lane = script.sessions().partition_point(|&other| other < step.session);
    // A step's own remark says enough, until it is the latest.
    let is_open = is_latest && is_spelt;
    let statement = statement.filter(|_| is_open || remark.is_empty() || event.repeat.is_some());
    view! {
        <li class=format!("{colour} {ahead}") class:open=is_open aria-current=is_latest.then_some("step") style:--lane=lane.to_string()>
            <div class="turn">
                <Badge session=step.session />
                {(!remark.is_empty()).then(|| view! { <span class="remark">{remark.to_owned()}</span> })}
                {statement.map(|it| view! { <code>{it.clone()}</code> })}
                {is_news.then(|| view! { <Chip tone text /> })}
            </div>
        </li>
    }
}
