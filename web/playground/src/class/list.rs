use palimpsest_text::Language;
use palimpsest_words::t;
use serde::{Deserialize, Serialize};

use super::first_version;
use super::schedule::Schedule;

const VERSION: u32 = 2;
pub const MOST_SCHEDULES: usize = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Class {
    version: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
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

    pub fn is_blank(&self) -> bool {
        self.title.is_empty() && self.schedules.is_empty()
    }

    /// As a link holds it.
    pub fn to_json(&self) -> String {
        let schedules = self.schedules.iter().map(Schedule::settled).collect();
        let settled = Self { title: self.title.clone(), ..Self::of(schedules) };
        serde_json::to_string(&settled).expect("its keys are text")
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
        let Self { title, mut schedules, .. } =
            serde_json::from_slice(json).map_err(|_| Unreadable::Damaged)?;
        if schedules.len() > MOST_SCHEDULES {
            return Err(Unreadable::TooMany);
        }
        if version < VERSION {
            schedules = schedules.into_iter().map(first_version::upgrade).collect();
        }
        Ok(Self { title, ..Self::of(schedules) })
    }
}

impl Default for Class {
    fn default() -> Self {
        Self::of(Vec::new())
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
        assert_eq!(fault(r#"{"version": 3, "units": []}"#), Some(Unreadable::Newer));
        assert_eq!(fault(r#"{"version": 1, "sched"#), Some(Unreadable::Damaged));
        let many = Class::of(vec![Schedule::default(); MOST_SCHEDULES + 1]);
        assert_eq!(fault(&many.to_json()), Some(Unreadable::TooMany));
    }
}
