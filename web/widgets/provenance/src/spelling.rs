//! Carriers, polynomials and their faults, as a reader sees them.

use palimpsest_memory::{Carrier, Polynomial, PolynomialError, PolynomialFault};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::{ko, t};

use crate::scenario::Story;

const LONGEST_SHOWN: usize = 80;
const LONGEST_NAME: usize = 24;

/// Its name, and what it keeps.
pub fn carrier(carrier: Carrier, lang: Language) -> [&'static str; 2] {
    match carrier {
        Carrier::Boolean => t!(lang, carrier.boolean),
        Carrier::Multilinear => t!(lang, carrier.multilinear),
        Carrier::MultiDegree => t!(lang, carrier.multi_degree),
    }
}

pub fn polynomial(polynomial: &Polynomial, carrier: Carrier, lang: Language) -> String {
    let text = match carrier {
        Carrier::Boolean if polynomial.is_zero() => t!(lang, polynomial.unsupported).into(),
        Carrier::Boolean => t!(lang, polynomial.supported).into(),
        _ => polynomial.to_string(),
    };
    match text.char_indices().nth(LONGEST_SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

pub fn source(story: &Story, source: &str) -> String {
    shorten(story.name(source), LONGEST_NAME)
}

/// As a sentence would have it: “a” and “b”, or “c”. It is cut to about `width` letters.
pub fn grounds(story: &Story, grounds: &Polynomial, width: usize, lang: Language) -> String {
    if story.carrier == Carrier::Boolean {
        return t!(lang, polynomial.unnamed).into();
    }
    let factor = |(name, count): &(String, u32)| match (quoted(story, name), *count) {
        (name, 1) => name,
        (name, count) => t!(lang, polynomial.repeated, name, count),
    };
    let term = |(_, factors): (u32, &[(String, u32)])| match factors {
        [] => t!(lang, polynomial.unnamed).into(),
        _ => Vec::from_iter(factors.iter().map(factor)).join(t!(lang, polynomial.and)),
    };
    shorten(&Vec::from_iter(grounds.terms().map(term)).join(t!(lang, polynomial.or)), width)
}

/// A name needs quotation marks in a sentence, and a symbol does not.
pub fn quoted(story: &Story, symbol: &str) -> String {
    let name = source(story, symbol);
    if story.names.contains_key(symbol) { format!("“{name}”") } else { name }
}

pub fn fault(PolynomialError { column, fault }: PolynomialError, lang: Language) -> String {
    let fault = match (lang, fault) {
        (Language::English, _) => &fault.to_string(),
        (_, PolynomialFault::NoFactor) => ko!(fault.no_factor),
        (_, PolynomialFault::NoOperator) => ko!(fault.no_operator),
        (_, PolynomialFault::NoExponent) => ko!(fault.no_exponent),
        (_, PolynomialFault::Unclosed) => ko!(fault.unclosed),
        _ => ko!(fault.too_large),
    };
    t!(lang, fault.at, column, fault)
}
