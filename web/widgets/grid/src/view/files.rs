//! Loading and saving the reader's own facts.

use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, FileButton, Keyed, ReadingBar, download};
use palimpsest_words::t;

use super::report::ReportPanel;
use crate::late;
use crate::state::Grid;

#[component]
pub fn Files(grid: Grid, lang: Language) -> impl IntoView {
    let Grid { current, sheet, importer, .. } = grid;
    let failure = RwSignal::new(None);
    let save_csv = move || {
        let sheet = sheet.get_untracked();
        spawn_local(async move {
            let csv = late::write_csv(&sheet, lang).await;
            failure.try_set(csv.map(|csv| download("facts.csv", "text/csv", &csv)).err());
        });
    };
    let save_json = move || {
        download(
            "facts.json",
            "application/json",
            current.read_untracked().to_file(lang).as_bytes(),
        );
    };
    let panel =
        move |_| importer.report(lang).map(|report| view! { <ReportPanel importer report lang /> });
    view! {
        <div class="stack tight ruled" part="files">
            <div class="row">
                <FileButton label=t!(lang, files.load) on_pick=move |file| importer.open(file) />
                <label class="note merge">
                    <input type="checkbox" prop:checked=importer.merges on:change=move |event| importer.merges.set(event_target_checked(&event)) />
                    {t!(lang, files.merge)}
                </label>
                <div class="row push saving">
                    <span part="examples"><Button label=t!(lang, files.bigger_example) class="quiet" on_press=move || current.load_preset(1) /></span>
                    <Button label=t!(lang, files.save_csv) class="quiet" on_press=save_csv />
                    <Button label=t!(lang, files.save_json) class="quiet" on_press=save_json />
                </div>
            </div>
            <p class="note">{t!(lang, files.hint)}</p>
            <code class="sample">{t!(lang, files.sample)}</code>
            {move || failure.get().map(|message| view! { <Alert messages=vec![message] /> })}
        </div>
        // The bar stays in place while a file is read, so that its button keeps the focus.
        <div hidden=move || importer.progress.read().is_none()>
            <ReadingBar
                label=t!(lang, files.reading)
                percent=Signal::derive(move || importer.progress.get().unwrap_or(0))
                on_cancel=move || importer.cancel()
                lang
            />
        </div>
        <Keyed by=move || importer.reported_turn() children=panel />
    }
}
