//! Carriers, polynomials and their faults, as a reader sees them.

use palimpsest_memory::{Carrier, Polynomial, PolynomialError, PolynomialFault};
use palimpsest_text::Language;
use palimpsest_words::{ko, t};

const LONGEST_SHOWN: usize = 80;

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
