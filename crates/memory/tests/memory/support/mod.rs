pub mod histories;

use palimpsest_memory::{
    Answers, Claim, Declaration, End, Error, Instant, Intent, Memory, Operator, Question, Stamp,
};

pub fn day(number: i64) -> Instant {
    Instant::from_days(number)
}

pub fn claim(object: &str, from: i64) -> Claim {
    Claim::new("mina", "drink", object, day(from))
}

pub fn during(object: &str, from: i64, to: i64) -> Claim {
    Claim { valid_to: End::At(day(to)), ..claim(object, from) }
}

pub fn for_ever(object: &str, from: i64) -> Claim {
    Claim { valid_to: End::Open, ..claim(object, from) }
}

pub fn many_valued() -> Memory {
    let mut memory = Memory::new();
    memory.declare("drink", Declaration { many_valued: true, ..Default::default() }).unwrap();
    memory
}

/// Writes under a judge who prefers the first of `preferred` that is on offer. "" is a retraction.
pub fn judged(memory: &mut Memory, claim: Claim, preferred: &[&str]) {
    let claim = Claim { strategy: Operator::Judge.into(), ..claim };
    let write = |answers: &Answers| memory.write_with(&claim, answers, day(200));
    answering(write, "", |question| preference(question, preferred)).unwrap();
}

pub fn preference(question: &Question, preferred: &[&str]) -> usize {
    let offered = |object: &&str| {
        question.candidates.iter().position(|it| it.object.as_deref().unwrap_or("") == *object)
    };
    preferred.iter().find_map(offered).unwrap()
}

pub fn pending_values(memory: &Memory) -> Vec<&str> {
    memory.pending().iter().map(|it| it.claim.object.as_deref().unwrap_or("")).collect()
}

pub fn weighed(claim: Claim, confidence: f64) -> Claim {
    Claim { confidence, strategy: Operator::EvidenceWeighted.into(), ..claim }
}

pub fn correction(claim: Claim) -> Claim {
    Claim { intent: Intent::Correction, ..claim }
}

pub fn from_source(claim: Claim, source: &str) -> Claim {
    Claim { source: Some(source.into()), ..claim }
}

pub fn memory_of(claims: &[Claim]) -> Memory {
    let mut memory = Memory::new();
    for (now, claim) in (100..).zip(claims) {
        memory.write(claim, day(now)).unwrap();
    }
    memory
}

/// The latest knowledge, such as `tea 1-5, coffee 5-`.
pub fn timeline(memory: &Memory) -> String {
    let days = |at: Instant| match at {
        Instant::FOREVER => String::new(),
        _ => (at.0 / Instant::DAY).to_string(),
    };
    let facts = memory.facts(Instant::FOREVER);
    let facts =
        facts.iter().map(|f| format!("{} {}-{}", f.object, days(f.valid.from), days(f.valid.to)));
    facts.collect::<Vec<_>>().join(", ")
}

/// Tries an operation until `choose` has answered all that it asks.
pub fn answering(
    mut attempt: impl FnMut(&Answers) -> Result<Stamp, Error>,
    settings: &str,
    mut choose: impl FnMut(&Question) -> usize,
) -> Result<Stamp, Error> {
    let mut answers = Answers::new(settings);
    loop {
        let asks = match attempt(&answers) {
            Err(Error::Undecided(asks)) => asks,
            done => return done,
        };
        for ask in asks {
            let winner = choose(&ask.question);
            answers.give(ask.question, winner, ask.of);
        }
    }
}

pub fn position(question: &Question, object: &str) -> usize {
    question.candidates.iter().position(|c| c.object.as_deref() == Some(object)).unwrap()
}
