use leptos::either::Either;
use leptos::prelude::*;

/// Builds its children anew whenever the key changes. Left to itself, Leptos would patch the old
/// elements, and a field would keep what was typed in it for the key before.
#[component]
pub fn Keyed<K, V>(
    by: impl Fn() -> K + Send + Sync + 'static,
    children: impl Fn(K) -> V + Send + 'static,
) -> impl IntoView
where
    K: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let (key, mut is_left) = (Memo::new(move |_| by()), false);
    move || {
        let key = key.get();
        let view = untrack(|| children(key)).into_any();
        is_left = !is_left;
        if is_left { Either::Left(view) } else { Either::Right(view) }
    }
}
