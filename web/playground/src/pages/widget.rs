//! A widget's own page, and a share link's page.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::cards::{Card, Cards};
use super::glossary::{TermBar, Terms};
use super::parts::{Opening, told};
use super::saved_work::{SavedWork, StorageFault};
use crate::address::Address;
use crate::glossary;
use crate::lessons::LESSONS;
use crate::registry::{Entry, WIDGETS};
use crate::route::Route;
use crate::saved::KEPT;
use crate::site::Site;

#[component]
pub fn WidgetPage(site: Site, entry: &'static Entry) -> impl IntoView {
    let (address, name) = (site.address, entry.name.as_str());
    let resumed = site.tab.resume(name);
    match resumed {
        Some(_) => site.saved.list_if_kept(),
        None => site.saved.restore(name),
    }
    let widget = custom(format!("palimpsest-{name}"))
        .attr("id", name)
        .attr("data-place", name)
        .attr("theme", move || address.theme.get())
        .prop("resumed", resumed);
    let bottom = move || {
        let lang = address.lang.get();
        let saved_work =
            KEPT.contains(&name).then(|| view! { <SavedWork site widget=name lang /> });
        view! { {saved_work}<Afterword entry lang /> }
    };
    view! { <Heading address entry />{widget}{bottom} }
}

/// The link gets an element of its own, so that it cannot touch the reader's work.
#[component]
pub fn SharedPage(
    site: Site,
    entry: &'static Entry,
    state: String,
    number: usize,
) -> impl IntoView {
    let address = site.address;
    // A state may be a million characters long.
    let digest = BuildHasherDefault::<DefaultHasher>::new().hash_one(&state);
    let place = format!("{}/{digest:x}", entry.name);
    // Only an element with an id is saved, and a link is not the reader's work until they handle it.
    let is_handled = RwSignal::new(false);
    let widget = custom(format!("palimpsest-{}", entry.name))
        .prop("resumed", site.tab.resume(&place))
        .attr("data-place", place)
        .attr("theme", move || address.theme.get())
        .attr("state", state)
        .attr("id", move || is_handled.get().then(|| format!("link-{number}")));
    let handle = move || {
        if !is_handled.get_untracked() {
            is_handled.set(true);
        }
    };
    view! {
        <Heading address entry />
        <p class="notice">
            {move || t!(address.lang.get(), widget.from_link)}
            <a href=Route::Widget(entry).href()>{move || t!(address.lang.get(), widget.leave_link)}</a>
        </p>
        <div on:pointerdown:capture=move |_| handle() on:focusin=move |_| handle() on:input:capture=move |_| handle() on:dragover=move |_| handle()>
            {widget}
        </div>
        {move || {
            let lang = address.lang.get();
            view! { <StorageFault saved=site.saved lang /><Afterword entry lang /> }
        }}
    }
}

#[component]
fn Heading(address: Address, entry: &'static Entry) -> impl IntoView {
    view! {
        <Opening heading=told(address, &entry.question) about=told(address, &entry.about) />
        {move || view! { <TermBar terms=glossary::used_by(&entry.name) lang=address.lang.get() /> }}
    }
}

#[component]
fn Afterword(entry: &'static Entry, lang: Language) -> impl IntoView {
    let lesson = LESSONS.iter().find(|lesson| lesson.shows(&entry.name));
    let lesson = lesson.map(|lesson| Card::lesson(lesson, t!(lang, widget.lesson), lang));
    let next = WIDGETS.iter().skip_while(|other| *other != entry).nth(1).map(|next| {
        Card::widget(next, format!("{} · {}", t!(lang, widget.next), next.title.get(lang)), lang)
    });
    let cards = lesson.into_iter().chain(next).collect();
    view! {
        <section class="vocabulary">
            <h2>{t!(lang, glossary.used_here)}</h2>
            <Terms terms=glossary::used_by(&entry.name) lang />
        </section>
        <p class="credit">{entry.credit.get(lang).clone()}</p>
        <Cards cards />
    }
}
