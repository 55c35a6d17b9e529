//! The pages, and the fragments that name them.

use palimpsest_text::Language;

use crate::lessons::{self, Lesson};
use crate::registry::{Entry, WIDGETS};

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    Lessons,
    Lesson(&'static Lesson),
    Widgets,
    Widget(&'static Entry),
    /// A share link, with its state.
    Shared(&'static Entry, String),
    Teach,
    Plan,
    Worksheet,
    Key,
    /// The builder of class links, perhaps with one to edit.
    Build(Option<String>),
    Class(String),
    Missing,
}

impl Route {
    pub fn parse(fragment: &str) -> Self {
        let path = fragment.trim_start_matches('#').trim_matches('/');
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        match (first, rest) {
            ("", _) => Self::Home,
            ("lessons", "") => Self::Lessons,
            ("lessons", name) => lessons::named(name).map_or(Self::Missing, Self::Lesson),
            ("widgets", "") => Self::Widgets,
            ("teach", "") => Self::Teach,
            ("teach", "plan") => Self::Plan,
            ("teach", "worksheet") => Self::Worksheet,
            ("teach", "key") => Self::Key,
            ("build", "") => Self::Build(None),
            ("build", state) => Self::Build(Some(state.into())),
            ("class", state) => Self::Class(state.into()),
            (name, state) => match WIDGETS.iter().find(|entry| entry.name == name) {
                Some(entry) if state.is_empty() => Self::Widget(entry),
                Some(entry) => Self::Shared(entry, state.into()),
                None => Self::Missing,
            },
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::Lessons => "#/lessons".into(),
            Self::Lesson(lesson) => format!("#/lessons/{}", lesson.name),
            Self::Widgets => "#/widgets".into(),
            Self::Widget(entry) => format!("#/{}", entry.name),
            Self::Shared(entry, state) => format!("#/{}/{state}", entry.name),
            Self::Teach => "#/teach".into(),
            Self::Plan => "#/teach/plan".into(),
            Self::Worksheet => "#/teach/worksheet".into(),
            Self::Key => "#/teach/key".into(),
            Self::Build(None) => "#/build".into(),
            Self::Build(Some(state)) => format!("#/build/{state}"),
            Self::Class(state) => format!("#/class/{state}"),
            Self::Missing => "#/missing".into(),
        }
    }

    /// The entry of the navigation that this page is under.
    pub fn section(&self) -> Option<Self> {
        match self {
            Self::Lessons | Self::Lesson(_) => Some(Self::Lessons),
            Self::Widgets | Self::Widget(_) | Self::Shared(..) => Some(Self::Widgets),
            Self::Teach | Self::Plan | Self::Worksheet | Self::Key | Self::Build(_) => {
                Some(Self::Teach)
            }
            Self::Home | Self::Class(_) | Self::Missing => None,
        }
    }

    pub fn title(&self, lang: Language) -> &'static str {
        match self {
            Self::Home => "",
            Self::Lessons => lang.pick("Lessons", "레슨"),
            Self::Lesson(lesson) => lesson.title.get(lang),
            Self::Widgets => lang.pick("Widgets", "위젯"),
            Self::Widget(entry) | Self::Shared(entry, _) => entry.title.get(lang),
            Self::Teach => lang.pick("Teach", "수업"),
            Self::Plan => lang.pick("N1 to N3 in 50 minutes", "50분 수업: N1부터 N3까지"),
            Self::Worksheet => lang.pick("Worksheet: will it go wrong?", "활동지: 잘못될까요?"),
            Self::Key => lang.pick("Key to the worksheet", "활동지 정답"),
            Self::Build(_) => lang.pick("Make a class link", "수업 링크 만들기"),
            Self::Class(_) => lang.pick("Predict, then see", "예측하고 확인하기"),
            Self::Missing => lang.pick("There is no such page", "그런 페이지는 없습니다"),
        }
    }
}
