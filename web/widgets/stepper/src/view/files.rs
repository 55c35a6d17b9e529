//! Opening and saving scripts, and taking back a replacement.

use leptos::prelude::*;
use palimpsest_schedule::Notation;
use palimpsest_schedule_view::{Playing, SavedSchedule, Scene, read_script_file};
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, EncodingPicker, FileButton, TextFile, download};
use palimpsest_words::t;
use wasm_bindgen_futures::spawn_local;

use crate::state::Stepper;

#[component]
pub fn Files(stepper: Stepper, lang: Language) -> impl IntoView {
    let Stepper { current, playing, .. } = stepper;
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
            let on_show = current.read_untracked().playback.draft().map(|it| it.text.clone());
            match first_reading.write_value().replace(text.clone()) {
                first @ Some(_) if first == on_show => stepper.type_over(text),
                _ => stepper.current.edit(|it| it.open_draft(text, lang)),
            }
        });
    };
    let open = move |picked| {
        file.open(picked);
        first_reading.set_value(None);
        read();
    };
    let has_draft = playing.derive(|it| it.playback.draft().is_some());
    let restore = move || stepper.current.edit(|it| it.replace_draft(None));
    let bring_back = move || stepper.current.edit(|it| it.replace_draft(it.shelved.clone()));
    view! {
        <div class="row">
            <span class="row" part="files"><FileButton label=t!(lang, files.open) on_pick=open /></span>
            <Button label=t!(lang, files.restore) class="quiet" enabled=has_draft on_press=restore />
            <Show when=move || current.read().shelved.is_some()>
                <Button label=t!(lang, files.bring_back) class="quiet" on_press=bring_back />
            </Show>
            <Saving playing lang />
        </div>
        {move || refusal.try_get().flatten().map(|why| view! { <Alert messages=vec![why] /> })}
        <EncodingPicker file on_choose=read lang />
    }
}

#[component]
fn Saving(playing: Playing, lang: Language) -> impl IntoView {
    let save = move || {
        let scene = playing.scene.read_untracked();
        let is_sql = scene.run.script().notation() == Notation::Sql;
        let name = if is_sql { "schedule.sql" } else { "schedule.txt" };
        download(name, "text/plain", scene.playback.text(lang).as_bytes());
    };
    let save_psql = move || {
        if let Some(script) = playing.scene.with_untracked(psql) {
            download("schedule.psql.sql", "text/plain", script.as_bytes());
        }
    };
    let why_not = move || playing.scene.with(psql).is_none().then_some(t!(lang, files.no_psql));
    view! {
        <div class="row close push" part="files">
            <Button label=t!(lang, files.save) class="quiet" on_press=save />
            <span title=why_not>
                <Button label=t!(lang, files.save_psql) class="quiet" enabled=playing.derive(|it| psql(it).is_some()) on_press=save_psql />
            </span>
        </div>
    }
}

/// It lists what each step is expected to give, so it waits for a prediction.
fn psql(scene: &Scene) -> Option<String> {
    scene.whole_run.to_psql().filter(|_| !scene.playback.is_sealed())
}

async fn text_of(file: TextFile, lang: Language) -> Result<String, String> {
    Ok(SavedSchedule::read(&read_script_file(file, lang).await?, lang)?.text(false, lang))
}
