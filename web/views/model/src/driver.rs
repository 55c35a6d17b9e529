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
    let (mut context, name) = model.status.with_untracked(|it| (it.room(), it.name.clone()));
    let mut refusal = None;
    loop {
        let mut run = get();
        let next = advance(&mut run, context);
        let (settings, can_split) = (run.settings, !run.has_read_all());
        set(run);
        // The model's own refusal says more than our guess at its context.
        let next = next
            .map_err(|ours| refusal.take().filter(|_| ours.code == Code::TooLong).unwrap_or(ours));
        let Some(call) = next? else { return Ok(()) };
        let purpose = call.purpose;
        on_text(purpose, String::new());
        let hear = move |text| on_text(purpose, text);
        match stop.complete(&call, settings.used_of(purpose), hear).await {
            Ok(reply) => {
                let mut run = get();
                run.credit(&name);
                run.resume(purpose, reply);
                set(run);
            }
            Err(fault) if fault.code == Code::TooLong && can_split => {
                (context, refusal) = (get().context_after_refusal(&call), Some(fault))
            }
            Err(fault) => return Err(fault),
        }
    }
}
