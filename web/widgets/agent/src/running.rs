//! The model, and setting it to work.

use leptos::prelude::*;
use palimpsest_agent::Message;
use palimpsest_model_view::{drive, embedder, panel};
use palimpsest_text::Language;
use palimpsest_ui::{button, download, effect, live, note, section, tr};

use crate::state::Scribe;
use crate::{backstage, consent, words};

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let model = scribe.model;
    let is_local = Memo::new(move |_| model.is_ready() && model.status.read().backend != "server");
    // One short call gives the speeds for a first estimate.
    effect(move || {
        if is_local.get()
            && model.status.read_untracked().generate_rate == 0.0
            && !model.is_busy.get_untracked()
        {
            model.start(async |stop| {
                stop.complete(
                    &[Message::new("user", "List the days of the week.")],
                    8,
                    None,
                    |_| (),
                )
                .await
                .map(drop)
            });
        }
    });
    let is_finished = move || scribe.sides().all(|side| scribe.runs[side].read().is_finished());
    // Rules keep their ledger with no model, which is then needed only for the answers.
    let can_run = move || {
        model.is_ready()
            || scribe.runs[0]
                .with(|run| !run.settings.policy.profile().reads_with_model && !run.has_read_all())
    };
    let recalls = Memo::new(move |_| {
        scribe.settings().iter().any(|settings| settings.policy.profile().uses_embeddings)
    });
    let action = move || match scribe.stream.read().is_some() && model.is_busy.get() {
        true => button(lang.pick("Pause", "일시 정지"), "", true, move || scribe.halt()),
        false if is_finished() => button(
            lang.pick("Run it afresh", "처음부터 직접 돌리기"),
            "primary",
            model.is_ready(),
            move || restart(scribe, lang),
        ),
        false if scribe.runs[0].read().has_begun() => button(
            lang.pick("Go on", "이어서 돌리기"),
            "primary",
            model.is_ready(),
            move || start(scribe, lang),
        ),
        false => {
            button(lang.pick("Run", "돌리기"), "primary", can_run(), move || start(scribe, lang))
        }
    };
    let recording = move || {
        scribe.recorded().map(|runs| {
            button(
                lang.pick("Back to the recording", "기록으로 돌아가기"),
                "quiet",
                true,
                move || untrack(|| scribe.show(runs.clone())),
            )
        })
    };
    let export =
        move || download("run.json", "application/json", untrack(|| scribe.to_json()).as_bytes());
    let row = view! {
        <div class="row">
            {live(action)}
            <div class="estimate">{live(move || note(&estimate(scribe, is_finished(), lang)))}</div>
            <div class="row push">{live(recording)}<span data-part="files">{button(lang.pick("Save the run", "실행 기록 저장"), "quiet", true, export)}</span></div>
        </div>
    };
    let body = vec![
        panel(model, Signal::derive(move || scribe.runs[0].read().is_korean()), lang),
        live(move || recalls.get().then(|| embedder::panel(scribe.embedder, Vec::new, lang))),
        consent::view(scribe, lang),
        row.into_any(),
    ];
    view! { <div class="ruled" data-part="controls">{section(lang.pick("Run a real model yourself", "진짜 모델로 직접 돌려 보기"), body)}</div> }.into_any()
}

fn restart(scribe: Scribe, lang: Language) {
    let mut runs = untrack(|| scribe.shown());
    runs.iter_mut().for_each(|run| run.restart());
    untrack(|| scribe.show(runs));
    start(scribe, lang);
}

pub fn start(scribe: Scribe, lang: Language) {
    scribe.halt();
    let sides = untrack(|| scribe.sides());
    scribe.model.start(async move |stop| {
        for side in sides {
            let on_text = move |purpose, text: String| {
                // The page follows each new call, and otherwise stays where the reader has put it.
                if scribe.stream.with_untracked(|stream| {
                    stream.as_ref().is_none_or(|now| (now.0, now.1) != (side, purpose))
                }) {
                    scribe.page.set(purpose.chat().unwrap_or_else(|| untrack(|| scribe.length())));
                }
                scribe.stream.set(Some((side, purpose, text)));
            };
            let run = scribe.runs[side];
            if run.read_untracked().settings.policy.profile().uses_embeddings {
                backstage::embed_all(run, scribe.embedder.is_ready.get_untracked(), stop, lang)
                    .await?;
            }
            drive(
                scribe.model,
                run,
                stop,
                async |context| {
                    let next = backstage::advance(run, context, stop, lang).await?;
                    if matches!(next, Ok(Some(_))) {
                        consent::check(scribe)?;
                    }
                    Ok(next)
                },
                on_text,
            )
            .await?;
        }
        scribe.stream.set(None);
        scribe.page.set(untrack(|| scribe.length()));
        Ok(())
    });
}

fn estimate(scribe: Scribe, is_finished: bool, lang: Language) -> String {
    let work = scribe.shown().into_iter().fold((0, 0), |(read, written), mut run| {
        if is_finished {
            run.restart();
        }
        let left = run.work_left();
        (read + left.0, written + left.1)
    });
    let (read, written) = work;
    match scribe.model.status.read().seconds_for(work).map(|seconds| words::duration(seconds, lang))
    {
        Some(time) => {
            tr!(lang, "Estimated at this speed: {time}.", "지금 속도로 예상 시간: {time}.")
        }
        None => tr!(
            lang,
            "About {read} tokens to read and {written} to write.",
            "읽을 토큰 약 {read}개, 쓸 토큰 약 {written}개."
        ),
    }
}
