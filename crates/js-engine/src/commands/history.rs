//! Claims that were recorded elsewhere, with their times.

use palimpsest_formats::Record;
use palimpsest_memory::{Instant, Memory};
use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::failure::Failure;
use crate::input::{Claim, Time};

/// As in a file, `recordedAt` and `validFrom` stand in for each other. With `retracts`, it is a retraction.
#[derive(Deserialize, TS)]
#[serde(try_from = "Map<String, Value>")]
#[ts(type = "Claim & { recordedAt?: Time, retracts?: boolean }")]
pub struct PastClaim {
    pub claim: Claim,
    recorded_at: Option<Time>,
    retracts: bool,
}

// Written out, since `#[serde(flatten)]` would let a misspelt field pass.
impl TryFrom<Map<String, Value>> for PastClaim {
    type Error = String;

    fn try_from(mut fields: Map<String, Value>) -> Result<Self, String> {
        let recorded_at = fields.remove("recordedAt").map(Time);
        let retracts = fields.remove("retracts").map_or(Some(false), |given| given.as_bool());
        let claim = serde_path_to_error::deserialize(Value::Object(fields));
        Ok(Self {
            claim: claim.map_err(|error| error.to_string())?,
            recorded_at,
            retracts: retracts.ok_or("retracts must be true or false")?,
        })
    }
}

impl PastClaim {
    fn record(&self, memory: &Memory, now: Instant) -> Result<Record, Failure> {
        let stated =
            self.recorded_at.as_ref().map(|time| time.instant("recordedAt")).transpose()?;
        if stated.is_some_and(|at| at > now) {
            return Err(Failure::input("recordedAt lies in the future"));
        }
        let claim = self.claim.read(memory, self.retracts, stated.unwrap_or(now))?;
        claim.validate()?;
        let recorded_at = stated.unwrap_or(claim.valid_from.min(now));
        Ok(Record { claim, recorded_at, is_many_valued: false })
    }
}

pub fn records(past: &[PastClaim], memory: &Memory, now: Instant) -> Result<Vec<Record>, Failure> {
    if memory.last_stamp().is_some() && past.iter().any(|it| it.recorded_at.is_some()) {
        let why = "recordedAt can only be loaded into a new memory, since what this one knew in the past cannot change";
        return Err(Failure::state(why));
    }
    let read = |(at, it): (usize, &PastClaim)| {
        it.record(memory, now).map_err(|failure| failure.within(&format!("facts[{at}]")))
    };
    let mut records: Vec<Record> = past.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    records.sort_by_key(|record| (record.recorded_at, record.claim.valid_from));
    Ok(records)
}
