//! Loading and deleting the embedding model.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, live, note, tr};

use super::{Embedder, forget, load, playground, unload};
use crate::words::trouble;
use crate::{Phase, Status};

const MEGABYTES: u32 = 91;

pub fn view(
    embedder: Embedder,
    when_ready: impl Fn() -> Vec<AnyView> + Send + 'static,
    lang: Language,
) -> AnyView {
    let status = embedder.status;
    // One button throughout, so that it keeps the focus.
    let main = move || {
        let status = status.read();
        let (text, class, press): (_, _, fn()) = match status.phase {
            Phase::Idle if status.kept.is_empty() => (
                tr!(lang, "Load MiniLM ({MEGABYTES} MB)", "MiniLM 불러오기 ({MEGABYTES} MB)"),
                "",
                load,
            ),
            Phase::Idle => {
                (tr!(lang, "Load MiniLM (downloaded)", "MiniLM 불러오기 (받아 둠)"), "", load)
            }
            Phase::Ready => (tr!(lang, "Unload MiniLM", "MiniLM 내리기"), "quiet", unload),
            _ => (tr!(lang, "Cancel", "취소"), "", unload),
        };
        (text, class, press)
    };
    let label = Memo::new(move |_| (main().0, main().1));
    let delete = move || {
        (!status.read().kept.is_empty()).then(|| {
            button(lang.pick("Delete the download", "받은 파일 지우기"), "quiet", true, forget)
        })
    };
    view! {
        <div class="stack tight model">
            {live(move || state(&status.read(), &when_ready, lang))}
            <div class="row">
                {live(move || label.with(|(text, class)| button(text, class, true, move || untrack(main).2())))}
                {live(delete)}
            </div>
            {live(move || troubles(&status.read(), lang))}
        </div>
    }
    .into_any()
}

fn state(status: &Status, when_ready: &dyn Fn() -> Vec<AnyView>, lang: Language) -> Vec<AnyView> {
    let Status { host, megabytes_done: done, .. } = status;
    match status.phase {
        Phase::Idle => vec![note(lang.pick(
            "No embedding model is loaded, so words and tags decide alone. MiniLM would run on your device.",
            "임베딩 모델이 없어 낱말과 태그만으로 찾고 있습니다. 모델은 내 기기에서 돌아갑니다.",
        ))],
        Phase::Downloading => progress(
            Some(*done as usize),
            MEGABYTES as usize,
            tr!(
                lang,
                "{done} of {MEGABYTES} MB, from {host}",
                "{host}에서 {MEGABYTES} MB 중 {done} MB"
            ),
        ),
        Phase::Ready => when_ready(),
        _ => progress(None, 1, tr!(lang, "Starting…", "시작하는 중…")),
    }
}

fn troubles(status: &Status, lang: Language) -> Vec<AnyView> {
    let mut parts =
        Vec::from_iter(status.notices.iter().map(|code| note(&trouble(code, "", lang))));
    if !status.fault.is_empty() {
        parts.push(alert(vec![trouble(&status.fault, &status.fault_detail, lang)]));
    }
    if status.fault == "worker" {
        let text = lang.pick("Open the playground", "플레이그라운드 열기");
        parts.push(view! { <a href=playground() target="_blank">{text}</a> }.into_any());
    }
    parts
}

pub fn progress(done: Option<usize>, total: usize, text: String) -> Vec<AnyView> {
    let bar = view! { <progress aria-label=text.clone() max=total.to_string() value=done.map(|done| done.to_string())></progress> };
    vec![bar.into_any(), note(&text)]
}
