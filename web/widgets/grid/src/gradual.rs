//! What is worked out from a key's records: at once if that is quick, and otherwise between frames.

use leptos::prelude::*;
use leptos::reactive::signal::ArcRwSignal;
use leptos::task::spawn_local;
use palimpsest_ui::{drive, in_slices, next_task};

/// Milliseconds. Anything quicker is shown in the same frame as the change that caused it.
const AT_ONCE: f64 = 40.0;

pub struct Gradual<T: Send + Sync + 'static>(Memo<ArcRwSignal<Option<T>>>);

impl<T: Send + Sync> Clone for Gradual<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Gradual<T> {}

impl<T: Send + Sync> Gradual<T> {
    /// `start` reads what the work depends on. The work is dropped if any of that changes.
    pub fn new<Work: Future<Output = T> + 'static>(
        start: impl Fn() -> Work + Send + Sync + 'static,
    ) -> Self {
        let turns = StoredValue::new(0);
        let begin = move |_: Option<&_>| {
            turns.update_value(|turns| *turns += 1);
            let (turn, mut work) = (turns.get_value(), Box::pin(start()));
            let result = ArcRwSignal::new(drive(work.as_mut(), AT_ONCE));
            if result.read_untracked().is_none() {
                let result = result.clone();
                spawn_local(async move {
                    next_task().await;
                    if let Some(done) =
                        in_slices(work, || turns.try_get_value() == Some(turn)).await
                    {
                        result.set(Some(done));
                    }
                });
            }
            result
        };
        Self(Memo::new_with_compare(begin, |_, _| true))
    }

    /// `look` is given `None` until the work is done.
    pub fn with<Seen>(self, look: impl FnOnce(Option<&T>) -> Seen) -> Seen {
        look(self.0.get().read().as_ref())
    }
}
