//! Choosing, loading and watching the model. Every copy of this on a page shows the same one.

mod choice;

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, chip, fresh, live, note, tr};

use crate::words::trouble;
use crate::{Model, Phase, Status, bridge};

/// `is_korean` says whether the text that the model would read is.
pub fn view(model: Model, is_korean: Signal<bool>, lang: Language) -> AnyView {
    let choice = choice::Choice::new();
    let is_idle = Memo::new(move |_| model.status.read().phase == Phase::Idle);
    let body = fresh(move || {
        match is_idle.get() {
        true => untrack(|| choice.view(model, is_korean, lang)),
        false => view! { <div class="row">{live(move || state(&model.status.read(), lang))}{release(model, lang)}</div> }.into_any(),
    }
    });
    view! { <div class="stack tight panel model">{body}{live(move || troubles(model, choice, lang))}</div> }.into_any()
}

fn release(model: Model, lang: Language) -> AnyView {
    live(move || {
        button(
            if model.is_ready() {
                lang.pick("Unload", "내리기")
            } else {
                lang.pick("Cancel", "취소")
            },
            "quiet push",
            true,
            bridge::unload,
        )
    })
}

fn state(status: &Status, lang: Language) -> Vec<AnyView> {
    let Status { name, host, megabytes_done: done, megabytes: total, detail, .. } = status;
    let name = view! { <strong>{name.clone()}</strong> }.into_any();
    let working = |text: String| {
        vec![view! { <progress max=total.to_string() value=(status.phase == Phase::Downloading && *total > 0).then(|| done.to_string())></progress> }.into_any(), note(&text)]
    };
    let parts = match status.phase {
        Phase::Preparing => working(tr!(
            lang,
            "The site is making its copy of the model, which takes a minute or two…",
            "사이트가 모델 사본을 만드는 중입니다. 1~2분쯤 걸립니다…"
        )),
        Phase::Downloading => working(tr!(
            lang,
            "{done} of {total} MB, from {host}",
            "{host}에서 {total} MB 중 {done} MB"
        )),
        Phase::Checking => working(tr!(lang, "Checking the GPU…", "GPU 점검 중…")),
        Phase::Starting | Phase::Idle => working(tr!(lang, "Starting…", "시작하는 중…")),
        Phase::Ready => {
            let backend = match status.backend.as_str() {
                "webgpu" => tr!(lang, "WebGPU, {detail} layers", "WebGPU, 층 {detail}"),
                "cpu" if detail == "1" => tr!(lang, "CPU, 1 thread", "CPU, 스레드 1개"),
                "cpu" => tr!(lang, "CPU, {detail} threads", "CPU, 스레드 {detail}개"),
                _ => tr!(lang, "Server at {detail}", "서버 {detail}"),
            };
            let rate = |rate: f64, verb: &str| {
                (rate > 0.0).then(|| {
                    note(&format!(
                        "{verb} {}.{} {}",
                        rate as u32,
                        (rate * 10.0) as u32 % 10,
                        lang.pick("tokens/s", "토큰/초")
                    ))
                })
            };
            let rates = [
                rate(status.prompt_rate, lang.pick("reads", "읽기")),
                rate(status.generate_rate, lang.pick("writes", "쓰기")),
            ];
            [chip("is-current backend", &backend)]
                .into_iter()
                .chain(rates.into_iter().flatten())
                .collect()
        }
    };
    [name].into_iter().chain(parts).collect()
}

fn troubles(model: Model, choice: choice::Choice, lang: Language) -> Vec<AnyView> {
    let status = model.status.read();
    let own = model
        .fault
        .get()
        .filter(|_| status.fault.is_empty())
        .map(|fault| trouble(&fault.code, &fault.detail, lang));
    let shared =
        (!status.fault.is_empty()).then(|| trouble(&status.fault, &status.fault_detail, lang));
    let mut parts = Vec::from_iter(own.or(shared).map(|message| alert(vec![message])));
    let row = |parts: Vec<AnyView>| view! { <div class="row">{parts}</div> }.into_any();
    match status.fault.as_str() {
        "worker" | "download" => parts.push(view! { <a href=bridge::playground() target="_blank">{lang.pick("Open the playground", "플레이그라운드 열기")}</a> }.into_any()),
        "device-lost" => parts.push(row(vec![button(lang.pick("Load it on the CPU", "CPU로 불러오기"), "", true, move || choice.load_on_cpu())])),
        _ => {}
    }
    for code in &status.notices {
        let retry = ["quota", "not-kept"]
            .contains(&&**code)
            .then(|| button(lang.pick("Try again", "다시 시도"), "quiet", true, bridge::keep));
        parts.push(row([note(&trouble(code, "", lang))].into_iter().chain(retry).collect()));
    }
    parts
}
