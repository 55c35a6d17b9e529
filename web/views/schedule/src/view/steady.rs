//! Keeps the room of the tallest step, so that stepping moves nothing below.

use leptos::html::Div;
use leptos::mount::mount_to;
use leptos::prelude::*;
use palimpsest_ui::size_of;

use crate::playback::Guess;
use crate::playing::Playing;
use crate::scene::Scene;

/// Of a longer run, so many steps are tried, evenly spaced back from its end.
const MOST_TRIED: usize = 32;

/// What `draw` makes of the scene. Every step is drawn unseen, measured and removed within one
/// task, since a copy that stayed would give the ending away to a search of the page.
#[component]
pub fn Steady(
    playing: Playing,
    draw: fn(Playing, &Scene) -> AnyView,
    /// Stands in the room that is kept for the verdict.
    #[prop(optional)]
    spare: Option<Signal<Option<&'static str>>>,
    /// Takes the place of `draw` for what is on show, where that must keep its elements.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let [content, probe] = [(); 2].map(|()| NodeRef::<Div>::new());
    let (size, room) = (size_of(content), RwSignal::new(0));
    Effect::new(move || {
        // The size also tells of a part that an author has hidden since.
        let (_, playback) = (size.get(), playing.rewound.get());
        let Some(probe) = probe.get() else { return };
        let scene = Scene::new(playback, playing.scene.read_untracked().lang);
        let steps =
            mount_to(probe.clone().into(), move || untrack(|| each_step(playing, scene, draw)));
        room.set(probe.scroll_height());
        drop(steps);
    });
    let shown = match children {
        Some(children) => children(),
        None => (move || draw(playing, &playing.scene.read())).into_any(),
    };
    let spare = move || {
        Some(
            view! { <div class="spare" part="verdict" data-no-figure=""><div><p class="note">{spare?.get()?}</p></div></div> },
        )
    };
    view! {
        <div class="steady" style:min-height=move || format!("{}px", room.get())>
            <div class="probe" aria-hidden="true" node_ref=probe></div>
            <div class="shown" node_ref=content>{shown}</div>
            {spare}
        </div>
    }
}

fn each_step(
    playing: Playing,
    mut scene: Scene,
    draw: fn(Playing, &Scene) -> AnyView,
) -> Vec<AnyView> {
    let (length, mut steps) = (scene.length(), Vec::new());
    loop {
        let left = length - scene.position();
        if left < 2 || left == length || left.is_multiple_of(length.div_ceil(MOST_TRIED)) {
            steps.push(view! { <div class="shown">{draw(playing, &scene)}</div> }.into_any());
        }
        scene.run.advance();
        let Some(latest) = scene.run.events().last().filter(|_| left > 0) else { return steps };
        // A reader who has guessed at everything has the most to read.
        let said = Some(latest.happening.clone());
        let guess = Guess { event: length - left, said, is_right: false };
        scene.playback.guesses.events.push(guess);
        scene.playback.guesses.is_sound = Some(true);
    }
}
