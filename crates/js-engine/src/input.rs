//! What callers pass in. The doc comments here become those of the TypeScript types.

use std::fmt;

use palimpsest_formats::end_at;
use palimpsest_formats::{Date, Field};
use palimpsest_memory::{
    self as engine, Carrier, End, Erasing, Instant, Intent, Memory, Operator, Polynomial, Stamp,
    same_name,
};
use palimpsest_text::{Clock, Zone};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use ts_rs::TS;

use crate::failure::Failure;

/// The years 1 to 9999, in milliseconds.
const CALENDAR: std::ops::Range<f64> = -62_135_596_800_000.0..253_402_300_800_000.0;

/// A `Date`, milliseconds since 1970, or text such as `2024-03-01` or `2024-03-01T14:30+09:00`.
/// A time of day needs its offset.
#[derive(Deserialize, TS)]
#[ts(type = "Date | number | string")]
pub struct Time(pub Value);

/// One operator, or several that are tried in turn until one can tell the two sides apart.
#[derive(Clone, Copy, Default, TS)]
#[ts(type = "Operator | Operator[]")]
pub struct Strategy(pub engine::Strategy);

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
    /// Excluded. By default `"next"`: the next later change already known. `"infinity"` or `null` is for ever.
    #[serde(default, deserialize_with = "present")]
    #[ts(optional, type = "Time | null")]
    valid_to: Option<Time>,
    /// A change leaves what it beats true outside its own period. A correction takes its place, or restates its dates.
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
    /// When it was known. A bare date covers its day. By default, the latest knowledge.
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
    /// Its values never contradict each other. If it has facts, those that displaced each other hold together from now on, and it cannot go back.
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

/// Tells `null` from a field that is left out.
fn present<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Time>, D::Error> {
    Time::deserialize(input).map(Some)
}

pub fn named<'a>(field: &str, text: &'a str) -> Result<&'a str, Failure> {
    Some(text.trim())
        .filter(|text| !same_name(text, ""))
        .ok_or_else(|| Failure::input(format!("{field} is empty")))
}

/// A caller's subject and predicate, as the memory spells them.
pub fn key<'a>(
    memory: &'a Memory,
    subject: &'a str,
    predicate: &'a str,
) -> Result<(&'a str, &'a str), Failure> {
    Ok(memory.spelling(named("subject", subject)?, named("predicate", predicate)?))
}

pub fn clock(millis: f64) -> Result<Instant, Failure> {
    Time(millis.into()).instant("the clock")
}

impl Time {
    pub fn instant(&self, field: &str) -> Result<Instant, Failure> {
        self.date(field).map(|date| date.instant)
    }

    /// As the time "known" or "as of".
    pub fn cutoff(&self, field: &str) -> Result<Instant, Failure> {
        self.date(field).map(Date::cutoff)
    }

    fn end(&self) -> Result<End, Failure> {
        Ok(match self {
            _ if self.is("next") => End::Next,
            _ if self.is("infinity") || self.0.is_null() => End::Open,
            _ => end_at(self.instant("validTo")?),
        })
    }

    fn date(&self, field: &str) -> Result<Date, Failure> {
        let Value::String(text) = &self.0 else {
            let millis = self.0.as_f64().filter(|millis| CALENDAR.contains(millis));
            let date = |millis| Date {
                instant: Instant::from_millis(millis),
                clock: Clock::In(Zone::UTC),
            };
            return millis.map(date).ok_or_else(|| {
                Failure::input(format!(
                    "{field} must be a Date, a text or milliseconds, within the years 1 to 9999"
                ))
            });
        };
        match Date::parse(Field::Valid, text.trim(), None, None) {
            // JavaScript would read it as local time, and a file as UTC.
            Ok(Date { clock: Clock::Local, .. }) => Err(Failure::input(format!(
                "{field} \"{text}\" has a time of day but no offset; add Z or one such as +09:00, or pass a Date"
            ))),
            Ok(date) => Ok(date),
            Err(cause) => {
                let why = cause.to_string().replacen("valid", field, 1);
                Err(Failure::input(why.replace("2024-03-01 14:30", "2024-03-01T14:30+09:00")))
            }
        }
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
        (Some(time), _) if !time.is("infinity") => time.cutoff("known").map(Stamp::from),
        _ => Ok(Instant::FOREVER.into()),
    }
}

impl Claim {
    pub fn read(
        &self,
        memory: &Memory,
        retracts: bool,
        now: Instant,
    ) -> Result<engine::Claim, Failure> {
        let object = match &self.object {
            None if !retracts => {
                return Err(Failure::input("object is missing; to take a value back, use retract"));
            }
            object => object.as_deref().map(|text| named("object", text)).transpose()?,
        };
        let valid_from =
            self.valid_from.as_ref().map_or(Ok(now), |time| time.instant("validFrom"))?;
        let provenance = self.provenance.as_deref().map(str::parse::<Polynomial>).transpose();
        let (subject, predicate) = key(memory, &self.subject, &self.predicate)?;
        Ok(engine::Claim {
            object: object.map(String::from),
            retracts: retracts && object.is_some(),
            valid_to: self.valid_to.as_ref().map_or(Ok(End::Next), Time::end)?,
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
            ..engine::Claim::retraction(subject, predicate, valid_from)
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
