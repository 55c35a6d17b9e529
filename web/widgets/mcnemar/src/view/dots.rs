//! The four kinds of question, each a count that can be typed and a dot for each question.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Current, TextField};
use palimpsest_words::t;

use crate::finding::short_names;
use crate::scenario::{Comparison, Counts};

/// As many as the style sheet leaves room for.
const MOST_DOTS: u32 = 80;
const KINDS: [&str; 4] = ["both", "first", "second", "neither"];

#[component]
pub fn Dots(current: Current<Comparison>, lang: Language) -> impl IntoView {
    let counts = current.part(|it| it.counts().unwrap_or_default());
    let per_dot = Memo::new(move |_| per_dot(counts.get().into_iter().max().unwrap_or(0).into()));
    let cell = |at: usize| {
        let name = matches!(at, 1 | 2).then(|| {
            let name = move || current.read().typed_name(at - 1, lang).to_owned();
            view! { <p class="name">{name}</p> }
        });
        view! {
            <div class=format!("cell {}", KINDS[at])>
                <div><p class="kind" aria-hidden="true">{t!(lang, dots.labels)[at]}</p>{name}</div>
                <TextField
                    label=t!(lang, dots.labels)[at]
                    value=current.part(move |it| it.typed[at].clone())
                    on_change=move |text| current.edit_as(KINDS[at], |it| it.typed[at] = text)
                />
                <div class="dots" aria-hidden="true">{move || dots(at, counts.get(), per_dot.get())}</div>
            </div>
        }
    };
    view! {
        <figure class="stack tight" part="picture" data-figure="">
            <div class="cells">{[0, 1, 2, 3].map(cell)}</div>
            <figcaption class="note">{move || caption(per_dot.get(), lang)}</figcaption>
        </figure>
    }
}

/// All the questions in one block, the disagreements first.
#[component]
pub fn Block(current: Current<Comparison>, lang: Language) -> impl IntoView {
    move || {
        let comparison = current.read();
        let counts = comparison.counts().unwrap_or_default();
        let per_dot = per_dot(counts.into_iter().map(u64::from).sum());
        let [first, second] = short_names(&comparison, lang);
        let titles = t!(lang, dots.titles, first, second);
        let key = |at: usize| {
            view! { <li class=KINDS[at]><i></i><b>{counts[at]}</b><span>{titles[at].clone()}</span></li> }
        };
        let order = [1, 2, 0, 3];
        view! {
            <div class="block" data-figure="">
                <h3>{t!(lang, dots.heading, scale = t!(lang, dots.scale, count = per_dot))}</h3>
                <div class="dots" aria-hidden="true">{order.map(|at| dots(at, counts, per_dot))}</div>
                <ul class="key">{order.map(key)}</ul>
            </div>
        }
    }
}

fn caption(per_dot: u64, lang: Language) -> String {
    t!(lang, dots.caption, scale = t!(lang, dots.scale, count = per_dot))
}

fn per_dot(questions: u64) -> u64 {
    questions.div_ceil(MOST_DOTS.into()).max(1)
}

fn dots(at: usize, counts: Counts, per_dot: u64) -> impl IntoView {
    let shown = u64::from(counts[at]).div_ceil(per_dot);
    (0..shown).map(|_| view! { <i class=KINDS[at]></i> }).collect_view()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_counts_share_their_dots() {
        assert_eq!([0, 80, 81, 3_000_000].map(per_dot), [1, 1, 2, 37_500]);
    }
}
