//! A real model in place of the coin.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_model_view::ModelPanel;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Fold};
use palimpsest_words::t;

use super::readings::table;
use crate::readings::prompt;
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
    let results = move || {
        let trial = current.read();
        let source = t!(lang, model.source, reader = trial.model);
        (!trial.readings.is_empty()).then(|| table(&trial, &trial.readings, &source, lang))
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
                {results}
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
