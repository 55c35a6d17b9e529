use palimpsest_agent::{Call, Purpose, Reply};
use palimpsest_policies::{Run, Tools};

/// The run with all that rules can do for it: their notes, and what they pick out for each open
/// question. An answer that needs a model stays open.
pub fn without_model(mut run: Run, tools: &Tools) -> Run {
    let mut open = Vec::new();
    while let Ok(Some(Call { purpose: purpose @ Purpose::Answer(at), .. })) = run.advance(tools) {
        run.resume(purpose, Reply::default());
        open.push(at);
    }
    open.into_iter().for_each(|at| run.questions[at].reply = None);
    run
}

#[cfg(test)]
mod tests {
    use palimpsest_agent::stories;
    use palimpsest_policies::{PolicyName, Settings};
    use palimpsest_text::Language;

    use super::*;

    #[test]
    fn rules_find_something_for_later_questions_too_and_leave_the_answer_open() {
        let episodes = stories(Language::English)[0].1.episodes("party");
        let run = |policy| {
            without_model(Run::new(&episodes, Settings::new(policy, 300)), &Tools::default())
        };
        let recall = run(PolicyName::Recall);
        assert!(recall.questions[3].evidence.contains("cake"));
        assert!(recall.questions[3].reply.is_none());
        assert!(run(PolicyName::LedgerRules).has_read_all());
        assert!(!run(PolicyName::Rewrite).has_begun());
    }
}
