//! The places that a schedule can come from.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use palimpsest_formats::Notice;
use palimpsest_schedule_view::read_script_file;
use palimpsest_text::Language;
use palimpsest_ui::{
    TextFile, alert, button, describe_notice, fresh, input, live, note, select, tr,
};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use super::Draft;
use crate::class::schedule::PRESETS;
use crate::class::{self, Schedule};
use crate::route::Route;
use crate::saved::{Item, Saved};
use crate::text::focus_soon;

const BLANK: &str = "own";

pub fn view(draft: Draft, saved: Saved, lang: Language) -> AnyView {
    let write = move || {
        let added = draft.add(Schedule::preset(BLANK, None, false), lang);
        draft.editing.set(added.clone().ok());
        draft.report.set(vec![added.map(|at| said_added(at, lang))]);
        focus_soon(".builder textarea".into());
    };
    let report = move || {
        let (done, failed): (Vec<_>, Vec<_>) =
            draft.report.get().into_iter().partition(Result::is_ok);
        let failed = Vec::from_iter(failed.into_iter().filter_map(Result::err));
        let done = Vec::from_iter(done.into_iter().flatten()).join(" ");
        view! { <p class="note" role="status">{done}</p>{(!failed.is_empty()).then(|| alert(failed))} }
    };
    view! {
        <div class="panel stack adding">
            <h2>{lang.pick("Add a schedule", "스케줄 추가")}</h2>
            {presets(draft, lang)}
            {pasted(draft, lang)}
            <div class="row">{button(lang.pick("Write one", "직접 쓰기"), "", true, write)}{files(draft, lang)}</div>
            {kept(draft, saved, lang)}
            <div class="stack tight">{live(report)}</div>
        </div>
    }
    .into_any()
}

fn said_added(at: usize, lang: Language) -> String {
    let number = at + 1;
    tr!(lang, "Added as schedule {number}.", "{number}번 스케줄로 추가했습니다.")
}

fn import(draft: Draft, bytes: &[u8], lang: Language) -> Result<String, String> {
    draft.add(class::import::import(bytes, lang)?, lang).map(|at| said_added(at, lang))
}

fn presets(draft: Draft, lang: Language) -> AnyView {
    let names = PRESETS.iter().map(|(name, _)| *name).filter(|name| *name != BLANK);
    let presets = Vec::from_iter(names.map(|name| Schedule::preset(name, None, false)));
    let titles = presets.iter().map(|preset| preset.name(lang).unwrap_or_default()).collect();
    let chosen = RwSignal::new(0);
    let add = move || {
        let added = draft.add(presets[chosen.get_untracked()].clone(), lang);
        draft.report.set(vec![added.map(|at| said_added(at, lang))]);
    };
    view! {
        <div class="row titled">
            {select(lang.pick("An example", "예제"), vec![(String::new(), titles)], chosen.into(), move |at| chosen.set(at))}
            {button(lang.pick("Add", "추가"), "primary", true, add)}
        </div>
    }
    .into_any()
}

fn pasted(draft: Draft, lang: Language) -> AnyView {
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
            {input(lang.pick("A stepper’s link, or a class link", "스케줄 공유 링크나 수업 링크"), "text", text.into(), Box::new(move |link| text.set(link)))}
            <button type="submit">{lang.pick("Open", "열기")}</button>
        </form>
    }
    .into_any()
}

async fn open_link(draft: Draft, link: &str, lang: Language) -> Result<String, String> {
    // Mail programs fold long lines.
    let link = String::from_iter(link.split_whitespace());
    match Route::parse(link.split_once('#').unwrap_or_default().1) {
        Route::Shared(entry, state) if entry.name == "stepper" => {
            import(draft, &draft.links.unpack(&state).await.map_err(|why| why.explain(lang))?, lang)
        }
        Route::Class(state) | Route::Build(Some(state)) => {
            draft.replace(draft.links.open(&state).await.map_err(|why| why.explain(lang))?);
            Ok(tr!(
                lang,
                "Opened that class. Undo brings back what was here.",
                "그 수업을 열었습니다. 되돌리기를 누르면 그 전 내용이 돌아옵니다."
            ))
        }
        _ => Err(tr!(
            lang,
            "That is not a link to a schedule. It should have #/stepper/ in it, as the stepper’s Share menu gives it, or #/class/.",
            "스케줄 링크가 아닙니다. 공유 메뉴에서 받은 #/stepper/ 링크나, #/class/ 링크를 넣어 주세요."
        )),
    }
}

fn files(draft: Draft, lang: Language) -> AnyView {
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
                    open_file(draft, opened, lang).await.map_err(|why| format!("{name}: {why}")),
                );
            }
            draft.report.set(report);
        });
    };
    view! {
        <label class="button">
            {lang.pick("Open files…", "파일 열기…")}<input class="unseen" type="file" multiple on:change=on_pick />
        </label>
    }
    .into_any()
}

async fn open_file(draft: Draft, file: TextFile, lang: Language) -> Result<String, String> {
    let added = import(draft, &read_script_file(file, lang).await?, lang)?;
    let Some(name) = file.encoding() else { return Ok(added) };
    let remedy = lang.pick(
        "To choose another, open the file in “Two writers”, and add it here from its link.",
        "다른 인코딩으로 읽으려면 “두 명의 기록자”에서 파일을 열고, 그 링크를 여기에 넣으세요.",
    );
    Ok(format!("{added} {} {remedy}", describe_notice(&Notice::Encoding(name), lang)))
}

fn kept(draft: Draft, saved: Saved, lang: Language) -> AnyView {
    saved.list_if_kept();
    let offer = move |item: Item| {
        let label = format!("+ {} · {}", item.title, item.time(lang));
        button(&label, "quiet", true, move || {
            saved.read(item.clone(), move |scenario| {
                draft.report.set(vec![import(draft, scenario.as_bytes(), lang)]);
            });
        })
    };
    let offers = move || match saved.items_of("stepper") {
        items if items.is_empty() => note(lang.pick(
            "Scripts that you keep on the stepper’s page appear here.",
            "‘두 명의 기록자’ 페이지에서 보관한 스크립트가 여기에 나옵니다.",
        )),
        items => Vec::from_iter(items.into_iter().map(offer)).into_any(),
    };
    view! { <div class="kept"><h3>{lang.pick("Your saved work", "보관한 작업")}</h3>{fresh(offers)}</div> }.into_any()
}
