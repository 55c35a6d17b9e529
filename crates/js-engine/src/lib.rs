//! The engine behind `js/memory.ts`. Requests, replies and errors all cross as JSON text.
//! This boundary is private; the TypeScript class is the public promise.

mod commands;
mod failure;
mod input;
mod output;
mod queries;
mod reading;
mod recall;
#[cfg(test)]
mod typescript;

use std::alloc::System;

use commands::{Command, Request};
use failure::{Failure, parse};
use palimpsest_memory::{Changes, Memory};
use wasm_bindgen::prelude::*;
use zeroizing_alloc::ZeroAlloc;

/// So that erased text does not linger in freed memory.
#[global_allocator]
static ALLOCATOR: ZeroAlloc<System> = ZeroAlloc(System);

/// The longest string that every JavaScript engine can hold, in UTF-16 units.
const LONGEST_STRING: usize = (1 << 29) - 24;

#[wasm_bindgen]
pub struct Engine {
    memory: Memory,
    settings: input::Settings,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str) -> Result<Self, Failure> {
        let mut engine = Self { memory: Memory::new(), settings: parse(settings)? };
        engine.clear();
        Ok(engine)
    }

    pub fn query(&mut self, query: &str, now: f64) -> Result<String, Failure> {
        queries::answer(&mut self.memory, parse(query)?, &self.settings, input::clock(now)?)
    }

    /// The commonest query, spared the cost of JSON on its way in.
    pub fn read(
        &mut self,
        subject: String,
        predicate: String,
        valid: Option<f64>,
        known: Option<f64>,
        now: f64,
    ) -> Result<String, Failure> {
        let [valid, known] = [valid, known].map(|time| time.map(input::Time::from));
        let query = input::Query { subject, predicate, valid, known, after: None, carrier: None };
        let request = queries::Request::Read(query);
        queries::answer(&mut self.memory, request, &self.settings, input::clock(now)?)
    }

    /// Carries a request out, for a memory that is not stored.
    pub fn execute(
        &mut self,
        request: &str,
        text: Option<String>,
        now: f64,
    ) -> Result<String, Failure> {
        let reply =
            request_of(request, text)?.run(&mut self.memory, &self.settings, input::clock(now)?);
        commands::to_json(reply)
    }

    /// Changes nothing. Gives the reply, and then the text to store if there is any. That of an
    /// erasure takes the place of all that was stored before.
    pub fn rehearse(
        &mut self,
        request: &str,
        text: Option<String>,
        now: f64,
    ) -> Result<Vec<String>, Failure> {
        let (request, now) = (request_of(request, text)?, input::clock(now)?);
        if let Command::Erase(target) = &request.command {
            let (rest, writes) = self.memory.without(target.erasing()?, now)?;
            return Ok(vec![
                commands::to_json(Ok(commands::Reply::Affected(output::Affected { writes })))?,
                exported(&rest)?,
            ]);
        }
        let (reply, changes) = match request.rehearse(&mut self.memory, &self.settings, now) {
            Ok((reply, changes)) => {
                (Ok(reply), Some(changes).filter(|changes| !changes.is_empty()))
            }
            Err(halt) => (Err(halt), None),
        };
        Ok([commands::to_json(reply)?]
            .into_iter()
            .chain(changes.map(|changes| changes.to_json()))
            .collect())
    }

    /// Whether a request that is waiting for an answer would bring back what has been erased.
    #[wasm_bindgen(js_name = isOvertaken)]
    pub fn is_overtaken(
        &self,
        request: &str,
        text: Option<String>,
        erasure: Option<String>,
    ) -> Result<bool, Failure> {
        let erasure = erasure.as_deref().map(parse::<input::Erasure>).transpose()?;
        let erased = erasure.as_ref().map(input::Erasure::erasing).transpose()?;
        let request = request_of(request, text);
        Ok(request
            .is_ok_and(|request| request.is_overtaken_by(erased, &self.memory, &self.settings)))
    }

    pub fn absorb(&mut self, stored: &str) -> Result<(), Failure> {
        Ok(self.memory.absorb(Changes::from_json(stored)?)?)
    }

    pub fn clear(&mut self) {
        self.memory = Memory::new();
        self.memory.set_default_strategy(self.settings.strategy.0);
    }

    pub fn export(&self) -> Result<String, Failure> {
        exported(&self.memory)
    }
}

fn request_of(request: &str, text: Option<String>) -> Result<Request, Failure> {
    let mut request: Request = parse(request)?;
    request.text = text.unwrap_or_default();
    Ok(request)
}

fn exported(memory: &Memory) -> Result<String, Failure> {
    let text = memory.export()?.to_json();
    match text.len() > LONGEST_STRING && text.encode_utf16().count() > LONGEST_STRING {
        true => Err(Failure::state("the memory is too large for one JavaScript string")),
        false => Ok(text),
    }
}
