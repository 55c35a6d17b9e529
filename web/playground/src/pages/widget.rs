//! A widget's own page, the home page that borrows the first one, and a share link's page.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use super::cards::{Card, Cards};
use super::parts::{Opening, told};
use super::saved_work::{SavedWork, StorageFault};
use crate::address::Address;
use crate::lessons::LESSONS;
use crate::registry::{Entry, WIDGETS};
use crate::route::Route;
use crate::saved::KEPT;
use crate::site::Site;

pub fn home_figure() -> &'static Entry {
    &WIDGETS[0]
}

#[component]
pub fn WidgetPage(site: Site, entry: &'static Entry) -> impl IntoView {
    let (address, name) = (site.address, entry.name.as_str());
    let is_home = Memo::new(move |_| *address.route.read() == Route::Home);
    // A widget refuses a dropped file while its files are hidden.
    let is_offered_file = RwSignal::new(false);
    let hidden = move || match is_offered_file.get() {
        true => "controls details share",
        false => "controls details files share",
    };
    let resumed = site.tab.resume(name);
    match resumed {
        Some(_) => site.saved.list_if_kept(),
        None => site.saved.restore(name),
    }
    let widget = custom(format!("palimpsest-{name}"))
        .attr("id", name)
        .attr("data-place", name)
        .attr("theme", move || address.theme.get())
        .attr("hide", move || is_home.get().then(hidden))
        .prop("resumed", resumed);
    let bottom = move || {
        let lang = address.lang.get();
        let saved_work =
            KEPT.contains(&name).then(|| view! { <SavedWork site widget=name lang /> });
        view! { {saved_work}<Afterword entry lang /> }
    };
    // What became of a dropped file is told in parts that the home page hides.
    let on_drop = move |_| {
        is_offered_file.set(false);
        if is_home.get_untracked() {
            _ = window().location().set_hash(&Route::Widget(entry).href());
        }
    };
    view! {
        <div class:hero=is_home on:dragenter=move |_| is_offered_file.set(true) on:drop=on_drop>
            <Show when=move || is_home.get() fallback=move || view! { <Heading address entry /> }>
                {move || view! { <Welcome lang=address.lang.get() /> }}
            </Show>
            {widget}
        </div>
        <Show when=move || !is_home.get()>{bottom}</Show>
    }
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
fn Welcome(lang: Language) -> impl IntoView {
    view! {
        <div class="opening">
            <h1 tabindex="-1">{t!(lang, home.question)}</h1>
            <p>{t!(lang, home.about)}</p>
            <div class="row">
                <a class="button primary" href=Route::Lesson(&LESSONS[0]).href()>{t!(lang, home.first_lesson)}</a>
                <a class="button" href=Route::Widget(home_figure()).href()>{t!(lang, home.own_facts)}</a>
            </div>
        </div>
    }
}

#[component]
fn Heading(address: Address, entry: &'static Entry) -> impl IntoView {
    view! { <Opening heading=told(address, &entry.question) about=told(address, &entry.about) /> }
}

#[component]
fn Afterword(entry: &'static Entry, lang: Language) -> impl IntoView {
    let lesson = LESSONS.iter().find(|lesson| lesson.shows(&entry.name));
    let lesson = lesson.map(|lesson| Card::lesson(lesson, t!(lang, widget.lesson), lang));
    let next = WIDGETS.iter().skip_while(|other| *other != entry).nth(1).map(|next| {
        Card::widget(next, format!("{} · {}", t!(lang, widget.next), next.title.get(lang)), lang)
    });
    let cards = lesson.into_iter().chain(next).collect();
    view! { <p class="credit">{entry.credit.get(lang).clone()}</p><Cards cards /> }
}
