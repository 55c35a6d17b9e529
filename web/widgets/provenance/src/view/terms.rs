//! A polynomial term by term, with what has been retracted struck out.

use leptos::either::Either;
use leptos::prelude::*;
use palimpsest_memory::Carrier;
use palimpsest_text::Language;

use crate::scenario::{Fact, Story};
use crate::spelling;

const MOST_DRAWN: usize = 12;

pub fn terms(story: &Story, fact: &Fact, lang: Language) -> impl IntoView + use<> {
    let (kept, left) = (story.carrier.of(&fact.polynomial), story.left_of(fact));
    let rest = view! { <code>{spelling::polynomial(&left, story.carrier, lang)}</code> };
    if story.carrier == Carrier::Boolean || kept.is_zero() || kept.terms().count() > MOST_DRAWN {
        return Either::Left(rest);
    }
    let summand = |(at, (count, factors))| ((at > 0).then_some("+"), term(story, count, factors));
    let sum = kept.terms().enumerate().map(summand).collect_view();
    Either::Right((sum, (left != kept).then(|| view! { <span>"→ "{rest}</span> })))
}

fn term(story: &Story, count: u32, factors: &[(String, u32)]) -> impl IntoView + use<> {
    let coefficient = (count > 1 || factors.is_empty()).then_some(count);
    let factor = |(at, (source, exponent)): (usize, &(String, u32))| {
        let name = story.names.get(source).unwrap_or(source).clone();
        let power = (*exponent > 1).then(|| view! { <sup>{*exponent}</sup> });
        view! {
            {(at > 0 || coefficient.is_some()).then_some(" · ")}
            <span class="factor" class:gone=story.is_retracted(source)>{name}{power}</span>
        }
    };
    let is_dead = factors.iter().any(|(source, _)| story.is_retracted(source));
    let factors = factors.iter().enumerate().map(factor).collect_view();
    view! { <span class="term" class:dead=is_dead>{coefficient}{factors}</span> }
}
