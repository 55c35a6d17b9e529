use serde::{Deserialize, Serialize};

/// A language that stories, episodes and widgets are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Language {
    /// Written `en`.
    #[serde(rename = "en")]
    English,
    /// Written `ko`.
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    /// Every language, English first.
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// From a tag such as `ko-KR`. Every language but Korean gets English.
    pub fn from_tag(tag: &str) -> Self {
        let primary = tag.split(['-', '_']).next().unwrap_or_default();
        if primary.eq_ignore_ascii_case("ko") { Self::Korean } else { Self::English }
    }

    /// `en` or `ko`.
    pub fn tag(self) -> &'static str {
        self.pick("en", "ko")
    }

    /// Whichever of the two belongs to this language.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}
