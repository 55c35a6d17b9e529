//! A real model in place of the oracle.

use leptos::prelude::*;
use palimpsest_agent::Language;
use palimpsest_agent::gates::Reader;
use palimpsest_assistant::{Fault, panel};
use palimpsest_ui::{Lang, button, fold, live, note, tr};

use crate::scenario::{Exit, Replies};
use crate::state::Gates;

pub fn view(gates: Gates, lang: Lang) -> AnyView {
    fold(
        lang.pick("Let a real model set the gates", "진짜 모델에게 게이트 맡기기"),
        gates.is_model_open,
        move || {
            let model = gates.model;
            let has_replies = Memo::new(move |_| gates.scenario.read().replies.is_some());
            let is_unfinished =
                Memo::new(move |_| gates.scans.read().iter().any(|scan| scan.answer.is_none()));
            let label = move || match (model.is_busy.get(), is_unfinished.get()) {
                (true, _) => lang.pick("Pause", "일시 정지"),
                (false, true) => lang.pick("Go on", "이어서 읽기"),
                (false, false) => lang.pick("Read with the model", "모델로 읽기"),
            };
            let press = move || {
                if model.is_busy.get_untracked() {
                    model.stop()
                } else {
                    untrack(|| start(gates, is_unfinished.get()))
                }
            };
            let score = move || {
                let scan = &gates.scans.read()[Reader::Gated as usize];
                let (right, read) = (scan.right_gates(&gates.task.read()), scan.turns.len());
                note(&match has_replies.get() {
                    true => tr!(
                        lang,
                        "Update gates that it got right: {right} of {read}.",
                        "읽은 청크 {read}개 중 {right}개에서 갱신 게이트가 맞았습니다."
                    ),
                    false => tr!(
                        lang,
                        "SmolLM2 was never trained to gate. In our trial, 360M rewrote its memory on every chunk.",
                        "SmolLM2는 게이트를 배운 적이 없습니다. 저희 시험에서 360M은 모든 청크에서 기억을 고쳐 썼습니다."
                    ),
                })
            };
            view! {
            <div class="stack tight">
                {panel(model, Signal::derive(move || gates.language.get() == Language::Korean), lang)}
                <div class="row">
                    {live(move || button(label(), "primary", model.is_ready(), press))}
                    {button(lang.pick("Back to the oracle", "오라클로 돌아가기"), "quiet", has_replies, move || gates.change(|_| ()))}
                    <div class="score">{live(score)}</div>
                </div>
            </div>
        }
        .into_any()
        },
    )
}

fn start(gates: Gates, goes_on: bool) {
    let (name, context) = gates.model.status.with(|status| (status.name.clone(), status.context));
    let language = gates.language.get();
    gates.scenario.update(|scenario| {
        let kept = scenario.replies.take().filter(|replies| goes_on && replies.model == name);
        scenario.replies = Some(kept.unwrap_or(Replies { model: name, ..Replies::default() }));
        scenario.lang = Some(language);
        // No model can see ahead.
        if scenario.exit == Exit::Foresight {
            scenario.exit = Exit::On;
        }
    });
    gates.model.start(async move |stop| {
        for reader in [Reader::Gated, Reader::Recurrent] {
            // The strip has a cell for each chunk, so a chunk is never split to fit.
            while let Ok(Some(call)) = gates.scans.get_untracked()[reader as usize].next(usize::MAX)
            {
                let call = call.within(context).map_err(|why| Fault {
                    code: "too-long".into(),
                    detail: format!("{} > {}", why.needed, why.context),
                })?;
                let reply = stop
                    .complete(&call.messages, call.max_tokens, call.grammar.as_deref(), |_| ())
                    .await?;
                if let Some(Replies { recurrent, gated, .. }) = &mut gates.scenario.write().replies
                {
                    if reader == Reader::Gated { gated } else { recurrent }.push(reply);
                }
            }
        }
        Ok(())
    });
}
