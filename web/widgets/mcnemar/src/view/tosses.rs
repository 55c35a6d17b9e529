//! The observed split, among those that a coin would give.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::Current;
use palimpsest_words::t;

use crate::coin::{Bar, Splits, splits};
use crate::scenario::Comparison;

#[component]
pub fn Tosses(current: Current<Comparison>, lang: Language) -> impl IntoView {
    let counts = current.part(|it| it.counts().unwrap_or_default());
    move || {
        let [_, b, c, _] = counts.get();
        let count = u64::from(b) + u64::from(c);
        let Splits { fewest, bars } = splits(b, c);
        let observed = bars.iter().position(|bar| bar.is_observed).unwrap_or(0);
        let across = (observed as f64 + 0.5) / bars.len() as f64 * 100.0;
        let bar = |Bar { height, is_observed, is_as_uneven }| {
            let height = format!("{:.1}%", height * 100.0);
            view! { <span class:uneven=is_as_uneven class:observed=is_observed><i style:height=height></i></span> }
        };
        view! {
            <div class="tosses" data-figure="">
                <h3>{t!(lang, coin.title, count)}</h3>
                // Moved back by the same share of its own width, it never leaves the picture.
                <b style:left=format!("{across:.1}%") style:translate=format!("-{across:.1}%")>{t!(lang, coin.split, b, c)}</b>
                <div class="bars" aria-hidden="true">{bars.into_iter().map(bar).collect_view()}</div>
                <p class="axis">
                    <span>{t!(lang, coin.split, b = fewest, c = count - fewest)}</span>
                    <span>{t!(lang, coin.shaded)}</span>
                    <span>{t!(lang, coin.split, b = count - fewest, c = fewest)}</span>
                </p>
            </div>
        }
    }
}
