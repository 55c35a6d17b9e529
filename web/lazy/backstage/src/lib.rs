//! What the `agent` widget loads only when it is needed: the policies, the generator and the readers
//! of files. Values cross as JSON, and errors as sentences.

use std::cell::RefCell;

use palimpsest_agent::{Difficulty, DifficultyError, generate_episode};
use palimpsest_chats::Contents;
use palimpsest_policies::{Run, Tools};
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, parse_scenario, tr};
use palimpsest_words::ko;
use serde_json::json;
use wasm_bindgen::prelude::*;

thread_local! {
    static TOOLS: RefCell<Tools> = RefCell::default();
}

/// Gives `[episodes, chats]`, one of which is empty.
#[wasm_bindgen]
pub fn read(lang: &str, bytes: &[u8]) -> Result<String, String> {
    let pair = match palimpsest_chats::read(bytes, &BrowserUnicode) {
        Ok(Contents::Episodes(episodes)) => (episodes, Vec::new()),
        Ok(Contents::Chats(chats)) => (Vec::new(), chats),
        Err(problem) => {
            let lang = Language::from_tag(lang);
            let (line, cause) = (problem.line, palimpsest_chats_view::explain(&problem, lang));
            return Err(tr!(lang, "Line {line}: {cause}.", "{line}번째 줄: {cause}."));
        }
    };
    serde_json::to_string(&pair).map_err(|error| error.to_string())
}

/// Takes `[seed, is_korean, difficulty]`.
#[wasm_bindgen]
pub fn generate(lang: &str, request: &str) -> Result<String, String> {
    let lang = Language::from_tag(lang);
    let (seed, is_korean, difficulty): (u32, bool, Difficulty) =
        parse_scenario(request.as_bytes(), lang)?;
    let episode = generate_episode(
        seed,
        if is_korean { Language::Korean } else { Language::English },
        &difficulty,
    );
    episode
        .map(|episode| json!(episode).to_string())
        .map_err(|error| lang.pick(format!("The {error}."), korean(error)))
}

fn korean(error: DifficultyError) -> String {
    match error {
        DifficultyError::OutOfRange { setting, least, most, given } => {
            ko!(difficulty.out_of_range, setting, least, most, given)
        }
        DifficultyError::TooFewConversations { needed, given } => {
            ko!(difficulty.too_few, needed, given)
        }
    }
}

/// Gives the run, less its conversations, and what it needs next.
#[wasm_bindgen]
pub fn advance(run: &str, context: usize) -> Result<String, String> {
    let mut run: Run = parse_scenario(run.as_bytes(), Language::English)?;
    let next = TOOLS.with_borrow_mut(|tools| {
        (tools.context, tools.now) = (context, (js_sys::Date::now() / 1000.0).floor() * 1000.0);
        run.advance(tools)
    });
    run.chats.clear();
    serde_json::to_string(&(run, next)).map_err(|error| error.to_string())
}

/// The run's texts that have no vector yet. All other vectors are dropped, and these too unless `keeps`.
#[wasm_bindgen]
pub fn unembedded(run: &str, keeps: bool) -> Result<String, String> {
    let run: Run = parse_scenario(run.as_bytes(), Language::English)?;
    let mut texts = if keeps { run.texts_to_embed() } else { Vec::new() };
    texts.sort_unstable();
    texts.dedup();
    TOOLS.with_borrow_mut(|tools| {
        tools.vectors.retain(|text, _| texts.binary_search(&&**text).is_ok());
        texts.retain(|text| !tools.vectors.contains_key(*text));
    });
    Ok(json!(texts).to_string())
}

#[wasm_bindgen]
pub fn learn(text: String, vector: Vec<f32>) -> String {
    TOOLS.with_borrow_mut(|tools| tools.vectors.insert(text, vector));
    "null".into()
}
