//! A real model in place of the oracle.

use leptos::prelude::*;
use palimpsest_agent::gates::Reader;
use palimpsest_model_view::ModelPanel;
use palimpsest_model_view::words::about_hedging;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Fold, Note};
use palimpsest_words::t;

use crate::state::Gates;

#[component]
pub fn ModelFold(gates: Gates, lang: Language) -> impl IntoView {
    let Gates { current, model, scans, .. } = gates;
    let has_replies = current.part(|it| it.replies.is_some());
    let is_korean = current.part(move |it| it.lang.unwrap_or(lang) == Language::Korean);
    let is_unfinished = Memo::new(move |_| scans.read().iter().any(|scan| scan.answer.is_none()));
    let label = Signal::derive(move || {
        String::from(match (model.is_busy.get(), is_unfinished.get()) {
            (true, _) => t!(lang, model.pause),
            (false, true) => t!(lang, model.go_on),
            (false, false) => t!(lang, model.read),
        })
    });
    let press = move || match model.is_busy.get_untracked() {
        true => model.stop(),
        false => start(gates, is_unfinished.get_untracked(), lang),
    };
    let score = move || {
        let scan = &scans.read()[Reader::Gated as usize];
        let text = match has_replies.get() {
            true => t!(
                lang,
                model.score,
                right = scan.right_gates(&gates.task.read()),
                read = scan.turns.len()
            ),
            false => t!(lang, model.untrained).into(),
        };
        let verdicts = scans.read().each_ref().map(|it| it.verdict(&gates.task.read().episode));
        let hedging = about_hedging(verdicts.into_iter().flatten(), lang);
        view! { <Note text />{hedging.map(|text| view! { <Note text /> })} }
    };
    view! {
        <Fold summary=t!(lang, model.fold) is_open=gates.is_model_open>
            <div class="stack tight">
                <ModelPanel model is_korean lang />
                <div class="row">
                    <Button label class="primary" enabled=Signal::derive(move || model.is_ready_for(palimpsest_model_view::Skill::General)) on_press=press />
                    <Button label=t!(lang, model.back) class="quiet" enabled=has_replies on_press=move || gates.change(|_| ()) />
                    <div class="score">{score}</div>
                </div>
            </div>
        </Fold>
    }
}

fn start(gates: Gates, goes_on: bool, lang: Language) {
    let (name, context) = gates.model.status.with_untracked(|it| (it.name.clone(), it.room()));
    gates.current.edit(|scenario| scenario.hand_to(name, goes_on, lang));
    gates.model.start(async move |stop| {
        for reader in [Reader::Gated, Reader::Recurrent] {
            // The strip has a cell for each chunk, so a chunk is never split to fit.
            while let Ok(Some(call)) = gates.scans.get_untracked()[reader as usize].next(usize::MAX)
            {
                let call = call.within(context)?;
                let used =
                    gates.scans.read_untracked()[reader as usize].settings.used_of(call.purpose);
                let reply = stop.complete(&call, used, |_| ()).await?;
                gates.current.adjust(|scenario| scenario.add_reply(reader, reply));
            }
        }
        Ok(())
    });
}
