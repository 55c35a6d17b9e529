//! The switch, and the list of what has been kept.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{button, live};

use super::{Item, KEPT, Saved};

/// Under the widget named, if it is one whose work can be kept.
pub fn view(saved: Saved, widget: &'static str, lang: Language) -> Option<AnyView> {
    let status = move || match (
        saved.is_on.get(),
        saved.is_saving.get() || !saved.unsaved.read().is_empty(),
    ) {
        _ if saved.fault.read().is_some() => "",
        (false, _) => lang.pick(
            "Otherwise your own work is gone when you reload.",
            "켜지 않으면 내 작업은 새로 고칠 때 사라집니다.",
        ),
        (true, true) => lang.pick("Saving…", "저장 중…"),
        (true, false) => {
            lang.pick("Each change is saved as you make it.", "바꿀 때마다 저장됩니다.")
        }
    };
    let items = move || {
        let own = saved
            .items
            .get()
            .into_iter()
            .filter(|item| item.widget == widget || item.widget.is_empty());
        own.map(|item| row(saved, item, lang)).collect_view()
    };
    let question = lang.pick(
        "Delete all the work that is saved in this browser?",
        "이 브라우저에 저장된 작업을 모두 지울까요?",
    );
    let clear = move || {
        let is_offered = !saved.items.read().is_empty() || saved.fault.read().is_some();
        let clear = move || {
            _ = (window().confirm_with_message(question) == Ok(true)).then(|| saved.clear())
        };
        is_offered.then(|| {
            button(
                lang.pick("Clear everything saved", "저장된 것 모두 지우기"),
                "clear",
                true,
                clear,
            )
        })
    };
    let panel = view! {
        <section class="saved">
            <div>
                <label>
                    <input type="checkbox" prop:checked=move || { saved.fault.track(); saved.is_on.get() } on:change=move |event| saved.turn(event_target_checked(&event)) />
                    {lang.pick("Keep my work in this browser", "내 작업을 이 브라우저에 보관")}
                </label>
                <span class="status">{live(status)}</span>
                {live(clear)}
            </div>
            {live(move || fault(saved, lang))}
            <ul>{live(items)}</ul>
        </section>
    };
    KEPT.contains(&widget).then(|| panel.into_any())
}

pub fn fault(saved: Saved, lang: Language) -> Option<AnyView> {
    let code = saved.fault.get()?;
    Some(view! { <p class="alert" role="alert">{explain(&code, lang)}</p> }.into_any())
}

fn row(saved: Saved, item: Item, lang: Language) -> AnyView {
    let is_readable = !item.widget.is_empty();
    let action = |text, act: fn(Saved, Item), enabled: bool| {
        let item = item.clone();
        button(text, "", enabled, move || act(saved, item.clone()))
    };
    let title = if is_readable {
        item.title.clone()
    } else {
        lang.pick("Damaged, or saved by a newer version", "손상되었거나 더 새로운 버전에서 저장됨")
            .into()
    };
    let time = is_readable.then(|| item.time(lang));
    view! {
        <li>
            <strong>{title}</strong>
            <span>{time}</span>
            {action(lang.pick("Open", "열기"), Saved::open, is_readable)}
            {action(lang.pick("Export", "내보내기"), Saved::export, is_readable)}
            {action(lang.pick("Delete", "삭제"), Saved::remove, true)}
        </li>
    }
    .into_any()
}

fn explain(code: &str, lang: Language) -> &'static str {
    let (english, korean) = match code {
        "quota" => (
            "This browser’s storage is full, so your latest change is not saved. What was saved before is intact.",
            "브라우저 저장 공간이 가득 차 마지막 변경을 저장하지 못했습니다. 전에 저장한 것은 그대로 있습니다.",
        ),
        "newer" => (
            "Your work was saved by a newer version of Palimpsest. It has been left as it is; reload to get that version.",
            "더 새로운 버전의 Palimpsest가 저장한 작업입니다. 손대지 않았으니, 새로 고쳐 새 버전을 받으세요.",
        ),
        "damaged" => (
            "The saved work cannot be read. It has been left as it is.",
            "저장된 작업을 읽을 수 없습니다. 손대지 않고 그대로 두었습니다.",
        ),
        _ => (
            "This browser is blocking storage for this site, so nothing can be kept. Save your work as a file instead.",
            "브라우저가 이 사이트의 저장을 막고 있어 보관할 수 없습니다. 대신 파일로 저장하세요.",
        ),
    };
    lang.pick(english, korean)
}
