//! The names of policies, where replies came from, and how long more would take.

use std::sync::Arc;

use palimpsest_policies::{Keeps, PolicyName, Run};
use palimpsest_text::Language;
use palimpsest_words::t;

pub fn policy(policy: PolicyName, lang: Language) -> &'static str {
    match policy {
        PolicyName::Full => t!(lang, policies.full),
        PolicyName::Rewrite => t!(lang, policies.rewrite),
        PolicyName::RewriteDated => t!(lang, policies.rewrite_dated),
        PolicyName::RewriteKeyed => t!(lang, policies.rewrite_keyed),
        PolicyName::Ledger => t!(lang, policies.ledger),
        PolicyName::LedgerRules => t!(lang, policies.ledger_rules),
        PolicyName::LedgerTuned => t!(lang, policies.ledger_tuned),
        PolicyName::Recall => t!(lang, policies.recall),
        PolicyName::Empty => t!(lang, policies.empty),
        PolicyName::Recurrent | PolicyName::Gated => policy.profile().name,
    }
}

/// What kind of memory it is, in a few words.
pub fn gloss(policy: PolicyName, lang: Language) -> &'static str {
    match (policy, policy.profile().keeps) {
        (PolicyName::Empty, _) => "",
        (_, Keeps::Lines) => t!(lang, glosses.lines),
        (_, Keeps::Nothing) => t!(lang, glosses.everything),
        _ => t!(lang, glosses.free),
    }
}

/// How it works, for those that keep notes. The others say so in their place.
pub fn about(policy: PolicyName, lang: Language) -> Option<&'static str> {
    Some(match policy {
        PolicyName::Rewrite => t!(lang, about.rewrite),
        PolicyName::RewriteDated => t!(lang, about.rewrite_dated),
        PolicyName::RewriteKeyed => t!(lang, about.rewrite_keyed),
        PolicyName::Ledger => t!(lang, about.ledger),
        PolicyName::LedgerRules => t!(lang, about.ledger_rules),
        PolicyName::LedgerTuned => t!(lang, about.ledger_tuned),
        _ => return None,
    })
}

pub fn instead_of_notes(policy: PolicyName, lang: Language) -> Option<&'static str> {
    match policy {
        PolicyName::Full => Some(t!(lang, no_notes.full)),
        PolicyName::Recall => Some(t!(lang, no_notes.recall)),
        PolicyName::Empty => Some(t!(lang, no_notes.empty)),
        _ => None,
    }
}

/// In time once the model's speed is known, and until then in tokens.
pub fn estimate((read, written): (usize, usize), seconds: Option<u32>, lang: Language) -> String {
    let time = match seconds {
        None => return t!(lang, estimate.tokens, read, written),
        Some(0..55) => t!(lang, estimate.under_a_minute).into(),
        Some(seconds @ 55..5400) => t!(lang, estimate.minutes, minutes = seconds.div_ceil(60)),
        Some(seconds) => t!(lang, estimate.hours, hours = seconds.div_ceil(3600)),
    };
    t!(lang, estimate.time, time)
}

/// Where a run's replies came from, unless rules alone have made them.
pub fn credit(run: &Run, lang: Language) -> Option<String> {
    let Run { model, command, .. } = run;
    if !run.has_begun() || model.is_empty() && run.settings.policy.profile().is_ledger() {
        return None;
    }
    let model = if model.is_empty() { t!(lang, origin.unnamed) } else { model };
    Some(match command.is_empty() {
        true => t!(lang, origin.live, model),
        false => t!(lang, origin.recorded, model),
    })
}

/// For a figure: one line for all of the runs.
pub fn sources(runs: &[Arc<Run>], lang: Language) -> String {
    let source = |run: &Arc<Run>| {
        let is_by_rules =
            matches!(run.settings.policy, PolicyName::Recall | PolicyName::LedgerRules);
        let otherwise = if is_by_rules { t!(lang, origin.rules) } else { t!(lang, origin.none) };
        credit(run, lang).unwrap_or_else(|| otherwise.into())
    };
    match runs {
        [a, b]
            if a.model != b.model
                && [a, b].iter().all(|it| !it.command.is_empty() && !it.model.is_empty()) =>
        {
            t!(lang, origin.both_recorded, first = a.model, second = b.model)
        }
        [a, b] if source(a) != source(b) => {
            let named =
                |run: &Arc<Run>| format!("{}: {}", policy(run.settings.policy, lang), source(run));
            format!("{} {}", named(a), named(b))
        }
        _ => source(&runs[0]),
    }
}

#[cfg(test)]
mod tests {
    use Language::English;

    use super::*;
    use crate::scenario::AgentScenario;

    #[test]
    fn a_recording_is_labelled_until_it_is_changed() {
        let mut scenario = AgentScenario::named("rewrite");
        let label = credit(&scenario.runs[0], English).unwrap();
        assert_eq!(label, "Recorded with SmolLM2-360M-Instruct.");
        scenario.edit_notes(0, 0, "Mine");
        let label = credit(&scenario.runs[0], English).unwrap();
        assert_eq!(label, "Replies by SmolLM2-360M-Instruct.");
        assert_eq!(credit(&scenario.restarted().runs[0], English), None);
    }

    #[test]
    fn an_estimate_is_rounded_up() {
        let told = |seconds| estimate((90, 10), seconds, English);
        assert_eq!(told(None), "About 90 tokens to read and 10 to write.");
        for (seconds, time) in
            [(54, "under a minute"), (61, "about 2 min"), (5400, "about 2 hours")]
        {
            assert_eq!(told(Some(seconds)), format!("Estimated at this speed: {time}."));
        }
    }
}
