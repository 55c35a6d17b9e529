//! The four kinds of question, each a count that can be typed and a dot for each question.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, TextField};
use palimpsest_words::t;

use crate::scenario::{Comparison, Counts};

const MOST_DOTS: u32 = 150;
const KINDS: [&str; 4] = ["both", "first", "second", "neither"];

#[component]
pub fn Dots(current: Current<Comparison>, lang: Language) -> impl IntoView {
    let counts = current.part(|it| it.counts().unwrap_or_default());
    let cell = |at: usize| {
        let title = move || {
            let comparison = current.read();
            let [first, second] = comparison.names(lang);
            t!(lang, dots.titles, first, second)[at].clone()
        };
        view! {
            <div class=format!("cell {}", KINDS[at])>
                <p class="kind" aria-hidden="true">{title}</p>
                <TextField
                    label=t!(lang, dots.labels)[at]
                    value=current.part(move |it| it.typed[at].clone())
                    on_change=move |text| current.edit_as(KINDS[at], |it| it.typed[at] = text)
                />
                <div class="dots" aria-hidden="true">
                    {move || (0..dots(counts.get())[at]).map(|_| view! { <i></i> }).collect_view()}
                </div>
            </div>
        }
    };
    let caption =
        move || t!(lang, dots.caption, scale = t!(lang, dots.scale, count = per_dot(counts.get())));
    view! {
        <figure class="stack tight" data-figure="">
            <div class="cells">{[0, 1, 2, 3].map(cell)}</div>
            <figcaption class="note">{caption}</figcaption>
        </figure>
    }
}

fn per_dot(counts: Counts) -> u32 {
    counts.into_iter().max().unwrap_or(0).div_ceil(MOST_DOTS).max(1)
}

fn dots(counts: Counts) -> Counts {
    counts.map(|count| count.div_ceil(per_dot(counts)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_counts_share_their_dots() {
        assert_eq!(dots([150, 19, 4, 0]), [150, 19, 4, 0]);
        assert_eq!(dots([3_000_000, 40_000, 20_000, 0]), [150, 2, 1, 0]);
    }
}
