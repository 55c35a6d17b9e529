//! A schedule between two paragraphs: who did what so far, what the store holds, and the verdict.

mod holdings;
mod turns;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::FigureLayout;
use palimpsest_words::t;
use turns::Turns;

use super::predict::{self, AboutTheEnd};
use super::steady::Steady;
use super::transport::{Stepping, can_go_back};
use super::{keys, timeline};
use crate::playing::Playing;
use crate::scene::Scene;
use crate::{narration, words};

#[component]
pub fn ScheduleFigure(playing: Playing, lang: Language) -> impl IntoView {
    let heads = move || {
        let playback = playing.rewound.read();
        timeline::heads(playing, &playback, &playback.whole_run(lang), lang)
    };
    let sessions = move || playing.scene.read().run.script().sessions().len();
    let question = move || {
        let scene = playing.scene.read();
        let is_asked = scene.playback.predicts && !scene.playback.is_sealed();
        is_asked.then(|| predict::panel(playing, &scene))
    };
    view! {
        <FigureLayout
            sentence=move || view! { <Steady playing draw=sentence /> }
            control=move || view! { <Control playing lang /> }
        >
            <div class="glance" class:many=move || { sessions() > 3 } style:--lanes=move || sessions().to_string() data-figure="">
                <p class="label">{move || playing.scene.read().caption()}</p>
                <div class="course" part="timeline">{heads}<Turns playing lang /></div>
                <div class="beside">
                    <div class="holdings" part="tables"><Steady playing draw=holdings::holdings /></div>
                    {move || aside(&playing.scene.read())}
                    {question}
                </div>
            </div>
        </FigureLayout>
    }
}

/// The story before the first step. The ending's detail goes with the verdict.
fn sentence(_: Playing, scene: &Scene) -> AnyView {
    let (sentence, detail) = narration::tell(scene);
    let story = if scene.position() == 0 { scene.story() } else { String::new() };
    let [story, sentence, detail] = match story.is_empty() {
        true if scene.is_at_end() => [story, sentence, String::new()],
        true => [story, sentence, detail],
        false => [story, String::new(), String::new()],
    };
    view! { <span class="premise">{story}</span>{sentence}" "<span class="why" part="explanation">{detail}</span> }
        .into_any()
}

/// The verdict or, until then and where there is room, the story.
fn aside(scene: &Scene) -> Option<AnyView> {
    if !scene.is_at_end() {
        let is_due = scene.position() > 0 && !scene.playback.predicts;
        return is_due.then(|| view! { <p class="reminder note">{scene.story()}</p> }.into_any());
    }
    let (tone, summary) = words::summary(&scene.run, scene.lang);
    let detail = scene.ending().1;
    // The detail may name the anomaly already.
    let codes = summary.strip_prefix("✗ ").filter(|codes| detail.contains(codes));
    let summary = if codes.is_some() { "✗".into() } else { summary };
    let verdict = view! {
        <p class=format!("ruling {tone}") part="verdict"><b class="toned">{summary}</b>" "{detail}</p>
    };
    Some(verdict.into_any())
}

#[component]
fn Control(playing: Playing, lang: Language) -> impl IntoView {
    let can_go_back = can_go_back(playing);
    view! {
        <div class="steering" on:keydown=move |event| keys::while_reading(playing, &event)>
            <Show when=move || !playing.scene.read().playback.is_sealed() fallback=move || view! { <AboutTheEnd playing lang /> }>
                <button
                    type="button"
                    class="quiet rewind"
                    aria-label=t!(lang, transport.start_over)
                    title=t!(lang, transport.start_over)
                    aria-disabled=move || (can_go_back.try_get() != Some(true)).to_string()
                    on:click=move |_| playing.go_to(0)
                ></button>
                <Stepping playing lang />
            </Show>
        </div>
    }
}
