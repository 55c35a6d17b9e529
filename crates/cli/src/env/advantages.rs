//! The `advantages` request, so that a trainer need not have the formulas.

use palimpsest_grpo::{Group, Trajectory, Variant, mixed_terms};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewards {
    rewards: Vec<f64>,
    /// For gates: each rollout's reward for each turn.
    updates: Option<Vec<Vec<f64>>>,
    variant: Option<Variant>,
    alpha: Option<f64>,
}

impl Rewards {
    pub fn advantages(self) -> Result<Value, String> {
        let usual = palimpsest_grpo::train::Settings::default();
        let group = Group::new(self.rewards.clone()).map_err(|error| error.to_string())?;
        let Some(updates) = self.updates else {
            let advantages = group.advantages(self.variant.unwrap_or(usual.variant));
            return Ok(json!({ "advantages": advantages, "silent": group.is_silent() }));
        };
        let alpha = self.alpha.unwrap_or(usual.alpha);
        if updates.len() != self.rewards.len() {
            return Err("updates must have one list for each reward".into());
        } else if !(0.0..=1.0).contains(&alpha) {
            return Err("alpha must be from 0 to 1".into());
        }
        let rollout = |(reward, updates)| Trajectory { reward, updates };
        let rollouts = Vec::from_iter(self.rewards.into_iter().zip(updates).map(rollout));
        let advantages = Vec::from_iter(
            mixed_terms(&rollouts, alpha)
                .iter()
                .map(|row| Vec::from_iter(row.iter().map(|it| it.advantage))),
        );
        let is_silent = advantages.iter().flatten().all(|advantage| advantage.abs() < 1e-9);
        Ok(json!({ "advantages": advantages, "silent": is_silent }))
    }
}
