use leptos::prelude::*;
use palimpsest_agent::{Purpose, Run};

use crate::{Fault, Model, Stop};

/// Makes a run's calls until it is finished. Each reply is in the run before the next call starts,
/// so stopping loses only the call under way. `on_text` hears that one as it grows.
pub async fn drive(
    model: Model,
    run: RwSignal<Run>,
    stop: &Stop,
    on_text: impl Fn(Purpose, String) + Copy + 'static,
) -> Result<(), Fault> {
    let (mut context, name) =
        model.status.with_untracked(|status| (status.context, status.name.clone()));
    loop {
        let next = run.read_untracked().next(context);
        let too_long = |why: palimpsest_agent::TooLong| Fault {
            code: "too-long".into(),
            detail: format!("{} > {}", why.needed, why.context),
        };
        let Some(call) = next.map_err(too_long)? else { return Ok(()) };
        on_text(call.purpose, String::new());
        let purpose = call.purpose;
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
            Err(fault) if fault.code == "too-long" => context = call.tokens() * 2 / 3,
            Err(fault) => return Err(fault),
        }
    }
}
