//! Opening and saving scripts, and taking back a replacement.

use leptos::prelude::*;
use palimpsest_schedule::Notation;
use palimpsest_schedule_view::scenario::Scenario;
use palimpsest_schedule_view::{Stepper, read_script_file};
use palimpsest_text::Language;
use palimpsest_ui::{TextFile, alert, button, download, file_button, live};
use wasm_bindgen_futures::spawn_local;

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let (refusal, file) = (RwSignal::new(None), TextFile::default());
    // Read again in another encoding, it takes the place of its first reading unless that has been edited.
    let first_reading = StoredValue::new(None);
    let read = move || {
        spawn_local(async move {
            let name = file.name();
            let text = text_of(file, lang).await;
            let was_removed =
                refusal.try_set(text.as_ref().err().map(|why| format!("{name}: {why}"))).is_some();
            let (Ok(text), false) = (text, was_removed) else { return };
            let on_show = untrack(|| stepper.edits()).draft.map(|draft| draft.text);
            match first_reading.write_value().replace(text.clone()) {
                Some(first) if Some(&first) == on_show.as_ref() => stepper.type_over(text),
                _ => stepper.open_draft(text),
            }
        });
    };
    let open = move |picked| {
        file.open(picked);
        first_reading.set_value(None);
        read();
    };
    let save = move || {
        let is_sql = stepper.script.read_untracked().notation() == Notation::Sql;
        download(
            if is_sql { "schedule.sql" } else { "schedule.txt" },
            "text/plain",
            untrack(|| stepper.text()).as_bytes(),
        );
    };
    // The script lists what each step is expected to give.
    let psql = move || stepper.whole_run.read().to_psql().filter(|_| !stepper.is_sealed());
    let has_psql = Signal::derive(move || psql().is_some());
    let save_psql = move || {
        untrack(psql)
            .iter()
            .for_each(|script| download("schedule.psql.sql", "text/plain", script.as_bytes()))
    };
    let has_draft = Signal::derive(move || stepper.edits().draft.is_some());
    let bring_back = move || {
        let shelved = stepper.edits().shelved?;
        Some(button(
            lang.pick("Bring back my edits", "고친 내용 되살리기"),
            "quiet",
            true,
            move || stepper.replace_draft(Some(shelved.clone())),
        ))
    };
    let why_not = lang.pick(
        "Only SQL and textbook scripts, at a level that PostgreSQL has",
        "PostgreSQL에 있는 격리 수준의 SQL·교과서 표기 스크립트만 가능합니다",
    );
    view! {
        <div class="row">
            <span class="row" data-part="files">{file_button(lang.pick("Open a script…", "스크립트 열기…"), open)}</span>
            {button(lang.pick("Restore the original", "원래대로"), "quiet", has_draft, move || stepper.replace_draft(None))}
            {live(bring_back)}
            <div class="row close push" data-part="files">
                {button(lang.pick("Save the script", "스크립트 저장"), "quiet", true, save)}
                <span title=move || (!has_psql.get()).then_some(why_not)>
                    {button(lang.pick("Save for psql", "psql용으로 저장"), "quiet", has_psql, save_psql)}
                </span>
            </div>
        </div>
        {live(move || refusal.get().map(|why| alert(vec![why])))}
        {file.encoding_picker(lang, read)}
    }
    .into_any()
}

async fn text_of(file: TextFile, lang: Language) -> Result<String, String> {
    Ok(Scenario::read_unchecked(&read_script_file(file, lang).await?, lang)?.text(false, lang))
}
