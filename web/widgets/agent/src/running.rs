//! Sets the model to work on the runs.

use std::sync::Arc;

use js_sys::Float32Array;
use leptos::prelude::*;
use palimpsest_agent::{Call, Message, Purpose};
use palimpsest_model_view::embedder::embed;
use palimpsest_model_view::{Fault, Model, Runner, Stop, drive};
use palimpsest_policies::Run;
use wasm_bindgen::JsCast;

use crate::late::load_policies;
use crate::scenario::restarted;
use crate::state::{Agent, Stream};

pub fn start(agent: Agent) {
    let Agent { current, model, .. } = agent;
    agent.halt();
    model.start(async move |stop| {
        for side in untrack(|| agent.sides()) {
            let run = || current.read_untracked().runs[side].clone();
            let policies = load_policies(current.lang().get_untracked()).await;
            stop.check()?;
            let policies = policies.inspect_err(|why| agent.failure.set(Some(why.clone())));
            let runner = policies.map_err(|_| Fault::STOPPED)?.runner(&run());
            embed_texts(agent, &runner, stop).await?;
            drive(
                model,
                stop,
                || Run::clone(&run()),
                |run| current.progress(|it| it.runs.to_mut()[side] = Arc::new(run)),
                |run, context| with_consent(agent, runner.advance(run, context)?),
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
    let mut runs = agent.current.read_untracked().runs.to_vec();
    untrack(|| agent.sides()).into_iter().for_each(|side| runs[side] = restarted(&runs[side]));
    agent.show(runs);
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
        let messages = vec![Message::new("user", "List the days of the week.")];
        let call = Call { messages, max_tokens: 8, grammar: None, purpose: Purpose::Answer(0) };
        model.start(async move |stop| stop.complete(&call, 0, |_| ()).await.map(drop));
    }
}

/// Every call passes here, so none reaches a server without consent.
fn with_consent(agent: Agent, call: Option<Call>) -> Result<Option<Call>, Fault> {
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

/// Gives the runner the vectors that it wants, if the page has the embedding model.
async fn embed_texts(agent: Agent, runner: &Runner, stop: &Stop) -> Result<(), Fault> {
    if !agent.embedder.is_ready.get_untracked() {
        return Ok(());
    }
    for text in runner.texts_to_embed() {
        if !agent.vectors.read_value().contains_key(&text) {
            let vector = embed(&text).await;
            stop.check()?;
            let Some(vector) = vector.dyn_ref::<Float32Array>() else { continue };
            agent.vectors.write_value().insert(text.clone(), vector.to_vec());
        }
        runner.add_vector(&text, &agent.vectors.read_value()[&text]);
    }
    Ok(())
}
