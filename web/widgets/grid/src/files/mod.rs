//! Loading and saving the reader's own facts.

mod import;
mod questions;
mod report;

pub use import::Import;
use leptos::prelude::*;
use palimpsest_formats::{to_csv, to_json};
use palimpsest_text::Language;
pub use palimpsest_ui::BrowserUnicode;
use palimpsest_ui::{button, download, file_button, live, reading_bar};
pub use palimpsest_ui::{describe_cause, describe_problems};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element};

use crate::scenario;
use crate::state::Grid;

/// Wraps the widget, so that a file can be dropped anywhere on it.
pub fn drop_zone(grid: Grid, lang: Language, content: AnyView) -> AnyView {
    let is_over = RwSignal::new(false);
    let on_over = move |event: DragEvent| {
        let has_files =
            event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
        if has_files && takes_files(&event) {
            event.prevent_default();
            is_over.set(true);
        }
    };
    let on_drop = move |event: DragEvent| {
        is_over.set(false);
        if let Some(file) = event
            .data_transfer()
            .and_then(|data| data.files()?.get(0))
            .filter(|_| takes_files(&event))
        {
            event.prevent_default();
            import::open(grid, file, lang);
        }
    };
    view! {
        <div class="stack grid" on:dragover=on_over on:dragleave=move |_| is_over.set(false) on:drop=on_drop>
            {content}
            <p class="drop-here" hidden=move || !is_over.get()>{lang.pick("Drop it to load the facts", "여기에 놓으면 불러옵니다")}</p>
        </div>
    }
    .into_any()
}

/// Not if the page's author has hidden that part.
fn takes_files(event: &DragEvent) -> bool {
    let part = |zone: Element| zone.query_selector("[data-part=files]").ok().flatten();
    let zone = event.current_target().map(JsCast::unchecked_into);
    zone.and_then(part).is_some_and(|part| part.client_width() > 0)
}

/// Stays in place while a file is read, so that its button keeps the focus.
fn progress(grid: Grid, lang: Language) -> AnyView {
    let label = lang.pick("Reading the file…", "파일을 읽는 중…");
    let percent = move || grid.progress.get().unwrap_or(0);
    let bar = reading_bar(label, percent, move || import::cancel(grid), lang);
    view! { <div hidden=move || grid.progress.read().is_none()>{bar}</div> }.into_any()
}

pub fn view(grid: Grid, lang: Language) -> AnyView {
    let save_csv = move || {
        download(
            "facts.csv",
            "text/csv",
            &to_csv(grid.sheet.read_untracked().records.iter().map(|r| &**r)),
        );
    };
    let save_json = move || {
        let json = to_json(grid.sheet.read_untracked().records.iter().map(|r| &**r));
        download("facts.json", "application/json", json.as_bytes());
    };
    let example = move || grid.load(scenario::preset(1, lang));
    let hint = lang.pick(
        "Or drop a CSV, TSV, JSON or JSON Lines file here, with the columns subject, predicate, object and valid_from. It stays on your device.",
        "주어, 술어, 값, 유효 시작 열이 있는 CSV, TSV, JSON, JSON Lines 파일을 여기에 끌어다 놓아도 됩니다. 파일은 이 기기 밖으로 나가지 않습니다.",
    );
    view! {
        <div class="stack tight ruled" data-part="files">
            <div class="row">
                {file_button(lang.pick("Load your own facts…", "내 파일 불러오기…"), move |file| import::open(grid, file, lang))}
                <label class="note merge">
                    <input type="checkbox" prop:checked=grid.merges on:change=move |event| grid.merges.set(event_target_checked(&event)) />
                    {lang.pick("add to these, recorded now", "지금 시각의 기록으로 덧붙이기")}
                </label>
                <div class="row push">
                    {button(lang.pick("A bigger example", "더 큰 예제"), "quiet", true, example)}
                    {button(lang.pick("Save CSV", "CSV 저장"), "quiet", true, save_csv)}
                    {button(lang.pick("Save JSON", "JSON 저장"), "quiet", true, save_json)}
                </div>
            </div>
            <p class="note">{hint}</p>
        </div>
        {progress(grid, lang)}
        {live(move || grid.import.get().map(|import| report::view(grid, import, lang)))}
    }
    .into_any()
}
