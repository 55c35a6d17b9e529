//! A script, with the story that goes round it.

use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Script;
use palimpsest_ui::{Lang, Localized, Source, parse_scenario, pick};
use serde::Deserialize;

use crate::problems::describe;

const PRESETS: [(&str, &str); 3] = [
    ("lost-update", include_str!("../../../static/stepper/lost-update.json")),
    ("double-supersede", include_str!("../../../static/stepper/double-supersede.json")),
    ("write-skew", include_str!("../../../static/stepper/write-skew.json")),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    script: Localized<Vec<String>>,
    #[serde(default)]
    title: Localized,
    #[serde(default)]
    story: Localized,
    #[serde(default)]
    harm: Localized,
    #[serde(default)]
    agents: Localized<Vec<String>>,
    isolation: Option<String>,
    #[serde(default)]
    step: usize,
}

pub struct Scenario {
    pub script: Localized<Script>,
    pub title: Localized,
    pub story: Localized,
    /// Said only if the run turns out to have no serial order.
    pub harm: Localized,
    /// The names of T1, T2 and so on.
    pub agents: Localized<Vec<String>>,
    pub isolation: Isolation,
    /// How many events have happened when it opens.
    pub step: usize,
}

/// The scenarios to offer, and the one to show.
pub fn open(source: Source, lang: Lang) -> Result<(Vec<Scenario>, usize), String> {
    let chosen = match source {
        Source::Scenario(bytes) => return Ok((vec![read(&bytes, lang)?], 0)),
        Source::Preset(name) => pick("preset", &name, &PRESETS.map(|(name, _)| name), lang)?,
        Source::Default => 0,
    };
    let presets = PRESETS.iter().map(|(_, json)| read(json.as_bytes(), lang));
    Ok((presets.collect::<Result<_, _>>()?, chosen))
}

fn read(bytes: &[u8], lang: Lang) -> Result<Scenario, String> {
    let File { script, title, story, harm, agents, isolation, step } = parse_scenario(bytes, lang)?;
    let parse =
        |text| Script::parse(&script.get(text).join("\n")).map_err(|found| describe(&found, lang));
    let level = |name: String| pick("isolation", &name, &Isolation::ALL.map(Isolation::name), lang);
    Ok(Scenario {
        script: Localized::Each { en: parse(Lang::En)?, ko: parse(Lang::Ko)? },
        isolation: Isolation::ALL[isolation.map_or(Ok(0), level)?],
        title,
        story,
        harm,
        agents,
        step,
    })
}
