//! The page, language and theme, all kept in the address: `?lang=ko&theme=dark#/grid`.

use gloo_events::EventListener;
use leptos::prelude::*;
use palimpsest_text::Language;
use web_sys::Url;

use crate::focus::focus_soon;
use crate::history::{Visit, remember_scrolling};
use crate::lessons::Lesson;
use crate::route::Route;

#[derive(Clone, Copy)]
pub struct Address {
    pub route: RwSignal<Route>,
    /// Whether this is a lesson in a file of its own, with no other page to link to.
    pub is_alone: bool,
    pub lang: RwSignal<Language>,
    /// `None` follows the system.
    pub theme: RwSignal<Option<&'static str>>,
}

impl Address {
    /// Reads the address now, and again whenever the reader navigates.
    pub fn follow(only_lesson: Option<&'static Lesson>) -> Self {
        let route = move || only_lesson.map_or_else(named_route, Route::Lesson);
        let lang = setting("lang").map_or_else(browser_lang, |tag| Language::from_tag(&tag));
        let theme =
            ["light", "dark"].into_iter().find(|theme| setting("theme").as_deref() == Some(theme));
        let address = Self {
            route: RwSignal::new(route()),
            is_alone: only_lesson.is_some(),
            lang: RwSignal::new(lang),
            theme: RwSignal::new(theme),
        };
        EventListener::new(&window(), "popstate", move |_| {
            address.route.set(route());
            // An older history entry does not have the choices made since.
            address.save();
            address.arrive(true);
        })
        .forget();
        remember_scrolling();
        address.arrive(false);
        Effect::new(move || {
            document().set_title(&match address.route.read().title(address.lang.get()) {
                "" => "Palimpsest".into(),
                title => format!("{title} · Palimpsest"),
            });
        });
        address.mark_document();
        address
    }

    /// Goes to where the reader left this page, or else to what the address names. A page that has
    /// just been loaded leaves the focus above its header.
    fn arrive(self, moves_focus: bool) {
        let left_at = Visit::present().scroll;
        let entry = match *self.route.read_untracked() {
            Route::Glossary(Some(term)) => Some(term.anchor()),
            _ => None,
        };
        match &entry {
            Some(id) => focus_soon(format!("#{id}")),
            None if moves_focus => focus_soon("h1".into()),
            None => {}
        }
        // After the focus, which scrolls too.
        request_animation_frame(move || {
            match (left_at, entry.and_then(|id| document().get_element_by_id(&id))) {
                (None, Some(entry)) => entry.scroll_into_view(),
                _ => window().scroll_to_with_x_and_y(0.0, left_at.unwrap_or_default()),
            }
        });
    }

    /// Shows another form of the same page, with no step for Back and no jump to its heading.
    pub fn replace(self, route: Route) {
        note_in_address(&route);
        self.route.set(route);
    }

    pub fn set_lang(self, lang: Language) {
        self.lang.set(lang);
        self.save();
        self.mark_document();
    }

    pub fn toggle_theme(self) {
        let system = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
        let is_dark = self
            .theme
            .get_untracked()
            .map_or(system.is_some_and(|query| query.matches()), |theme| theme == "dark");
        let theme = if is_dark { "light" } else { "dark" };
        self.theme.set(Some(theme));
        self.save();
        self.mark_document();
    }

    /// If the browser refuses, the choices merely do not survive a reload.
    fn save(self) -> Option<()> {
        let (url, lang) = (here()?, self.lang.get_untracked());
        if lang != browser_lang() || setting("lang").is_some() {
            url.search_params().set("lang", lang.tag());
        }
        if let Some(theme) = self.theme.get_untracked() {
            url.search_params().set("theme", theme);
        }
        replace_url(&url.href())
    }

    fn mark_document(self) {
        let Some(root) = document().document_element() else { return };
        for (name, value) in [
            ("lang", self.lang.get_untracked().tag()),
            ("data-theme", self.theme.get_untracked().unwrap_or_default()),
        ] {
            root.set_attribute(name, value).expect("a valid attribute name");
        }
    }
}

fn here() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

fn named_route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// A page's whole address, for somebody else, who has a language and a theme of their own.
pub fn link_to(route: &Route) -> String {
    let Some(url) = here() else { return route.href() };
    url.set_search("");
    url.set_hash(&route.href());
    url.href()
}

/// Changes the address without going anywhere, so that a reload comes back to `route`.
pub fn note_in_address(route: &Route) -> Option<()> {
    replace_url(&route.href())
}

fn replace_url(url: &str) -> Option<()> {
    let history = window().history().ok()?;
    history.replace_state_with_url(&history.state().ok()?, "", Some(url)).ok()
}

fn setting(name: &str) -> Option<String> {
    here()?.search_params().get(name)
}

fn browser_lang() -> Language {
    Language::from_tag(&window().navigator().language().unwrap_or_default())
}
