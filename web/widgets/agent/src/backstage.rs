//! The way to `web/lazy/backstage`, which would take this widget past its weight.

use js_sys::Uint8Array;
use leptos::prelude::*;
use palimpsest_agent::{Call, Chat, Difficulty, Episode, TooLong};
use palimpsest_model_view::embedder::embed;
use palimpsest_model_view::{Fault, Stop};
use palimpsest_policies::Run;
use palimpsest_text::Language;
use palimpsest_ui::{parse_scenario, tr};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./backstage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn perform(task: &str, text: &str, more: JsValue) -> Result<JsValue, JsValue>;
}

/// What a file or a paste turns out to hold.
pub enum Contents {
    Episodes(Vec<Episode>),
    Chats(Vec<Chat>),
}

async fn ask<T: DeserializeOwned>(
    task: &str,
    text: &str,
    more: JsValue,
    lang: Language,
) -> Result<T, String> {
    let unloaded = || {
        tr!(
            lang,
            "A part of this widget could not be loaded. Check the connection, and try again.",
            "위젯의 일부를 불러오지 못했습니다. 연결을 확인하고 다시 시도해 주세요."
        )
    };
    let reply =
        perform(task, text, more).await.map_err(|why| why.as_string().unwrap_or_else(unloaded))?;
    parse_scenario(reply.as_string().unwrap_or_default().as_bytes(), lang)
}

pub async fn read(bytes: &[u8], lang: Language) -> Result<Contents, String> {
    let (episodes, chats): (Vec<Episode>, _) =
        ask("read", lang.tag(), Uint8Array::from(bytes).into(), lang).await?;
    Ok(if episodes.is_empty() { Contents::Chats(chats) } else { Contents::Episodes(episodes) })
}

pub async fn generate(request: (u32, bool, Difficulty), lang: Language) -> Result<Episode, String> {
    ask("generate", lang.tag(), serde_json::to_string(&request).unwrap_or_default().into(), lang)
        .await
}

/// Gives a run of recall its vectors, if the page has the embedding model.
pub async fn embed_all(
    run: RwSignal<Run>,
    has_model: bool,
    stop: &Stop,
    lang: Language,
) -> Result<(), Fault> {
    let texts: Vec<String> =
        checked(ask("unembedded", &json(run), has_model.into(), lang).await, stop)?;
    for text in texts {
        let vector = embed(&text).await;
        if !vector.is_undefined() {
            checked(ask::<()>("learn", &text, vector, lang).await, stop)?;
        }
    }
    stop.check()
}

/// Takes the run as far as it goes without a model.
pub async fn advance(
    run: RwSignal<Run>,
    context: usize,
    stop: &Stop,
    lang: Language,
) -> Result<Result<Option<Call>, TooLong>, Fault> {
    let (moved, next): (Run, _) =
        checked(ask("advance", &json(run), (context as f64).into(), lang).await, stop)?;
    run.update(|run| {
        (run.steps, run.proposals, run.questions) = (moved.steps, moved.proposals, moved.questions)
    });
    Ok(next)
}

fn json(run: RwSignal<Run>) -> String {
    serde_json::to_string(&*run.read_untracked()).unwrap_or_default()
}

fn checked<T>(result: Result<T, String>, stop: &Stop) -> Result<T, Fault> {
    stop.check()?;
    result.map_err(|detail| Fault { code: "said".into(), detail })
}
