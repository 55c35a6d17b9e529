//! Links to pages, as cards.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::lessons::{LESSONS, Lesson};
use crate::registry::{Entry, WIDGETS};
use crate::route::Route;
use crate::worksheet::Variant;

/// Written by `tools/site/lesson-file.ts`.
const LESSON_FILE: &str = "palimpsest-n1-n3.html";

pub struct Card {
    href: String,
    kicker: String,
    title: &'static str,
    about: &'static str,
    /// Our own SVG.
    emblem: Option<&'static str>,
}

#[component]
pub fn Cards(#[prop(optional)] class: &'static str, cards: Vec<Card>) -> impl IntoView {
    let card = |Card { href, kicker, title, about, emblem }| {
        let download = (href == LESSON_FILE).then_some("");
        view! {
            <a class="card" href=href download=download>
                {emblem.map(|svg| view! { <span class="emblem" aria-hidden="true" inner_html=svg></span> })}
                <span class="kicker">{kicker}</span>
                <strong>{title}</strong>
                {(!about.is_empty()).then(|| view! { <span>{about}</span> })}
            </a>
        }
    };
    view! { <div class=format!("cards {class}")>{cards.into_iter().map(card).collect_view()}</div> }
}

impl Card {
    pub fn lesson(lesson: &'static Lesson, kicker: impl Into<String>, lang: Language) -> Self {
        Self::page(Route::Lesson(lesson), kicker, lesson.about.get(lang), lang)
    }

    pub fn widget(entry: &'static Entry, kicker: impl Into<String>, lang: Language) -> Self {
        let page = Self::page(Route::Widget(entry), kicker, entry.about.get(lang), lang);
        Self { title: entry.question.get(lang), ..page }
    }

    /// A picture in place of the description.
    fn pictured(entry: &'static Entry, lang: Language) -> Self {
        let card = Self::widget(entry, entry.title.get(lang), lang);
        Self { about: "", emblem: Some(&entry.emblem), ..card }
    }

    /// The ways on from the home page.
    pub fn doors(lang: Language) -> Vec<Self> {
        let article = lang.pick("examples/article/index.html", "examples/article/ko.html");
        let doors = [
            (Route::Lessons.href(), t!(lang, doors.learn)),
            (Route::Teach.href(), t!(lang, doors.teach)),
            (article.into(), t!(lang, doors.embed)),
        ];
        let door = |(href, [kicker, title, about]): (String, [&'static str; 3])| Self {
            href,
            kicker: kicker.into(),
            title,
            about,
            emblem: None,
        };
        doors.map(door).into()
    }

    pub fn plan(lang: Language) -> Self {
        Self::page(Route::Plan, t!(lang, cards.plan), t!(lang, cards.plan_about), lang)
    }

    pub fn lesson_file(lang: Language) -> Self {
        Self {
            href: LESSON_FILE.into(),
            kicker: t!(lang, cards.download).into(),
            title: t!(lang, cards.file),
            about: t!(lang, cards.file_about),
            emblem: None,
        }
    }

    fn page(route: Route, kicker: impl Into<String>, about: &'static str, lang: Language) -> Self {
        Self {
            href: route.href(),
            kicker: kicker.into(),
            title: route.title(lang),
            about,
            emblem: None,
        }
    }
}

/// The cards of a section of the site.
#[component]
pub fn SectionCards(section: Route, lang: Language) -> impl IntoView {
    let (class, cards) = match section {
        Route::Widgets => {
            ("gallery", WIDGETS.iter().map(|entry| Card::pictured(entry, lang)).collect())
        }
        Route::Teach => {
            let (worksheet, builder) = (Route::Worksheet(Variant::FIRST), Route::Build(None));
            let worksheet = Card::page(
                worksheet,
                t!(lang, cards.worksheet),
                t!(lang, cards.worksheet_about),
                lang,
            );
            let builder =
                Card::page(builder, t!(lang, cards.builder), t!(lang, cards.builder_about), lang);
            ("", vec![Card::plan(lang), worksheet, builder, Card::lesson_file(lang)])
        }
        _ => ("", LESSONS.iter().map(|one| Card::lesson(one, one.label(lang), lang)).collect()),
    };
    view! { <Cards class cards /> }
}
