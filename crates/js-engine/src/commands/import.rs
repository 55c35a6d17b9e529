//! An export, or any file of facts.

use std::collections::HashSet;

use palimpsest_formats::{Notice, Reading, Record, RowLimit, read_records, record_now};
use palimpsest_memory::{Answers, Ask, Author, Changes, Claim, Error, Instant, Memory};

use super::outcome::Halt;
use crate::failure::Failure;
use crate::output::Imported;
use crate::reading::ImportOptions;
use crate::settings::Settings;

pub struct Import<'a> {
    pub text: &'a str,
    pub options: &'a ImportOptions,
    pub settings: &'a Settings,
}

impl Import<'_> {
    pub fn run(
        &self,
        memory: &mut Memory,
        answers: &Answers,
        now: Instant,
    ) -> Result<Imported, Halt> {
        if !Changes::is_meant_by(self.text) {
            return self.add_facts(memory, answers, now);
        }
        let changes = Changes::from_json(self.text)?;
        if !memory.is_empty() {
            let why = "an export can only be imported into an empty memory, since two histories cannot be merged";
            return Err(Failure::state(why).into());
        }
        memory.absorb(changes)?;
        let writes = memory.last_stamp().map_or(0, |last| last.sequence as usize + 1);
        Ok(Imported {
            writes,
            pending: memory.pending().iter().map(|it| it.id).collect(),
            notes: Vec::new(),
        })
    }

    pub fn records(&self, memory: &Memory) -> Result<(Vec<Record>, Vec<Notice>), Failure> {
        let (declared, strategy) = (memory.declarations().to_vec(), self.settings.strategy.0);
        self.options.read(
            self.text,
            Reading { declared, strategy, ..Reading::default() },
            read_records,
        )
    }

    fn add_facts(
        &self,
        memory: &mut Memory,
        answers: &Answers,
        now: Instant,
    ) -> Result<Imported, Halt> {
        let (records, notices) = self.records(memory)?;
        let notes = notices.iter().map(Notice::to_string).collect();
        Ok(Imported { notes, ..add(memory, records, self.settings, answers, now)? })
    }
}

/// Writes all of them or none. Their recorded times count only in a new memory.
pub fn add(
    memory: &mut Memory,
    mut records: Vec<Record>,
    settings: &Settings,
    answers: &Answers,
    now: Instant,
) -> Result<Imported, Halt> {
    records.sort_by_key(|record| record.recorded_at);
    if memory.last_stamp().is_some() {
        record_now(&mut records, now);
    }
    let rows = records.len();
    match memory.atomically(|memory| write_all(memory, records, settings, answers, now)) {
        Err(Error::Undecided(asks)) => Err(Halt::asking(&asks, now, rows)),
        written => Ok(written?),
    }
}

/// Fails with the next questions of every key that has any. A key's later rows wait for those
/// answers, since these decide what they meet.
fn write_all(
    memory: &mut Memory,
    records: Vec<Record>,
    settings: &Settings,
    answers: &Answers,
    now: Instant,
) -> Result<Imported, Error> {
    for record in records.iter().filter(|record| record.is_many_valued) {
        memory.make_many_valued(&record.claim.predicate, now)?;
    }
    let (mut limit, mut imported) = (RowLimit::of(memory), Imported::default());
    let (mut unanswered, mut waiting) = (Vec::<Ask>::new(), HashSet::new());
    for Record { claim, recorded_at, .. } in records {
        let (subject, predicate) = memory.spelling(&claim.subject, &claim.predicate);
        let key = (subject.to_owned(), predicate.to_owned());
        if waiting.contains(&key) {
            continue;
        }
        let claim = Claim { subject: key.0, predicate: key.1, ..claim };
        // System time never steps back, so a date in the future would stamp every later write.
        let at = recorded_at.min(now);
        match memory.write_with(&claim, answers, at) {
            Err(Error::Undecided(asks))
                if !settings.confirms && asks.iter().any(|it| it.of == Author::Person) =>
            {
                imported.pending.push(memory.hold(&claim, at)?);
            }
            Err(Error::Undecided(asks)) => {
                unanswered.extend(asks);
                waiting.insert((claim.subject, claim.predicate));
            }
            written => {
                written.and_then(|_| limit.check(memory, &claim))?;
                imported.writes += 1;
            }
        }
    }
    if unanswered.is_empty() { Ok(imported) } else { Err(Error::Undecided(unanswered)) }
}
