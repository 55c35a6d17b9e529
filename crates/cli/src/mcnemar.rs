//! `palimpsest mcnemar`

use palimpsest_agent::McNemar;
use serde_json::json;

use crate::output;

#[derive(clap::Args)]
pub struct Args {
    /// How many questions only the first condition got right
    #[arg(allow_negative_numbers = true, value_parser = count)]
    b: u32,
    /// How many only the second got right
    #[arg(allow_negative_numbers = true, value_parser = count)]
    c: u32,
}

fn count(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| format!("expected a whole number from 0 to {}", u32::MAX))
}

pub fn run(args: &Args, json: bool) -> String {
    let McNemar { chi2, p_corrected, p_exact } = McNemar::new(args.b, args.c);
    if json {
        return json!({ "chi2": chi2, "p_corrected": p_corrected, "p_exact": p_exact }).to_string();
    }
    let chance = |p: f64| if p < 1e-4 { format!("{p:.2e}") } else { format!("{p:.6}") };
    let row = [format!("{chi2:.4}"), chance(p_corrected), chance(p_exact)];
    output::table(["chi-square", "corrected p", "exact p"], std::iter::once(row))
}
