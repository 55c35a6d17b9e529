use palimpsest_text::Language;
use palimpsest_ui::Scenario;
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use super::schedule::Schedule;

const VERSION: u32 = 1;
pub const MOST_SCHEDULES: usize = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Class {
    version: u32,
    #[serde(default)]
    pub title: String,
    pub schedules: Vec<Schedule>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
    TooMany,
}

impl Class {
    pub fn of(schedules: Vec<Schedule>) -> Self {
        Self { version: VERSION, title: String::new(), schedules }
    }

    pub fn from_json(json: &[u8]) -> Result<Self, Unreadable> {
        // A later version may have another shape, so its number is read first.
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let Head { version } = serde_json::from_slice(json).map_err(|_| Unreadable::Damaged)?;
        if version > VERSION {
            return Err(Unreadable::Newer);
        }
        let class: Self = serde_json::from_slice(json).map_err(|_| Unreadable::Damaged)?;
        if class.schedules.len() > MOST_SCHEDULES { Err(Unreadable::TooMany) } else { Ok(class) }
    }
}

/// For the builder's undo.
impl Scenario for Class {
    type Saved = Self;

    const PRESETS: &[(&str, &str)] = &[];

    fn from_saved(saved: Self, _: Language) -> Result<Self, String> {
        Ok(saved)
    }

    fn to_saved(&self, _: Language) -> Self {
        self.clone()
    }
}

impl Unreadable {
    pub fn explain(self, lang: Language) -> String {
        match self {
            Self::Damaged => t!(lang, class.damaged).to_owned(),
            Self::Newer => t!(lang, class.newer).to_owned(),
            Self::TooMany => t!(lang, class.too_many, most = MOST_SCHEDULES),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_cannot_be_read_says_why() {
        let fault = |json: &str| Class::from_json(json.as_bytes()).err();
        assert_eq!(fault(r#"{"version": 1, "schedules": []}"#), None);
        assert_eq!(fault(r#"{"version": 2, "units": []}"#), Some(Unreadable::Newer));
        assert_eq!(fault(r#"{"version": 1, "sched"#), Some(Unreadable::Damaged));
        let many = Class::of(vec![Schedule::default(); MOST_SCHEDULES + 1]);
        assert_eq!(fault(&serde_json::to_string(&many).unwrap()), Some(Unreadable::TooMany));
    }
}
