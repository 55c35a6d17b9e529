use leptos::prelude::*;
use palimpsest_agent::{Call, Purpose};
use palimpsest_policies::Run;

use crate::{Code, Fault, Model, Stop};

/// Takes a run to its end. The run lives elsewhere: `get` gives it as it stands, and `set` takes it
/// back after each step, so stopping loses only the call under way. `advance` gives the next call for
/// a context of some size, and `on_text` hears that call's reply as it grows.
pub async fn drive(
    model: Model,
    stop: &Stop,
    get: impl Fn() -> Run,
    set: impl Fn(Run),
    advance: impl Fn(&mut Run, usize) -> Result<Option<Call>, Fault>,
    on_text: impl Fn(Purpose, String) + Copy + 'static,
) -> Result<(), Fault> {
    let (context, name) =
        model.status.with_untracked(|status| (status.context, status.name.clone()));
    // With no model, a policy may still have work that it can do alone.
    let mut context = if context == 0 { usize::MAX } else { context };
    loop {
        let mut run = get();
        let next = advance(&mut run, context);
        set(run);
        let Some(call) = next? else { return Ok(()) };
        let purpose = call.purpose;
        on_text(purpose, String::new());
        let hear = move |text| on_text(purpose, text);
        match stop.complete(&call.messages, call.max_tokens, call.grammar.as_deref(), hear).await {
            Ok(reply) => {
                let mut run = get();
                run.credit(&name);
                run.resume(purpose, reply);
                set(run);
            }
            Err(fault) if fault.code == Code::TooLong => {
                context = get().context_after_refusal(&call)
            }
            Err(fault) => return Err(fault),
        }
    }
}
