//! The store behind `js/memory.ts`. `js/build-time.d.ts` gives the types of its methods.

use js_sys::Array;
use palimpsest_memory::{Changes, Error, Memory};
use serde::Serialize;
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::boundary::{argument, from_js, screened, to_js};
use crate::commands::{Command, Outcome, Reply, Request};
use crate::failure::Failure;
use crate::input::{Erasure, Query, Time, clock};
use crate::output::{Affected, LogEntry};
use crate::settings::Settings;
use crate::{queries, room};

/// The longest string that every JavaScript engine can hold, in UTF-16 units.
const LONGEST_STRING: usize = (1 << 29) - 24;

/// What a request would come to.
#[derive(Serialize, TS)]
pub struct Rehearsal {
    outcome: Outcome,
    /// What to store, if anything. An erasure's rows take the place of all that was stored before.
    rows: Option<String>,
}

#[wasm_bindgen]
pub struct Engine {
    memory: Memory,
    settings: Settings,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: JsValue) -> Result<Self, Failure> {
        room::check()?;
        let mut engine = Self { memory: Memory::new(), settings: from_js(settings)? };
        engine.clear();
        Ok(engine)
    }

    pub fn read(&self, query: JsValue, now: f64) -> Result<JsValue, Failure> {
        Ok(to_js(&queries::read(&self.memory, &argument("read", query)?, clock(now)?)?))
    }

    /// The commonest read. It gives `provisional` and then the values, since fields cross more
    /// quickly one by one than in an object.
    #[wasm_bindgen(js_name = readPoint)]
    pub fn read_point(
        &self,
        subject: String,
        predicate: String,
        valid: JsValue,
        known: JsValue,
        now: f64,
    ) -> Result<Array, Failure> {
        let (valid, known) = (time(valid)?, time(known)?);
        let query = Query { subject, predicate, valid, known, after: None, carrier: None };
        let answer = queries::read(&self.memory, &query, clock(now)?)?;
        let fields = Array::of1(&answer.provisional.into());
        for value in answer.values {
            fields.push(&value.into());
        }
        Ok(fields)
    }

    pub fn explain(&self, query: JsValue, now: f64) -> Result<JsValue, Failure> {
        Ok(to_js(&queries::explain(&self.memory, &argument("explain", query)?, clock(now)?)?))
    }

    pub fn history(&self, key: JsValue) -> Result<JsValue, Failure> {
        Ok(to_js(&queries::history(&self.memory, &argument("history", key)?)?))
    }

    pub fn facts(&self, selection: JsValue) -> Result<JsValue, Failure> {
        Ok(to_js(&queries::facts(&self.memory, &argument("facts", selection)?)?))
    }

    pub fn pending(&mut self) -> Result<JsValue, Failure> {
        Ok(to_js(&queries::pending(&mut self.memory, &self.settings)?))
    }

    #[wasm_bindgen(js_name = judgeLog)]
    pub fn judge_log(&self) -> JsValue {
        to_js(&Vec::from_iter(self.memory.judge_log().iter().map(LogEntry::from)))
    }

    pub fn policy(&self) -> JsValue {
        to_js(&self.memory.policy())
    }

    /// Carries a request out, for a memory that is not stored.
    pub fn execute(&mut self, request: JsValue, now: f64) -> Result<JsValue, Failure> {
        self.run(&from_js(request)?, now)
    }

    /// The commonest request, for a claim that has no unknown field. It takes two thirds of the time.
    pub fn write(&mut self, claim: JsValue, now: f64) -> Result<JsValue, Failure> {
        self.run(&Request::new(Command::Write(screened("write", claim)?)), now)
    }

    /// Like [`Self::execute`], for a memory that is stored. It changes nothing.
    pub fn rehearse(&mut self, request: JsValue, now: f64) -> Result<JsValue, Failure> {
        let (request, now): (Request, _) = (from_js(request)?, clock(now)?);
        self.memory.set_capacity(room::STORED_MEMORY_BYTES);
        let (reply, rows) = if let Command::Erase(target) = &request.command {
            let (rest, writes) = self.memory.without(target.erasing()?, now)?;
            (Ok(Reply::Affected(Affected { writes })), Some(exported(&rest)?))
        } else {
            match self.memory.rehearse(|memory| request.run(memory, &self.settings, now)) {
                Ok((reply, changes)) => {
                    (Ok(reply), (!changes.is_empty()).then(|| changes.to_json()))
                }
                Err(halt) => (Err(halt), None),
            }
        };
        Ok(to_js(&Rehearsal { outcome: Outcome::of(reply)?, rows }))
    }

    /// Whether a request that is waiting for an answer would bring back what has been erased.
    #[wasm_bindgen(js_name = isOvertaken)]
    pub fn is_overtaken(&self, request: JsValue, erasure: JsValue) -> Result<bool, Failure> {
        let erasure: Option<Erasure> = from_js(erasure)?;
        let erased = erasure.as_ref().map(Erasure::erasing).transpose()?;
        Ok(from_js::<Request>(request)
            .is_ok_and(|request| request.is_overtaken_by(erased, &self.memory, &self.settings)))
    }

    /// Takes in stored rows, which cross as the text that storage holds.
    pub fn absorb(&mut self, rows: &str) -> Result<(), Failure> {
        room::check_for_stored(rows)?;
        Ok(self.memory.absorb(Changes::from_json(rows)?)?)
    }

    /// The same, in UTF-8.
    #[wasm_bindgen(js_name = absorbBytes)]
    pub fn absorb_bytes(&mut self, rows: &[u8]) -> Result<(), Failure> {
        self.absorb(str::from_utf8(rows).map_err(|error| Error::Damaged(error.to_string()))?)
    }

    pub fn clear(&mut self) {
        self.memory = Memory::new();
        self.memory.set_capacity(room::MEMORY_BYTES);
        self.memory.set_default_strategy(self.settings.strategy.0);
    }

    pub fn export(&self) -> Result<String, Failure> {
        exported(&self.memory)
    }

    fn run(&mut self, request: &Request, now: f64) -> Result<JsValue, Failure> {
        Ok(to_js(&Outcome::of(request.run(&mut self.memory, &self.settings, clock(now)?))?))
    }
}

fn time(given: JsValue) -> Result<Option<Time>, Failure> {
    given.as_f64().map_or_else(|| from_js(given), |millis| Ok(Some(Time(millis.into()))))
}

fn exported(memory: &Memory) -> Result<String, Failure> {
    let text = memory.export()?.to_json();
    match text.len() > LONGEST_STRING && text.encode_utf16().count() > LONGEST_STRING {
        true => Err(Failure::state("the memory is too large for one JavaScript string")),
        false => Ok(text),
    }
}
