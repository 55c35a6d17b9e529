//! The WebAssembly behind the JavaScript API: `Engine` for `js/memory.ts`, and `Notebook` for
//! `js/recall.ts`. This boundary is private; the TypeScript classes are the public promise.

mod boundary;
mod commands;
mod engine;
mod failure;
mod input;
mod model;
mod output;
mod queries;
mod question_key;
mod reading;
mod recall;
mod room;
mod settings;
#[cfg(test)]
mod typescript;
