use leptos::prelude::*;
use palimpsest_agent::{Call, Purpose, TooLong};
use palimpsest_policies::Run;

use crate::{Fault, Model, Stop};

/// Makes the calls that `next` gives for a context of some size, until the run is finished. Each reply
/// is in the run before the next call starts, so stopping loses only the call under way. `on_text`
/// hears that one as it grows.
pub async fn drive(
    model: Model,
    run: RwSignal<Run>,
    stop: &Stop,
    next: impl AsyncFn(usize) -> Result<Result<Option<Call>, TooLong>, Fault>,
    on_text: impl Fn(Purpose, String) + Copy + 'static,
) -> Result<(), Fault> {
    let (context, name) =
        model.status.with_untracked(|status| (status.context, status.name.clone()));
    // With no model, a policy may still have work that it can do alone.
    let mut context = if context == 0 { usize::MAX } else { context };
    loop {
        let too_long = |why: TooLong| Fault {
            code: "too-long".into(),
            detail: format!("{} > {}", why.needed, why.context),
        };
        let Some(call) = next(context).await?.map_err(too_long)? else { return Ok(()) };
        let purpose = call.purpose;
        on_text(purpose, String::new());
        match stop
            .complete(&call.messages, call.max_tokens, call.grammar.as_deref(), move |text| {
                on_text(purpose, text)
            })
            .await
        {
            Ok(reply) => run.update(|run| {
                run.credit(&name);
                run.resume(purpose, reply);
            }),
            Err(fault) if fault.code == "too-long" => {
                context = run.read_untracked().context_after_refusal(&call)
            }
            Err(fault) => return Err(fault),
        }
    }
}
