//! Sets the model to work on the runs.

use std::collections::BTreeSet;
use std::sync::Arc;

use js_sys::{Date, Float32Array};
use leptos::prelude::*;
use palimpsest_agent::{Call, Message, Purpose};
use palimpsest_model_view::embedder::embed;
use palimpsest_model_view::{Fault, Model, Stop, drive};
use palimpsest_policies::Run;
use wasm_bindgen::JsCast;

use crate::state::{Agent, Stream};

pub fn start(agent: Agent) {
    let Agent { current, model, .. } = agent;
    agent.halt();
    model.start(async move |stop| {
        let sides = current.read_untracked().runs.len();
        for side in 0..sides {
            let run = || current.read_untracked().runs[side].clone();
            embed_texts(agent, &run(), stop).await?;
            drive(
                model,
                stop,
                || Run::clone(&run()),
                |run| current.adjust(|it| it.runs.to_mut()[side] = Arc::new(run)),
                |run, context| advance(agent, run, context),
                move |purpose, text| hear(agent, side, purpose, text),
            )
            .await?;
        }
        agent.stream.set(None);
        current.adjust(|it| it.page = it.answers_page());
        Ok(())
    });
}

pub fn restart(agent: Agent) {
    let runs = agent.current.read_untracked().restarted().runs;
    agent.show(runs.to_vec());
    start(agent);
}

/// For after the reader has added to a run.
pub fn go_on_if_ready(agent: Agent) {
    if untrack(|| agent.model.is_ready()) {
        start(agent);
    }
}

/// One short call gives the speeds for a first estimate.
pub fn measure_speeds(model: Model) {
    if model.status.read_untracked().generate_rate == 0.0 && !model.is_busy.get_untracked() {
        let messages = [Message::new("user", "List the days of the week.")];
        model.start(async move |stop| stop.complete(&messages, 8, None, |_| ()).await.map(drop));
    }
}

/// Every call passes here, so none reaches a server without consent.
fn advance(agent: Agent, run: &mut Run, context: usize) -> Result<Option<Call>, Fault> {
    let mut tools = agent.tools.write_value();
    (tools.context, tools.now) = (context, (Date::now() / 1000.0).floor() * 1000.0);
    let call = run.advance(&tools)?;
    let status = agent.model.status.read_untracked();
    let is_refused = call.is_some()
        && status.backend == "server"
        && !agent.consent.write().allows(&agent.current.read_untracked(), &status.detail);
    if is_refused { Err(Fault::STOPPED) } else { Ok(call) }
}

/// The page follows each new call, and otherwise stays where the reader has put it.
fn hear(agent: Agent, side: usize, purpose: Purpose, text: String) {
    let is_same = |now: &Stream| (now.side, now.purpose) == (side, purpose);
    if !agent.stream.read_untracked().as_ref().is_some_and(is_same) {
        agent.current.adjust(|it| it.page = purpose.chat().unwrap_or(it.answers_page()));
    }
    agent.stream.set(Some(Stream { side, purpose, text }));
}

/// Leaves the tools with the vectors that this run wants, if the page has the embedding model.
async fn embed_texts(agent: Agent, run: &Run, stop: &Stop) -> Result<(), Fault> {
    if !run.settings.policy.profile().uses_embeddings {
        return Ok(());
    }
    let texts =
        run.texts_to_embed().into_iter().filter(|_| agent.embedder.is_ready.get_untracked());
    let texts = BTreeSet::from_iter(texts);
    agent.tools.write_value().vectors.retain(|text, _| texts.contains(&**text));
    for text in texts {
        if agent.tools.read_value().vectors.contains_key(text) {
            continue;
        }
        let vector = embed(text).await;
        stop.check()?;
        if let Some(vector) = vector.dyn_ref::<Float32Array>() {
            agent.tools.write_value().vectors.insert(text.into(), vector.to_vec());
        }
    }
    Ok(())
}
