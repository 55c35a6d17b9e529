//! What callers pass in. The doc comments here become those of the TypeScript types.

use std::fmt;

use palimpsest_formats::{Field, parse_instant};
use palimpsest_memory::{
    self as engine, Carrier, End, Erasing, Instant, Intent, Memory, Operator, Polynomial, Stamp,
};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use ts_rs::TS;

use crate::failure::Failure;

/// The years 1 to 9999, in milliseconds.
const CALENDAR: std::ops::Range<f64> = -62_135_596_800_000.0..253_402_300_800_000.0;

/// A `Date`, milliseconds since 1970, or text such as `2024-03-01` or `2024-03-01T14:30+09:00`.
#[derive(Deserialize, TS)]
#[ts(type = "Date | number | string")]
pub struct Time(Value);

/// One operator, or several that are tried in turn until one can tell the two sides apart.
#[derive(Clone, Copy, Default, TS)]
#[ts(type = "Operator | Operator[]")]
pub struct Strategy(pub engine::Strategy);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    #[serde(default)]
    pub strategy: Strategy,
    /// Its keys come out sorted, so equal settings give equal text.
    #[serde(default)]
    pub judge_settings: Value,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Claim {
    subject: String,
    predicate: String,
    /// A retraction that names none takes back every value.
    object: Option<String>,
    /// By default, now.
    valid_from: Option<Time>,
    /// Excluded. By default there is no end; `"next"` is the next later change already known.
    valid_to: Option<Time>,
    /// A change leaves what it beats true outside its own period. A correction takes all of it.
    #[ts(optional, type = "\"change\" | \"correction\"")]
    intent: Option<Intent>,
    source: Option<String>,
    /// For several sources, such as `app * pharmacy + carer`.
    provenance: Option<String>,
    /// From 0 to 1. By default, 1.
    confidence: Option<f64>,
    /// By default the predicate's, or else the memory's.
    strategy: Option<Strategy>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Key {
    pub subject: String,
    pub predicate: String,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Query {
    pub subject: String,
    pub predicate: String,
    /// When it was true. By default, now.
    pub valid: Option<Time>,
    /// When it was known. By default, the latest knowledge.
    pub known: Option<Time>,
    /// In place of `known`: just after the write with this id.
    pub after: Option<u32>,
    /// How `explain` gives provenance. By default, multilinear.
    #[ts(optional, type = "\"boolean\" | \"multilinear\" | \"multi-degree\"")]
    pub carrier: Option<Carrier>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Selection {
    pub subject: Option<String>,
    pub predicate: Option<String>,
    /// By default, all of valid time.
    pub valid: Option<Time>,
    /// By default, the latest knowledge.
    pub known: Option<Time>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Declaration {
    pub predicate: String,
    /// Its values never contradict each other. This cannot change once it has facts.
    pub many_valued: Option<bool>,
    pub strategy: Option<Strategy>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Appeal {
    /// The id of a write.
    pub winner: u32,
    pub loser: u32,
    pub reason: String,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Erasure {
    Subject(String),
    Source(String),
}

impl Erasure {
    pub fn erasing(&self) -> Result<Erasing<'_>, Failure> {
        Ok(match self {
            Self::Subject(name) => Erasing::Subject(named("subject", name)?),
            Self::Source(name) => Erasing::Source(named("source", name)?),
        })
    }
}

pub fn named<'a>(field: &str, text: &'a str) -> Result<&'a str, Failure> {
    Some(text.trim())
        .filter(|text| !text.is_empty())
        .ok_or_else(|| Failure::input(format!("{field} is empty")))
}

pub fn clock(millis: f64) -> Result<Instant, Failure> {
    Time::from(millis).instant("the clock")
}

impl From<f64> for Time {
    fn from(millis: f64) -> Self {
        Self(millis.into())
    }
}

impl Time {
    pub fn instant(&self, field: &str) -> Result<Instant, Failure> {
        let (found, why) = match &self.0 {
            Value::String(text) => match parse_instant(Field::Valid, text.trim(), None) {
                Ok(instant) => return Ok(instant),
                Err(cause) => (None, cause.to_string().replacen("valid", field, 1)),
            },
            other => (other.as_f64().filter(|millis| CALENDAR.contains(millis)), String::new()),
        };
        found.map(Instant::from_millis).ok_or_else(|| match why.is_empty() {
            true => Failure::input(format!(
                "{field} must be a Date, a text or milliseconds, within the years 1 to 9999"
            )),
            false => Failure::input(why),
        })
    }

    fn is(&self, word: &str) -> bool {
        self.0.as_str().is_some_and(|text| text.eq_ignore_ascii_case(word))
    }
}

pub fn known(memory: &Memory, time: Option<&Time>, after: Option<u32>) -> Result<Stamp, Failure> {
    match (time, after) {
        (Some(_), Some(_)) => Err(Failure::input("give known or after, not both")),
        (_, Some(id)) => memory
            .stamp(id)
            .ok_or_else(|| Failure::input(format!("after: no write has the id {id}"))),
        (Some(time), _) if !time.is("infinity") => time.instant("known").map(Stamp::from),
        _ => Ok(Instant::FOREVER.into()),
    }
}

impl Claim {
    pub fn read(&self, retracts: bool, now: Instant) -> Result<engine::Claim, Failure> {
        let object = match &self.object {
            None if !retracts => {
                return Err(Failure::input("object is missing; to take a value back, use retract"));
            }
            object => object.as_deref().map(|text| named("object", text)).transpose()?,
        };
        let valid_from =
            self.valid_from.as_ref().map_or(Ok(now), |time| time.instant("validFrom"))?;
        let provenance = self.provenance.as_deref().map(str::parse::<Polynomial>).transpose();
        Ok(engine::Claim {
            object: object.map(String::from),
            retracts: retracts && object.is_some(),
            valid_to: match &self.valid_to {
                Some(time) if time.is("next") => End::Next,
                Some(time) if !time.is("infinity") => End::At(time.instant("validTo")?),
                _ => End::Open,
            },
            intent: self.intent.unwrap_or_default(),
            source: self
                .source
                .as_deref()
                .map(str::trim)
                .filter(|source| !source.is_empty())
                .map(String::from),
            provenance: provenance
                .map_err(|error| Failure::input(format!("provenance: {error}")))?,
            confidence: self.confidence.unwrap_or(1.0),
            strategy: self.strategy.unwrap_or_default().0,
            ..engine::Claim::retraction(
                named("subject", &self.subject)?,
                named("predicate", &self.predicate)?,
                valid_from,
            )
        })
    }
}

// Written out, since `#[serde(untagged)]` would not list the operators in its message.
impl<'de> Deserialize<'de> for Strategy {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Self::default()).map(Self)
    }
}

impl<'de> Visitor<'de> for Strategy {
    type Value = engine::Strategy;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an operator's name, or a list of them")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Self::Value, E> {
        Operator::deserialize(name.into_deserializer()).map(Self::Value::from)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<Self::Value, A::Error> {
        Self::Value::deserialize(SeqAccessDeserializer::new(names))
    }
}
