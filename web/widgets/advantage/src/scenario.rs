use std::ops::RangeInclusive;

use leptos::prelude::*;
use palimpsest_grpo::{Trajectory, Variant};
use palimpsest_text::Language;
use palimpsest_ui::{Json, Source, parse_scenario, pick, tr};
use serde::Deserialize;

use crate::state::Advantage;
use crate::turns::Turns;
use crate::typed::{parse_groups, write_groups};

/// The sizes that can be sampled.
pub const SIZES: RangeInclusive<u32> = 2..=16;
/// Training reward at the start and the end of the run that Supersede reports.
pub const REPORTED: [f64; 2] = [0.66, 0.97];

const TURNS: &str = include_str!("../presets/turns.json");
const PRESETS: [(&str, &str); 4] = [
    ("early", include_str!("../presets/early.json")),
    ("late", include_str!("../presets/late.json")),
    ("ties", include_str!("../presets/ties.json")),
    ("turns", TURNS),
];

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    success: f64,
    size: u32,
    seed: u32,
    variant: String,
    rewards: Option<Vec<Vec<f64>>>,
    alpha: f64,
    rollouts: Option<Vec<Trajectory>>,
    selected: Option<(usize, usize)>,
}

impl Default for File {
    fn default() -> Self {
        Self {
            success: REPORTED[0],
            size: 8,
            seed: 1,
            variant: Variant::default().name().into(),
            rewards: None,
            alpha: 0.9,
            rollouts: None,
            selected: None,
        }
    }
}

#[derive(Clone)]
pub struct Scenario {
    pub success: f64,
    pub size: u32,
    pub seed: u32,
    pub variant: Variant,
    pub typed: Option<String>,
    pub has_turns: bool,
    pub alpha: f64,
    pub rollouts: Vec<Trajectory>,
    /// A group and an answer, or a rollout and a turn.
    pub selected: Option<(usize, usize)>,
}

pub fn open(source: Source, lang: Language) -> Result<Scenario, String> {
    let bytes = match &source {
        Source::Default => PRESETS[0].1.as_bytes(),
        Source::Preset(name) => {
            PRESETS[pick("preset", name, &PRESETS.map(|(name, _)| name), lang)?].1.as_bytes()
        }
        Source::Scenario(bytes) => bytes,
    };
    let File { success, size, seed, variant, rewards, alpha, rollouts, selected } =
        parse_scenario(bytes, lang)?;
    if !(0.0..=1.0).contains(&success) || !SIZES.contains(&size) {
        let (least, most) = SIZES.into_inner();
        return Err(tr!(
            lang,
            "success must be from 0 to 1, and size from {least} to {most}.",
            "success는 0에서 1 사이, size는 {least}에서 {most} 사이여야 합니다.",
        ));
    }
    let typed = rewards.map(|groups| write_groups(groups.iter().map(Vec::as_slice)));
    if let Some(text) = &typed {
        parse_groups(text).map_err(|problem| problem.describe(lang))?;
    }
    let variant = Variant::ALL[pick("variant", &variant, &Variant::ALL.map(Variant::name), lang)?];
    let has_turns = rollouts.is_some();
    let rollouts =
        rollouts.or(parse_scenario::<File>(TURNS.as_bytes(), lang)?.rollouts).unwrap_or_default();
    Turns::check(alpha, &rollouts, lang)?;
    Ok(Scenario { success, size, seed, variant, typed, has_turns, alpha, rollouts, selected })
}

pub fn save(state: Advantage) -> Json {
    if state.has_turns.get() {
        return state.turns.save();
    }
    let rewards = || Vec::from_iter(state.groups.read().iter().map(|it| it.rewards().to_vec()));
    Json::new()
        .with("success", &state.success.get())
        .with("size", &state.size.get())
        .with("seed", &state.seed.get())
        .with("variant", &state.variant.get().name())
        .with("rewards", &state.typed.read().is_some().then(rewards))
        .with("selected", &vec![state.group_at(), state.answer_at()])
}
