//! The places that a schedule can come from.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use palimpsest_formats::Notice;
use palimpsest_schedule_view::presets::PRESETS;
use palimpsest_schedule_view::read_script_file;
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, Note, Select, TextField, TextFile, describe_notice};
use palimpsest_words::t;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use super::draft::Draft;
use crate::class::{self, Schedule};
use crate::focus::focus_soon;
use crate::route::Route;
use crate::saved::{Item, Saved};

const BLANK: &str = "own";

#[component]
pub fn Adding(draft: Draft, saved: Saved, lang: Language) -> impl IntoView {
    let write = move || {
        let added = draft.add(vec![Schedule::preset(BLANK)], lang);
        draft.editing.set(added.clone().ok());
        draft.report.set(vec![added.map(|at| said_added(at, lang))]);
        focus_soon(".builder textarea".into());
    };
    let report = move || {
        let (done, failed): (Vec<_>, Vec<_>) =
            draft.report.get().into_iter().partition(Result::is_ok);
        let failed = Vec::from_iter(failed.into_iter().filter_map(Result::err));
        let done = Vec::from_iter(done.into_iter().flatten()).join(" ");
        view! { <p class="note" role="status">{done}</p>{(!failed.is_empty()).then(|| view! { <Alert messages=failed /> })} }
    };
    view! {
        <div class="panel stack adding">
            <h2>{t!(lang, adding.heading)}</h2>
            <FromExample draft lang />
            <FromLink draft lang />
            <div class="row"><Button label=t!(lang, adding.write) on_press=write /><FromFiles draft lang /></div>
            <FromSavedWork draft saved lang />
            <div class="stack tight">{report}</div>
        </div>
    }
}

fn said_added(at: usize, lang: Language) -> String {
    t!(lang, adding.added, number = at + 1)
}

fn add(draft: Draft, schedule: Schedule, lang: Language) -> Result<String, String> {
    draft.add(vec![schedule], lang).map(|at| said_added(at, lang))
}

fn import(draft: Draft, bytes: &[u8], lang: Language) -> Result<String, String> {
    add(draft, class::import(bytes, lang)?, lang)
}

#[component]
fn FromExample(draft: Draft, lang: Language) -> impl IntoView {
    let mut names =
        Vec::from_iter(PRESETS.iter().map(|(name, _)| *name).filter(|name| *name != BLANK));
    // A class is most often about N1 to N3.
    names.sort_by_key(|name| !name.starts_with('n'));
    let presets = Vec::from_iter(names.into_iter().map(Schedule::preset));
    let titles = presets.iter().map(|preset| preset.name(lang)).collect();
    let chosen = RwSignal::new(0);
    let add = move || {
        draft.report.set(vec![add(draft, presets[chosen.get_untracked()].clone(), lang)]);
    };
    view! {
        <div class="row titled">
            <Select label=t!(lang, adding.example) options=titles chosen on_choose=move |at| chosen.set(at) />
            <Button label=t!(lang, adding.add) class="primary" on_press=add />
        </div>
    }
}

#[component]
fn FromLink(draft: Draft, lang: Language) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        let link = text.get_untracked();
        spawn_local(async move {
            let result = open_link(draft, &link, lang).await;
            if result.is_ok() {
                text.try_set(String::new());
            }
            draft.report.set(vec![result]);
        });
    };
    view! {
        <form class="row titled" on:submit=on_submit>
            <TextField label=t!(lang, adding.link) value=text on_change=move |link| text.set(link) />
            <button type="submit">{t!(lang, adding.open)}</button>
        </form>
    }
}

async fn open_link(draft: Draft, link: &str, lang: Language) -> Result<String, String> {
    // Mail programs fold long lines.
    let link = String::from_iter(link.split_whitespace());
    match Route::parse(link.split_once('#').unwrap_or_default().1) {
        Route::Shared(entry, state) if entry.name == "stepper" => {
            import(draft, &draft.links.unpack(&state).await.map_err(|why| why.explain(lang))?, lang)
        }
        Route::Class(state) | Route::Build(Some(state)) => {
            let class = draft.links.open(&state).await.map_err(|why| why.explain(lang))?;
            draft.turn(|desk| desk.open(class));
            Ok(t!(lang, adding.opened_class).to_owned())
        }
        _ => Err(t!(lang, adding.not_a_link).to_owned()),
    }
}

#[component]
fn FromFiles(draft: Draft, lang: Language) -> impl IntoView {
    let opened = TextFile::default();
    let on_pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(list) = input.files() else { return };
        let files = Vec::from_iter((0..list.length()).filter_map(|at| list.get(at)));
        // Otherwise picking the same file again, after mending it, would do nothing.
        input.set_value("");
        spawn_local(async move {
            let mut report = Vec::new();
            for file in files {
                let name = file.name();
                opened.open(file);
                report.push(
                    open_file(draft, opened, &name, lang)
                        .await
                        .map_err(|why| format!("{name}: {why}")),
                );
            }
            draft.report.set(report);
        });
    };
    view! {
        <label class="button">
            {t!(lang, adding.files)}<input class="unseen" type="file" multiple on:change=on_pick />
        </label>
    }
}

async fn open_file(
    draft: Draft,
    file: TextFile,
    name: &str,
    lang: Language,
) -> Result<String, String> {
    let mut schedule = class::import(&read_script_file(file, lang).await?, lang)?;
    schedule.name_after(name.rsplit_once('.').map_or(name, |(stem, _)| stem));
    let added = add(draft, schedule, lang)?;
    let Some(name) = file.encoding() else { return Ok(added) };
    let remedy = t!(lang, adding.other_encoding);
    Ok(format!("{added} {} {remedy}", describe_notice(&Notice::Encoding(name), lang)))
}

#[component]
fn FromSavedWork(draft: Draft, saved: Saved, lang: Language) -> impl IntoView {
    saved.list_if_kept();
    let offer = move |item: Item| {
        let label = format!("+ {} · {}", item.title, item.time(lang));
        let add = move || {
            saved.read(item.clone(), move |scenario| {
                draft.report.set(vec![import(draft, scenario.as_bytes(), lang)]);
            });
        };
        view! { <Button label class="quiet" on_press=add /> }
    };
    let offers = move || {
        let items = saved.items_of("stepper");
        let none = items.is_empty().then(|| view! { <Note text=t!(lang, adding.none_kept) /> });
        (none, items.into_iter().map(offer).collect_view())
    };
    view! { <div class="kept"><h3>{t!(lang, adding.kept)}</h3>{offers}</div> }
}
