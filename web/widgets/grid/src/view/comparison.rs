use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::DataTable;
use palimpsest_ui::spelling::date;
use palimpsest_words::t;

use crate::comparison::{Comparison, Way};
use crate::gradual::Gradual;
use crate::state::Grid;

#[component]
pub fn ComparisonTable(grid: Grid, lang: Language) -> impl IntoView {
    // The figure comes first.
    let is_drawn = Memo::new(move |_| grid.store.with(|built| built.is_some_and(Result::is_ok)));
    let comparison = Gradual::new(move || {
        let history = grid.history.read();
        let history = is_drawn.get().then(|| history.clone());
        async { Comparison::of(history?).await }
    });
    let answer = move |values: Option<String>| match values {
        Some(values) => values.into_any(),
        None => view! { <span class="nothing">{t!(lang, comparison.nothing)}</span> }.into_any(),
    };
    let row = move |Way { name, fate, is_shown, answers }| {
        let way = view! { <strong>{name}</strong><span class="note">{fate}</span> };
        let [now, before] = answers.map(answer);
        (if is_shown { "chosen" } else { "" }, vec![way.into_any(), now, before])
    };
    move || {
        let (point, retention) = (grid.point.get(), grid.retention.get());
        comparison.with(|comparison| {
            let comparison = comparison?.as_ref()?;
            let label = t!(lang, comparison.title, valid = date(point.valid, lang));
            let (title, header) = (label.clone(), comparison.header(point, lang));
            let rows = comparison.ways(point, retention, lang).into_iter().map(row).collect();
            Some(view! {
                <section class="stack tight comparison" part="comparison">
                    <h3>{title}</h3>
                    <DataTable label header rows />
                </section>
            })
        })
    }
}
