use palimpsest_memory::{Answers, Changes, Claim, Erasing, Instant, Memory, Polynomial};

/// Each line is refused at one of its characters, or prints as text that means the same.
pub fn polynomials(bytes: &[u8]) -> bool {
    let check = |text: &str| match text.parse::<Polynomial>() {
        Ok(polynomial) => {
            assert_eq!(polynomial.to_string().parse(), Ok(polynomial), "{text}");
            true
        }
        Err(error) => {
            assert!((1..=text.chars().count() + 1).contains(&error.column), "{text}");
            false
        }
    };
    String::from_utf8_lossy(bytes).lines().filter(|line| check(line)).count() > 0
}

/// An export is refused and leaves nothing behind, or gives a memory that takes every operation
/// and can still be exported and opened.
pub fn exports(bytes: &[u8]) -> bool {
    let Ok(changes) = Changes::from_json(&String::from_utf8_lossy(bytes)) else { return false };
    let mut memory = Memory::new();
    if memory.absorb(changes).is_err() {
        assert!(memory.is_empty());
        return false;
    }
    let now = memory.last_stamp().map_or(Instant(0), |last| last.instant);
    let facts = memory.facts(Instant::FOREVER);
    let claims = Vec::from_iter(
        facts.iter().map(|fact| Claim::new(fact.subject, fact.predicate, "new", fact.valid.from)),
    );
    let sources = Vec::from_iter(
        facts.iter().flat_map(|fact| &fact.sources).map(|&source| source.to_owned()),
    );
    // Any of these may be refused. None may panic.
    for claim in &claims {
        look_at(&memory, claim);
        _ = memory.write(claim, now);
    }
    for id in Vec::from_iter(memory.pending().iter().map(|pending| pending.id)) {
        _ = memory.confirm(id, &Answers::default(), now);
    }
    for write in 0..8 {
        _ = memory.rejudge(write, write + 1, "why", now);
    }
    for source in sources.iter().take(3) {
        _ = memory.retract_occurrence(source, now);
        _ = memory.erase(Erasing::Source(source), now);
    }
    claims.iter().for_each(|claim| look_at(&memory, claim));
    let text = memory.export().expect("no transaction is open").to_json();
    let again = Changes::from_json(&text).and_then(|changes| Memory::new().absorb(changes));
    assert_eq!(again, Ok(()), "its own export does not open");
    true
}

fn look_at(memory: &Memory, Claim { subject, predicate, valid_from, .. }: &Claim) {
    memory.explain(subject, predicate, *valid_from, Instant::FOREVER);
    for audit in memory.audit_rows(subject, predicate) {
        _ = (audit.stamp(), audit.strategy(), audit.rule(), audit.provenance());
    }
    for row in memory.rows(subject, predicate) {
        memory.read(subject, predicate, row.valid().from, row.since());
    }
}
