//! An export, or any file of facts.

use js_sys::JsString;
use palimpsest_formats::{
    DateOrder, Encoding, Problem, Reading, Schema, Table, Unicode, read_records, record_now,
    write_all,
};
use palimpsest_memory::{Changes, Instant, Memory, Operator};
use serde::Deserialize;

use crate::failure::Failure;

const PROBLEMS_LISTED: usize = 10;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Import {
    text: String,
    date_order: Option<String>,
}

/// The caller has already decoded the text.
struct Decoded;

impl Unicode for Decoded {
    fn decode(&self, _: &[u8], _: Encoding) -> Option<String> {
        None
    }

    fn nfc(&self, text: &str) -> String {
        if text.is_ascii() { text.to_owned() } else { JsString::from(text).normalize("NFC").into() }
    }
}

impl Import {
    /// Returns how many writes it added.
    pub fn run(&self, memory: &mut Memory, now: Instant) -> Result<usize, Failure> {
        if !Changes::is_meant_by(&self.text) {
            return self.add_facts(memory, now);
        }
        let changes = Changes::from_json(&self.text)?;
        if !memory.is_empty() {
            return Err(Failure::state(
                "an export can only be imported into an empty memory, since two histories cannot be merged",
            ));
        }
        memory.absorb(changes)?;
        Ok(memory.last_stamp().map_or(0, |last| last.sequence as usize + 1))
    }

    pub fn read<T>(
        &self,
        schema: Schema,
        rows: fn(&Table, &Reading) -> Result<T, Vec<Problem>>,
    ) -> Result<T, Failure> {
        let order = |name: &str| {
            DateOrder::ALL
                .into_iter()
                .find(|order| order.name() == name)
                .ok_or(Failure::input("dateOrder must be dmy, mdy or ymd"))
        };
        let reading = Reading {
            date_order: self.date_order.as_deref().map(order).transpose()?,
            ..Reading::default()
        };
        let table = Table::read(self.text.as_bytes(), schema, &Decoded);
        table.and_then(|table| rows(&table, &reading)).map_err(|problems| refusal(&problems))
    }

    fn add_facts(&self, memory: &mut Memory, now: Instant) -> Result<usize, Failure> {
        let (mut records, _) = self.read(Schema::FACTS, read_records)?;
        records.sort_by_key(|record| record.recorded_at);
        if memory.last_stamp().is_some() {
            record_now(&mut records, now);
        }
        // A row with no strategy means last-writer-wins in every reader, so no judge is called.
        for record in records.iter_mut().filter(|record| record.claim.strategy.is_empty()) {
            record.claim.strategy = Operator::LastWriterWins.into();
        }
        // System time never steps back, so a date in the future would stamp every later write.
        memory.atomically(|memory| write_all(memory, &records, now))?;
        Ok(records.len())
    }
}

fn refusal(problems: &[Problem]) -> Failure {
    let lines = problems
        .iter()
        .take(PROBLEMS_LISTED)
        .map(|problem| format!("line {}: {problem}", problem.line));
    let more = problems
        .len()
        .checked_sub(PROBLEMS_LISTED)
        .filter(|&more| more > 0)
        .map(|more| format!("and {more} more"));
    Failure::input(lines.chain(more).collect::<Vec<_>>().join("\n"))
}
