//! The switch that keeps work in this browser, and the list of what has been kept.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Button;
use palimpsest_words::t;

use crate::saved::{Item, Saved};
use crate::site::Site;

#[component]
pub fn SavedWork(site: Site, widget: &'static str, lang: Language) -> impl IntoView {
    let saved = site.saved;
    let status = move || match (saved.is_on.get(), saved.is_up_to_date()) {
        _ if saved.fault.read().is_some() => "",
        (false, _) => t!(lang, saved.in_tab),
        (true, false) => t!(lang, saved.saving),
        (true, true) => t!(lang, saved.up_to_date),
    };
    let items = move || {
        let is_listed = |item: &Item| item.widget == widget || item.widget.is_empty();
        let listed = saved.items.get().into_iter().filter(is_listed);
        listed.map(|item| view! { <Row saved item lang /> }).collect_view()
    };
    let clear = move || {
        if window().confirm_with_message(t!(lang, saved.confirm_clear)) == Ok(true) {
            saved.clear();
            site.tab.clear();
        }
    };
    view! {
        <section class="saved">
            <div>
                <label>
                    <input type="checkbox" prop:checked=move || { saved.fault.track(); saved.is_on.get() } on:change=move |event| saved.turn(event_target_checked(&event)) />
                    {t!(lang, saved.keep)}
                </label>
                <span class="status">{status}</span>
                <Show when=move || !saved.items.read().is_empty() || saved.fault.read().is_some()>
                    <Button label=t!(lang, saved.clear) class="clear" on_press=clear />
                </Show>
            </div>
            <Show when=move || saved.is_on.get()><p class="risk">{t!(lang, saved.at_risk)}</p></Show>
            <StorageFault saved lang />
            <ul>{items}</ul>
        </section>
    }
}

#[component]
pub fn StorageFault(saved: Saved, lang: Language) -> impl IntoView {
    move || {
        let message = match saved.fault.get()?.as_str() {
            "quota" => t!(lang, storage.quota),
            "newer" => t!(lang, storage.newer),
            "damaged" => t!(lang, storage.damaged),
            _ => t!(lang, storage.blocked),
        };
        Some(view! { <p class="alert" role="alert">{message}</p> })
    }
}

#[component]
fn Row(saved: Saved, item: Item, lang: Language) -> impl IntoView {
    let is_readable = !item.widget.is_empty();
    let action = |label: &'static str, act: fn(Saved, Item), enabled: bool| {
        let item = item.clone();
        view! { <Button label enabled on_press=move || act(saved, item.clone()) /> }
    };
    let title = if is_readable { item.title.clone() } else { t!(lang, saved.unreadable).into() };
    view! {
        <li>
            <strong>{title}</strong>
            <span>{is_readable.then(|| item.time(lang))}</span>
            {action(t!(lang, saved.open), Saved::open, is_readable)}
            {action(t!(lang, saved.export), Saved::export, is_readable)}
            {action(t!(lang, saved.delete), Saved::remove, true)}
        </li>
    }
}
