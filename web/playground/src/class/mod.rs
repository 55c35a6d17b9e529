//! Schedules in order behind one link, for students to predict. `docs/teaching.md` has the format.

pub mod builder;
mod import;
pub mod lanes;
mod links;
mod schedule;
pub mod student;

pub use links::{Codec, Links};
use palimpsest_text::Language;
use palimpsest_ui::tr;
pub use schedule::Schedule;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const MOST_SCHEDULES: usize = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Class {
    version: u32,
    #[serde(default)]
    title: String,
    schedules: Vec<Schedule>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
    TooMany,
}

impl Class {
    pub fn of(schedules: Vec<Schedule>) -> Self {
        Self { version: VERSION, title: String::new(), schedules }
    }

    fn read(json: &[u8]) -> Result<Self, Unreadable> {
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

impl Unreadable {
    fn explain(self, lang: Language) -> String {
        match self {
            Self::Damaged => tr!(
                lang,
                "This link is cut short or damaged. Mail and chat programs sometimes break long links: copy the whole of it, or ask for it again.",
                "링크가 잘렸거나 손상되었습니다. 메일이나 메신저에서 긴 링크가 끊기기도 합니다. 끝까지 복사했는지 확인하거나, 링크를 다시 받아 보세요."
            ),
            Self::Newer => tr!(
                lang,
                "This link was made by a newer version of Palimpsest. Reload while you are online to get that version.",
                "더 새로운 버전의 Palimpsest에서 만든 링크입니다. 인터넷에 연결한 채 새로 고쳐 새 버전을 받으세요."
            ),
            Self::TooMany => tr!(
                lang,
                "A class link holds {MOST_SCHEDULES} schedules at most.",
                "수업 링크에는 스케줄을 {MOST_SCHEDULES}개까지 담을 수 있습니다."
            ),
        }
    }
}
