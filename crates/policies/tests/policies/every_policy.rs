use palimpsest_agent::gates::{NeedleTask, Needles, Output};
use palimpsest_agent::{Call, Episode, Purpose, Reply, stories};
use palimpsest_policies::{PolicyName, Run, RunError, Settings, Tools};
use palimpsest_text::Language;

fn party() -> Vec<Episode> {
    stories(Language::English).remove(0).1.episodes("party")
}

fn start(episodes: &[Episode], settings: Settings) -> Run {
    Run::new(settings.groups(episodes).next().unwrap(), settings)
}

/// Gives the same reply to every call, and goes through a file after each.
fn play(run: &mut Run, text: &str) -> Vec<Call> {
    let step = || {
        let call = run.advance(&Tools::default()).unwrap()?;
        assert_ne!(run.work_left(), (0, 0));
        run.resume(call.purpose, Reply { text: text.into(), ..Reply::default() });
        *run = serde_json::from_str(&serde_json::to_string(run).unwrap()).unwrap();
        assert_eq!(run.check(), Ok(()));
        Some(call)
    };
    std::iter::from_fn(step).collect()
}

#[test]
fn one_loop_finishes_any_policy_as_its_profile_says() {
    for &policy in PolicyName::ALL {
        let (profile, fresh) = (policy.profile(), start(&party(), Settings::new(policy, 100)));
        assert_eq!(fresh.texts_to_embed().is_empty(), !profile.uses_embeddings, "{policy:?}");
        let mut run = fresh.clone();
        let calls = play(&mut run, "guests: 12");
        assert!(run.is_finished() && run.has_begun() && run.is_attempt_at(&fresh), "{policy:?}");
        assert!(run.latest_notes().chars().count() <= 100 && run.work_left() == (0, 0));

        let reading = Vec::from_iter(calls.iter().filter(|call| call.purpose.chat().is_some()));
        assert_eq!(!reading.is_empty(), profile.reads_with_model, "{policy:?}");
        let question = &run.questions[0].question;
        let mut shown = reading.iter().flat_map(|call| &call.messages);
        assert_eq!(
            shown.all(|it| !it.content.contains(question)),
            profile.is_blind(),
            "{policy:?}"
        );

        run.restart();
        assert_eq!(run, fresh);
    }
}

#[test]
fn a_file_and_the_command_spell_a_name_alike() {
    for &policy in PolicyName::ALL {
        let name = policy.profile().name;
        assert_eq!(serde_json::to_value(policy).unwrap(), name);
        assert_eq!(PolicyName::parse(name), Some(policy));
    }
}

#[test]
fn a_ledger_is_never_given_the_prompt_to_rewrite() {
    let calls = |policy| play(&mut start(&party(), Settings::new(policy, 300)), "guests: 12");
    let rewriting = calls(PolicyName::Rewrite).remove(0);
    for policy in [PolicyName::Ledger, PolicyName::LedgerRules] {
        let calls = calls(policy);
        assert!(!calls.is_empty());
        for call in calls {
            assert!(!matches!(call.purpose, Purpose::Notes { .. }), "{call:?}");
            assert_ne!(call.messages[0], rewriting.messages[0]);
        }
    }
}

#[test]
fn only_a_blind_policy_shares_a_reading_between_questions() {
    let runs = |policy| Settings::new(policy, 300).groups(&party()).count();
    assert_eq!((runs(PolicyName::Rewrite), runs(PolicyName::Gated)), (1, party().len()));
}

#[test]
fn the_exit_gate_ends_a_run_unless_it_is_turned_off() {
    let task = NeedleTask::generate(1, Language::English, Needles::Single, 4).unwrap();
    let ending = Output { thought: "", updates: true, candidate: "found", ends: true }.to_string();
    for (no_exit, chunks) in [(false, 1), (true, 4)] {
        let settings = Settings { no_exit, ..Settings::new(PolicyName::Gated, 300) };
        let mut run = start(std::slice::from_ref(&task.episode), settings);
        play(&mut run, &ending);
        assert_eq!((run.replies_while_reading().count(), run.latest_notes()), (chunks, "found"));
    }
}

#[test]
fn a_scan_under_another_policy_is_refused() {
    for (own, other) in [
        (PolicyName::Gated, PolicyName::Ledger),
        (PolicyName::Ledger, PolicyName::Gated),
        (PolicyName::Gated, PolicyName::Recurrent),
    ] {
        let mut run = start(&party(), Settings::new(own, 300));
        run.settings.policy = other;
        assert_eq!(run.check(), Err(RunError::Scan));
    }
}
