use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One of something for each of the three rankings.
#[derive(Default, Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Lists<T> {
    pub lexical: T,
    pub tag: T,
    pub vector: T,
}

impl<T> From<[T; 3]> for Lists<T> {
    fn from([lexical, tag, vector]: [T; 3]) -> Self {
        Self { lexical, tag, vector }
    }
}
