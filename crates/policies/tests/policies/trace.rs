use palimpsest_agent::{Chat, Episode, Holding, Reply, Turn};
use palimpsest_policies::{PolicyName, Run, Settings, Step};

/// What these notes hold once the user has worked at Siemens and then at Airbus.
fn holding(policy: PolicyName, question: &str, [gold, stale]: [&str; 2], notes: &str) -> Holding {
    let chat = |text: &str| Chat { turns: vec![Turn::User(text.into())], ..Chat::default() };
    let episode = Episode {
        chats: vec![chat("I work at Siemens."), chat("I have joined Airbus.")],
        question: question.into(),
        answer: gold.into(),
        stale: vec![stale.into()],
        ..Episode::default()
    };
    let mut run = Run::new(&[episode], Settings::new(policy, 300));
    let reply = Reply { text: notes.into(), ..Reply::default() };
    let step = |chat| Step { chat, upto: None, reply: reply.clone(), edit: None, entries: vec![] };
    run.steps.extend([0, 1].map(step));
    run.trace(&run.questions[0]).unwrap().holdings[1]
}

fn of_today(policy: PolicyName, notes: &str) -> Holding {
    holding(policy, "Where do I work?", ["Airbus", "Siemens"], notes)
}

#[test]
fn a_tag_holds_no_value() {
    for (notes, expected) in [
        ("6 home city: Porto [Siemens live]", Holding::Absent),
        ("6 home city: Porto [Airbus live]", Holding::Absent),
        ("4 employer: Siemens [Airbus work]", Holding::Stale),
        ("6 home city: Porto [Siemens live]\n9 employer: Airbus [work]", Holding::Current),
    ] {
        assert_eq!(of_today(PolicyName::LedgerTuned, notes), expected, "{notes}");
    }
}

#[test]
fn brackets_in_free_notes_are_text_like_any_other() {
    assert_eq!(of_today(PolicyName::RewriteKeyed, "job: engineer [Airbus]"), Holding::Current);
}

#[test]
fn a_previous_value_answers_only_a_question_about_the_past() {
    let tuned = PolicyName::LedgerTuned;
    assert_eq!(of_today(tuned, "9 employer: Siemens (was Airbus)"), Holding::Stale);
    let (question, notes) = ("Where did I work before?", "9 employer: Airbus (was Siemens)");
    assert_eq!(holding(tuned, question, ["Siemens", "Airbus"], notes), Holding::Current);
}
