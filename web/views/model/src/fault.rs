//! What can go wrong with a model.

use palimpsest_agent::TooLong;
use serde::{Deserialize, Serialize};

/// As in `web/runtime/model/types.ts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Download,
    CutShort,
    NotGguf,
    TooLarge,
    Merge,
    Worker,
    Load,
    /// The page does not let a server be reached.
    PageForbids,
    TooLong,
    DeviceLost,
    Crashed,
    NotLoaded,
    NoProbabilities,
    /// The reader's doing, so it is never shown.
    Stopped,
    Quota,
    NotKept,
    NoWebgpu,
    NoF16,
    Firefox,
    GpuFailed,
    ReloadForThreads,
    /// Its detail is the whole message.
    Said,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub code: Code,
    pub detail: String,
    /// If there is one, it and the detail are each the whole message.
    pub korean: String,
}

impl Fault {
    pub const STOPPED: Self =
        Self { code: Code::Stopped, detail: String::new(), korean: String::new() };
}

impl From<TooLong> for Fault {
    fn from(why: TooLong) -> Self {
        Self {
            code: Code::TooLong,
            detail: format!("{} > {}", why.needed, why.context),
            ..Self::STOPPED
        }
    }
}

#[cfg(test)]
mod tests {
    use serde::de::value::{Error, StrDeserializer};

    use super::*;

    #[test]
    fn every_code_of_the_runtime_is_known() {
        let types = include_str!("../../../runtime/model/types.ts");
        let union = types.split("type Code =").nth(1).and_then(|rest| rest.split(';').next());
        let names = Vec::from_iter(union.unwrap().split('"').skip(1).step_by(2));
        assert_eq!(names.len(), Code::Said as usize + 1);
        for name in names {
            Code::deserialize(StrDeserializer::<Error>::new(name)).unwrap();
        }
    }
}
