use std::ops::RangeInclusive;

use palimpsest_agent::gates::{NeedleTask, Needles};
use palimpsest_agent::{Language, Reply};
use palimpsest_ui::{Lang, Source, parse_scenario, pick, tr};
use serde::{Deserialize, Serialize};

pub const BUDGETS: RangeInclusive<u32> = 20..=600;

const PRESETS: [(&str, &str); 3] = [
    ("saving", include_str!("../../../static/gates/saving.json")),
    ("stale", include_str!("../../../static/gates/stale.json")),
    ("many-values", include_str!("../../../static/gates/many-values.json")),
];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Exit {
    On,
    Off,
    /// On, with an oracle that knows where the last evidence is.
    Foresight,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scenario {
    pub needles: Needles,
    pub seed: u32,
    pub chunks: u32,
    pub budget: u32,
    pub exit: Exit,
    pub notes_filler: bool,
    /// `None` leaves it to the reader's.
    pub lang: Option<Language>,
    /// A model's replies, which take the place of the oracle's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replies: Option<Replies>,
    /// The chunk on show, counting from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chunk: Option<usize>,
}

/// For each reader, its replies in order: one for each chunk that it read, and then its answer.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Replies {
    pub model: String,
    pub recurrent: Vec<Reply>,
    pub gated: Vec<Reply>,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            needles: Needles::Single,
            seed: 0,
            chunks: 10,
            budget: 200,
            exit: Exit::On,
            notes_filler: true,
            lang: None,
            replies: None,
            chunk: None,
        }
    }
}

pub fn open(source: Source, lang: Lang) -> Result<Scenario, String> {
    let bytes = match &source {
        Source::Default => PRESETS[0].1.as_bytes(),
        Source::Preset(name) => {
            PRESETS[pick("preset", name, &PRESETS.map(|(name, _)| name), lang)?].1.as_bytes()
        }
        Source::Scenario(bytes) => bytes,
    };
    let mut scenario: Scenario = parse_scenario(bytes, lang)?;
    for (setting, given, range) in
        [("chunks", scenario.chunks, NeedleTask::CHUNKS), ("budget", scenario.budget, BUDGETS)]
    {
        if !range.contains(&given) {
            let (least, most) = range.into_inner();
            return Err(tr!(
                lang,
                "{setting} must be from {least} to {most}, not {given}.",
                "{setting} 값은 {least}부터 {most}까지여야 합니다. 지금은 {given}입니다."
            ));
        }
    }
    // Replies are to one text, so it must not follow the reader's language.
    if scenario.replies.is_some() {
        scenario.lang.get_or_insert(Language::English);
    }
    Ok(scenario)
}
