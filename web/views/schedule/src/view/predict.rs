//! Asks what will happen before showing it.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Chip};
use palimpsest_words::t;

use super::badge::Badge;
use crate::playback::Guess;
use crate::playing::Playing;
use crate::prediction;
use crate::scene::Scene;

pub fn panel(playing: Playing, scene: &Scene) -> AnyView {
    let lang = scene.lang;
    let marks =
        prediction::marks(scene).into_iter().map(|(tone, text)| view! { <Chip tone text /> });
    let question = match scene.playback.guesses.is_sound {
        _ if scene.is_at_end() => view! { <strong>{prediction::score(scene)}</strong> }.into_any(),
        None => view! { <AboutTheEnd playing lang /> }.into_any(),
        Some(_) => about_the_next(playing, scene, lang),
    };
    view! { <div class="panel row predict" aria-live="polite">{marks.collect_view()}{question}</div> }
        .into_any()
}

#[component]
pub fn AboutTheEnd(playing: Playing, lang: Language) -> impl IntoView {
    let choice = |is_sound| {
        let guess = move || playing.adjust(|it, _| it.guesses.is_sound = Some(is_sound));
        view! { <Button label=prediction::ending(is_sound, lang) on_press=guess /> }
    };
    view! { <strong>{t!(lang, predict.about_the_end)}</strong>{choice(true)}{choice(false)} }
}

fn about_the_next(playing: Playing, scene: &Scene, lang: Language) -> AnyView {
    let choices = prediction::choices(scene);
    if choices.len() < 2 {
        return t!(lang, predict.nothing).into_any();
    }
    let step = scene.run.script().steps()[scene.whole_run.events()[scene.position()].step].clone();
    let choice = |(label, guess): (String, Guess)| {
        view! { <Button label on_press=move || playing.adjust(|it, lang| it.guess(guess.clone(), lang)) /> }
    };
    view! {
        <span class="asked"><Badge session=step.session />" "<code>{step.text.clone()}</code></span>
        <strong>{t!(lang, predict.about_the_step)}</strong>
        {choices.into_iter().map(choice).collect_view()}
    }
    .into_any()
}
