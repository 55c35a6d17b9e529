//! The built-in examples, after the author's own if there is one.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Current;
use palimpsest_words::t;

use crate::scenario::GraderScenario;

#[component]
pub fn Examples(current: Current<GraderScenario>, lang: Language) -> impl IntoView {
    let on_show = current.part(move |it| it.example(lang));
    let example = |(at, name): (usize, &'static str)| {
        let pressed = move || (on_show.get() == Some(at)).to_string();
        view! { <button type="button" aria-pressed=pressed on:click=move |_| current.load_preset(at)>{name}</button> }
    };
    let opening = current.opening().example(lang).is_none().then(|| {
        let pressed = move || (current.read().case == current.opening().case).to_string();
        view! { <button type="button" aria-pressed=pressed on:click=move |_| current.reset()>{t!(lang, examples.opening)}</button> }
    });
    view! {
        <div class="row examples" part="controls examples" role="group" aria-label=t!(lang, examples.label)>
            {opening}
            {t!(lang, examples.names).into_iter().enumerate().map(example).collect_view()}
        </div>
    }
}
