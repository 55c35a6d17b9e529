//! The home page: a story to play, three doors, and the gallery.

use leptos::ev::DragEvent;
use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;
use wasm_bindgen::JsCast;

use super::cards::{Card, Cards, SectionCards};
use super::glossary::Terms;
use crate::address::Address;
use crate::focus::focus_soon;
use crate::glossary;
use crate::route::Route;
use crate::saved::WidgetElement;
use crate::story::{STORY, Scene};

/// `scene` outlives the page, so that Back and a change of language return to it.
#[component]
pub fn HomePage(address: Address, scene: RwSignal<usize>, lang: Language) -> impl IntoView {
    let clocks = ["valid-time", "system-time"].into_iter().filter_map(glossary::named).collect();
    view! {
        <div class="hero">
            <h1 tabindex="-1">{t!(lang, home.question)}</h1>
            <Telling scene lang />
            <StoryFigure address scene lang />
            <p class="pitch">{t!(lang, home.about)}</p>
            <Terms terms=clocks lang />
        </div>
        <section class="part">
            <h2>{t!(lang, doors.heading)}</h2>
            <Cards class="doors" cards=Card::doors(lang) />
        </section>
        <section class="part">
            <h2>{Route::Widgets.title(lang)}</h2>
            <p>{t!(lang, about.widgets)}</p>
            <SectionCards section=Route::Widgets lang />
        </section>
    }
}

#[component]
fn Telling(scene: RwSignal<usize>, lang: Language) -> impl IntoView {
    let count = STORY.scenes.len();
    let words = move |scene: &'static Scene| {
        view! { {scene.text.get(lang).as_str()}" "<strong>{scene.question.get(lang).as_str()}</strong> }
    };
    // Unseen, they hold the room of the longest, so that the button stays under the finger.
    let every = STORY.scenes.iter().map(|scene| view! { <p class="room">{words(scene)}</p> });
    let action = move || STORY.scenes[scene.get()].action.as_ref();
    let go_back = move |_| {
        scene.update(|at| *at = at.saturating_sub(1));
        if scene.get_untracked() == 0 {
            focus_soon(".telling .act".into());
        }
    };
    view! {
        <div class="telling">
            <div class="words">
                <p class="now" aria-live="polite">{move || words(&STORY.scenes[scene.get()])}</p>
                {every.collect_view()}
            </div>
            <div class="row">
                <button type="button" class="act" class:primary=move || action().is_some() on:click=move |_| scene.update(|at| *at = (*at + 1) % count)>
                    {move || action().map_or(t!(lang, home.again), |action| action.get(lang))}
                </button>
                <button type="button" class="quiet push" aria-label=t!(lang, home.back) hidden=move || scene.get() == 0 on:click=go_back>"←"</button>
                <span class="note">{move || format!("{} / {count}", scene.get() + 1)}</span>
            </div>
        </div>
    }
}

#[component]
fn StoryFigure(address: Address, scene: RwSignal<usize>, lang: Language) -> impl IntoView {
    let grid = custom("palimpsest-grid")
        .attr("id", "story")
        .attr("layout", "figure")
        .attr("hide", "main-control link")
        .attr("loading", "eager")
        .attr("theme", move || address.theme.get())
        .prop("scenario", STORY.scenario(scene.get_untracked(), lang));
    let follow = move |&at: &usize, _: Option<&usize>, _: Option<()>| {
        let Some(grid) = document().get_element_by_id("story") else { return };
        let updated = grid.unchecked_into::<WidgetElement>().update(&STORY.scenario(at, lang));
        // A widget that could not start says so itself.
        wasm_bindgen_futures::spawn_local(async {
            _ = wasm_bindgen_futures::JsFuture::from(updated).await;
        });
    };
    Effect::watch(move || scene.get(), follow, false);
    // A figure takes no files, so the grid's own page is put under one before it is dropped.
    let make_way = |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            _ = window().location().set_hash("#/grid");
        }
    };
    view! { <div class="stage" on:dragenter=make_way>{grid}</div> }
}
