//! Choosing a scenario, a level and a defence.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::{Playback, presets, words};
use palimpsest_text::Language;
use palimpsest_ui::{Note, Reset, Segmented, Select, Switch, UndoRedo};
use palimpsest_words::t;

use crate::state::Stepper;

/// The first preset in each of the menu's groups.
const GROUP_STARTS: [&str; 5] = ["lost-update", "relative-update", "n1", "p0", "own"];

#[component]
pub fn Controls(stepper: Stepper, lang: Language) -> impl IntoView {
    let Stepper { current, playing, .. } = stepper;
    let story = move || playing.scene.read().story();
    let title = move || playing.rewound.read().original.title.get(lang).clone();
    let defence = move || {
        let label = playing.rewound.read().framing().defence.as_ref()?.label.get(lang).clone();
        Some(view! {
            <span class="defence is-current">
                <Switch
                    label=t!(lang, controls.defence, label)
                    is_on=playing.derive(|it| it.playback.is_defended())
                    on_change=move |to| playing.edit(|it, lang| it.defend(to, lang))
                />
            </span>
        })
    };
    view! {
        <div class="stack tight setting">
            <div class="row wide choices" part="controls">
                <Show when=move || current.read().preset.is_some() fallback=move || view! { <p class="title">{title}</p> }>
                    <Presets stepper lang />
                </Show>
                <Segmented
                    label=t!(lang, controls.level)
                    options=Isolation::ALL.map(|level| (level, words::level(level, lang)))
                    chosen=playing.derive(|it| it.playback.isolation)
                    on_choose=move |level| playing.rerun(|it| it.isolation = level)
                />
            </div>
            <p class="story">{story}</p>
            <Show when=move || sets_own_level(&playing.rewound.read(), lang)><Note text=t!(lang, controls.own_level) /></Show>
            <div class="row switches" part="controls">
                {defence}
                <Switch
                    label=t!(lang, controls.retry)
                    is_on=playing.derive(|it| it.playback.retries)
                    on_change=move |to| playing.rerun(|it| it.retries = to)
                />
                <Switch
                    label=t!(lang, controls.predict)
                    is_on=playing.derive(|it| it.playback.predicts)
                    on_change=move |to| playing.rerun(|it| it.predicts = to)
                />
                <div class="row close push history"><UndoRedo current /><Reset current /></div>
            </div>
        </div>
    }
}

#[component]
fn Presets(stepper: Stepper, lang: Language) -> impl IntoView {
    let starts = GROUP_STARTS.map(presets::position);
    let ends = starts.into_iter().skip(1).chain([presets::all().len()]);
    let group = |(name, (start, end)): (&str, (usize, usize))| {
        let titles = presets::all()[start..end].iter().map(|it| it.title.get(lang).clone());
        (name.to_owned(), titles.collect())
    };
    let spans = starts.into_iter().zip(ends);
    let groups = t!(lang, controls.groups).into_iter().zip(spans).map(group).collect();
    let chosen = Signal::derive(move || stepper.current.read().preset.unwrap_or_default());
    let choose = move |at: usize| stepper.current.edit(|it| it.choose(at));
    view! {
        <div class="examples" part="examples">
            <Select label=t!(lang, controls.scenario) groups chosen on_choose=choose />
            <Segmented
                label=t!(lang, controls.new_anomalies)
                options=["n1", "n2", "n3"].map(|name| (presets::position(name), name.to_ascii_uppercase()))
                chosen
                on_choose=choose
            />
        </div>
    }
}

/// A defence that sets a level says so itself.
fn sets_own_level(playback: &Playback, lang: Language) -> bool {
    playback.written(lang).names_a_level() && !playback.is_defended()
}
