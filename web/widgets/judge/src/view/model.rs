//! A real model in place of the coin.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_model_view::ModelPanel;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Chip, DataTable, Fold, Note};
use palimpsest_words::t;

use crate::readings::{Reading, Winner, prompt};
use crate::scenario::Trial;
use crate::state::JudgeState;

#[component]
pub fn ModelFold(state: JudgeState, lang: Language) -> impl IntoView {
    let JudgeState { current, model, .. } = state;
    let count = current.part(|trial| trial.pairs.len());
    let can_read = Signal::derive(move || {
        model.is_ready_for(palimpsest_model_view::Skill::General) && !model.is_busy.get()
    });
    let read_all = Signal::derive(move || t!(lang, model.read_all, count = count.get()));
    let read_one = move || {
        let at = current.read_untracked().pair;
        read(state, at..at + 1, lang);
    };
    view! {
        <Fold summary=t!(lang, model.fold) is_open=state.is_model_open>
            <div class="stack tight real">
                <ModelPanel model is_korean=lang == Language::Korean lang />
                <div class="row">
                    <Button label=t!(lang, model.read_one) enabled=can_read on_press=read_one />
                    <Button label=read_all enabled=can_read on_press=move || read(state, 0..count.get_untracked(), lang) />
                    <Show when=move || model.is_busy.get()>
                        <Button label=t!(lang, model.stop) class="quiet" on_press=move || model.stop() />
                    </Show>
                </div>
                {move || results(&current.read(), lang)}
            </div>
        </Fold>
    }
}

fn read(JudgeState { current, model, .. }: JudgeState, pairs: Range<usize>, lang: Language) {
    let name = format!("{} · {}", model.status.read_untracked().name, lang.tag());
    model.start(async move |stop| {
        for at in pairs.filter(|&at| !current.read_untracked().has_reading(&name, at)) {
            let pair = current.read_untracked().pairs[at].clone();
            let chances = [
                stop.chance_of_a(&prompt(&pair, false, lang)).await?,
                stop.chance_of_a(&prompt(&pair, true, lang)).await?,
            ];
            // A step of its own, or undoing an earlier change would take the readings with it.
            current.edit_as("readings", |trial| trial.add_reading(&name, (at, chances)));
        }
        Ok(())
    });
}

fn results(trial: &Trial, lang: Language) -> Option<impl IntoView + use<>> {
    let row = |&(at, chances): &Reading| {
        let (tone, text) = match Winner::of(chances) {
            Winner::AlwaysA => ("is-fault", t!(lang, model.always_a)),
            Winner::AlwaysB => ("is-fault", t!(lang, model.always_b)),
            Winner::Older => ("is-current", t!(lang, model.older)),
            Winner::Newer => ("is-current", t!(lang, model.newer)),
        };
        let topic = trial.pairs[at].topic.get(lang).clone().into_any();
        let [first, second] = chances.map(|chance| format!("{chance:.2}").into_any());
        ("", vec![topic, first, second, view! { <Chip tone text /> }.into_any()])
    };
    let count = Some(trial.readings.len()).filter(|count| *count > 0)?;
    let flipped = trial.readings.iter().filter(|(_, it)| Winner::of(*it).flips()).count();
    let label = t!(lang, model.summary, reader = trial.model, flipped, count);
    let (text, header) = (label.clone(), t!(lang, model.header).map(String::from).into());
    let rows = trial.readings.iter().map(row).collect();
    Some(view! { <Note text /><DataTable label header rows /> })
}
