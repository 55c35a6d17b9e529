//! Provenance as a polynomial over sources (Green, Karvounarakis and Tannen, 2007).
//!
//! A product joins sources that are used together, and a sum joins alternatives. Retracting a
//! source sets it to 0, and a fact stands for as long as its polynomial is not 0.

mod parse;

use std::fmt;

pub use parse::{PolynomialError, PolynomialFault};
use serde::{Deserialize, Serialize};

/// Sources by name, each with its exponent.
type Monomial = Vec<(String, u32)>;

/// What a fact rests on. Sources that are needed together are multiplied, and alternatives are
/// added.
///
/// ```
/// use palimpsest_memory::Polynomial;
///
/// let grounds: Polynomial = "app·pharmacy + carer".parse()?;
/// assert_eq!(grounds.without("app").to_string(), "carer");
/// assert!(grounds.without("app").without("carer").is_zero());
/// # Ok::<(), palimpsest_memory::PolynomialError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Polynomial {
    /// In order, each with a coefficient above 0.
    terms: Vec<(Monomial, u32)>,
}

/// How much of a polynomial is kept. Each is a semiring, and [`Carrier::of`] maps into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Carrier {
    /// Only whether there is any support: 1 or 0.
    Boolean,
    /// Which sources, but not how often: x·x is x.
    #[default]
    Multilinear,
    /// Everything: x·x is x².
    MultiDegree,
}

impl Carrier {
    /// Every carrier, from the one that keeps least.
    pub const ALL: [Self; 3] = [Self::Boolean, Self::Multilinear, Self::MultiDegree];

    /// What this carrier keeps of a polynomial.
    pub fn of(self, polynomial: &Polynomial) -> Polynomial {
        match self {
            Self::Boolean => Polynomial::constant(u32::from(!polynomial.is_zero())),
            Self::Multilinear => polynomial.with_exponents(|_, _| 1),
            Self::MultiDegree => polynomial.clone(),
        }
    }
}

impl Polynomial {
    /// 0 is no support. 1 is support that names no source, and so cannot be retracted.
    pub fn constant(value: u32) -> Self {
        Self { terms: Vec::from_iter((value > 0).then(|| (Vec::new(), value))) }
    }

    /// Support from this one source.
    pub fn source(name: &str) -> Self {
        Self { terms: vec![(vec![(name.to_owned(), 1)], 1)] }
    }

    /// Whether nothing supports it.
    pub fn is_zero(&self) -> bool {
        self.terms.is_empty()
    }

    /// Support from either.
    pub fn plus(mut self, other: &Self) -> Self {
        other
            .terms
            .iter()
            .for_each(|(monomial, count)| add(&mut self.terms, monomial.clone(), *count));
        self
    }

    /// Support that needs both.
    pub fn times(&self, other: &Self) -> Self {
        let mut terms = Vec::new();
        for (left, left_count) in &self.terms {
            for (right, right_count) in &other.terms {
                let mut product = left.clone();
                right
                    .iter()
                    .for_each(|(name, exponent)| add(&mut product, name.clone(), *exponent));
                add(&mut terms, product, left_count.saturating_mul(*right_count));
            }
        }
        Self { terms }
    }

    /// Each term: its coefficient, and its sources with their exponents.
    pub fn terms(&self) -> impl Iterator<Item = (u32, &[(String, u32)])> {
        self.terms.iter().map(|(monomial, count)| (*count, &monomial[..]))
    }

    /// The sources that it names: sorted, and each once.
    pub fn sources(&self) -> Vec<&str> {
        let mut names = Vec::from_iter(self.factors().map(|(name, _)| name.as_str()));
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The source's highest exponent, or 0 if it does not appear.
    pub fn degree(&self, source: &str) -> u32 {
        self.factors()
            .filter(|(name, _)| name == source)
            .map(|(_, exponent)| *exponent)
            .max()
            .unwrap_or(0)
    }

    /// With the source set to 0.
    pub fn without(&self, source: &str) -> Self {
        let is_free =
            |(monomial, _): &&(Monomial, u32)| monomial.iter().all(|(name, _)| name != source);
        Self { terms: self.terms.iter().filter(is_free).cloned().collect() }
    }

    /// The same, for every spelling of its name.
    pub(crate) fn without_name(&self, source: &str) -> Self {
        let spellings = self.sources().into_iter().filter(|name| crate::same_name(name, source));
        spellings.fold(self.clone(), |left, spelling| left.without(spelling))
    }

    /// With the source's exponent lowered by one, wherever it is 2 or more.
    pub fn without_one(&self, source: &str) -> Self {
        self.with_exponents(|name, exponent| exponent - u32::from(name == source && exponent > 1))
    }

    /// The natural order: whether adding something to this could give `other`.
    pub fn is_below(&self, other: &Self) -> bool {
        self.terms.iter().all(|(monomial, count)| {
            other.terms.iter().any(|(same, more)| same == monomial && count <= more)
        })
    }

    /// The trust in its best term, where trust multiplies within a term. Adding the terms up
    /// would not give a probability.
    pub fn strength(&self, trust: impl Fn(&str) -> f64) -> f64 {
        let power =
            |(name, exponent): &(String, u32)| (0..*exponent).map(|_| trust(name)).product::<f64>();
        self.terms
            .iter()
            .map(|(monomial, _)| monomial.iter().map(power).product())
            .fold(0.0, f64::max)
    }

    fn factors(&self) -> impl Iterator<Item = &(String, u32)> {
        self.terms.iter().flat_map(|(monomial, _)| monomial)
    }

    fn with_exponents(&self, change: impl Fn(&str, u32) -> u32) -> Self {
        let mut terms = Vec::new();
        for (monomial, count) in &self.terms {
            add(
                &mut terms,
                monomial
                    .iter()
                    .map(|(name, exponent)| (name.clone(), change(name, *exponent)))
                    .collect(),
                *count,
            );
        }
        Self { terms }
    }
}

/// Adds to an item's count in a sorted list.
fn add<T: Ord>(counts: &mut Vec<(T, u32)>, item: T, count: u32) {
    match counts.binary_search_by(|(other, _)| other.cmp(&item)) {
        Ok(at) => counts[at].1 = counts[at].1.saturating_add(count),
        Err(at) => counts.insert(at, (item, count)),
    }
}

/// Text that parses to the same polynomial, such as `2·app²·pharmacy + "carer's call"`.
impl fmt::Display for Polynomial {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let term = |(monomial, count): &(Monomial, u32)| {
            let coefficient = (*count > 1 || monomial.is_empty()).then(|| count.to_string());
            coefficient
                .into_iter()
                .chain(monomial.iter().map(parse::spell))
                .collect::<Vec<_>>()
                .join("·")
        };
        out.write_str(&if self.is_zero() {
            "0".to_owned()
        } else {
            self.terms.iter().map(term).collect::<Vec<_>>().join(" + ")
        })
    }
}

impl From<Polynomial> for String {
    fn from(polynomial: Polynomial) -> Self {
        polynomial.to_string()
    }
}

impl TryFrom<String> for Polynomial {
    type Error = PolynomialError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
