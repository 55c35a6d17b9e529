//! `palimpsest advantage`

use palimpsest_grpo::{Group, Terms, Variant};
use serde_json::json;

use crate::{Refusal, output};

#[derive(clap::Args)]
pub struct Args {
    /// trl, verl, mean or rloo
    #[arg(long, default_value = "trl", value_parser = variant)]
    variant: Variant,
    /// One reward for each answer in the group
    #[arg(value_name = "REWARD", required = true, allow_negative_numbers = true)]
    rewards: Vec<String>,
}

fn variant(name: &str) -> Result<Variant, &'static str> {
    Variant::from_name(name).ok_or("expected trl, verl, mean or rloo")
}

pub fn run(args: &Args, json: bool) -> Result<String, Refusal> {
    let group = Group::parse(args.rewards.iter().map(String::as_str))
        .map_err(|error| Refusal(output::printable(&error.to_string())))?;
    if json {
        return Ok(json!({ "advantages": group.advantages(args.variant) }).to_string());
    }
    let row = |terms: Terms| [terms.reward.to_string(), format!("{:+.6}", terms.advantage)];
    let table =
        output::table(["reward", "advantage"], group.terms(args.variant).into_iter().map(row));
    Ok(if group.is_silent() {
        table + "\nAll rewards tie, so this group teaches nothing."
    } else {
        table
    })
}
