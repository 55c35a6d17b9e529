//! A polynomial term by term, with what has been retracted struck out.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_memory::Carrier;
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::scenario::{Fact, Story};
use crate::spelling;

/// How many terms are drawn, and what joins them and their factors.
#[derive(Clone, Copy)]
pub struct Notation {
    pub most: usize,
    pub plus: &'static str,
    pub times: &'static str,
}

pub fn terms(
    story: &Story,
    fact: &Fact,
    notation: Notation,
    lang: Language,
) -> impl IntoView + use<> {
    let kept = story.carrier.of(&fact.polynomial);
    if story.carrier == Carrier::Boolean || kept.is_zero() {
        let text =
            if kept.is_zero() { t!(lang, polynomial.none) } else { t!(lang, polynomial.unnamed) };
        return Either::Left(view! { <span class="note">{text}</span> });
    }
    let count = kept.terms().count();
    let drawn = if count > notation.most { notation.most - 1 } else { count };
    let summand = |(at, (count, factors))| {
        (
            (at > 0).then(|| view! { <span class="joint">{notation.plus}</span> }),
            term(story, count, factors, notation.times),
        )
    };
    let more = (count > drawn).then(
        || view! { <span class="joint">{t!(lang, figure.more, more = count - drawn)}</span> },
    );
    Either::Right((kept.terms().take(drawn).enumerate().map(summand).collect_view(), more))
}

fn term(
    story: &Story,
    count: u32,
    factors: &[(String, u32)],
    times: &'static str,
) -> impl IntoView + use<> {
    let coefficient = (count > 1 || factors.is_empty()).then_some(count);
    let factor = |(at, (source, exponent)): (usize, &(String, u32))| {
        let name = spelling::source(story, source);
        let power = (*exponent > 1).then(|| view! { <sup>{*exponent}</sup> });
        view! {
            {(at > 0 || coefficient.is_some()).then_some(times)}
            <span class="factor" class:gone=story.is_retracted(source)>{name}{power}</span>
        }
    };
    let is_dead = factors.iter().any(|(source, _)| story.is_retracted(source));
    let factors = factors.iter().enumerate().map(factor).collect_view();
    view! { <span class="term" class:dead=is_dead><span>{coefficient}{factors}</span></span> }
}
