//! Polynomials as people type them: `x2*x3 + x4`, `(a + b)²`, `2 "patient app"`.

use std::str::FromStr;

use super::Polynomial;

const MOST_TERMS: usize = 256;
const MOST_SOURCES_IN_A_TERM: usize = 64;
const MOST_DEGREE: u32 = 99;
const MOST_NESTED: usize = 32;
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const TIMES: [char; 6] = ['·', '*', '×', '⋅', '•', 'ㆍ'];

/// Why a text is not a [`Polynomial`], and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {column}, {fault}")]
pub struct PolynomialError {
    /// The character at which reading stopped, counted from 1.
    pub column: usize,
    /// What was wrong there.
    pub fault: PolynomialFault,
}

/// What is wrong with a polynomial's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PolynomialFault {
    /// Something is missing, as in `a +`.
    #[error("expected a source, a number or (")]
    NoFactor,
    /// A factor is followed by something that neither adds nor multiplies.
    #[error("expected + or *; put a name with spaces or signs in double quotes")]
    NoOperator,
    /// A `^` has no whole number after it.
    #[error("expected a whole number after ^")]
    NoExponent,
    /// A `(` or a `"` has no partner.
    #[error("a bracket or a quote is never closed")]
    Unclosed,
    /// Multiplied out, it would be past a limit on its size.
    #[error("it grows past 256 terms, 64 sources in a term, degree 99 or 32 nested brackets")]
    TooLarge,
}

impl FromStr for Polynomial {
    type Err = PolynomialError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parser = Parser { rest: text, depth: 0 };
        let parsed = parser.sum().and_then(|sum| {
            if parser.rest.is_empty() { Ok(sum) } else { Err(PolynomialFault::NoOperator) }
        });
        parsed.map_err(|fault| PolynomialError {
            column: 1 + text[..text.len() - parser.rest.len()].chars().count(),
            fault,
        })
    }
}

impl Polynomial {
    /// Whether its text could be read back.
    pub(crate) fn is_within_limits(&self) -> bool {
        self.terms.len() <= MOST_TERMS
            && self.terms.iter().all(|(monomial, _)| monomial.len() <= MOST_SOURCES_IN_A_TERM)
            && self.factors().all(|(name, exponent)| !name.is_empty() && *exponent <= MOST_DEGREE)
    }
}

type Parsed<T> = Result<T, PolynomialFault>;

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Parsed<Polynomial> {
        let mut sum = self.product()?;
        while self.eat(&['+', '＋']) {
            sum = limited(sum.plus(&self.product()?))?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Parsed<Polynomial> {
        let is_coefficient =
            self.rest.trim_start().starts_with(|first: char| first.is_ascii_digit());
        let mut product = self.power()?;
        let mut is_implied = is_coefficient
            && self.rest.trim_start().starts_with(|next| starts_name(next) || "(\"".contains(next));
        while std::mem::take(&mut is_implied) || self.eat(&TIMES) {
            product = multiplied(&product, &self.power()?)?;
        }
        Ok(product)
    }

    fn power(&mut self) -> Parsed<Polynomial> {
        let base = self.factor()?;
        let raised = self.take(|next| SUPERSCRIPTS.contains(&next));
        let exponent = if !raised.is_empty() {
            let digit =
                |raised| SUPERSCRIPTS.iter().position(|&known| known == raised).unwrap_or(0) as u32;
            raised
                .chars()
                .fold(0, |sum: u32, raised| sum.saturating_mul(10).saturating_add(digit(raised)))
        } else if self.eat(&['^']) {
            self.rest = self.rest.trim_start();
            self.number()?.ok_or(PolynomialFault::NoExponent)?
        } else {
            return Ok(base);
        };
        if exponent > MOST_DEGREE {
            return Err(PolynomialFault::TooLarge);
        }
        (0..exponent).try_fold(Polynomial::constant(1), |power, _| multiplied(&power, &base))
    }

    fn factor(&mut self) -> Parsed<Polynomial> {
        if self.eat(&['(']) {
            self.depth += 1;
            let inner =
                if self.depth > MOST_NESTED { Err(PolynomialFault::TooLarge) } else { self.sum() }?;
            self.depth -= 1;
            let fault = if self.rest.is_empty() {
                PolynomialFault::Unclosed
            } else {
                PolynomialFault::NoOperator
            };
            return self.eat(&[')']).then_some(inner).ok_or(fault);
        }
        if let Some(number) = self.number()? {
            return Ok(Polynomial::constant(number));
        }
        let name = match self.rest.starts_with(starts_name) {
            true => self.take(continues_name).to_owned(),
            false => self.quoted()?,
        };
        if name.is_empty() { Err(PolynomialFault::NoFactor) } else { Ok(Polynomial::source(&name)) }
    }

    /// A doubled quote stands for one.
    fn quoted(&mut self) -> Parsed<String> {
        let mut pieces = Vec::new();
        if let Some(rest) = self.rest.strip_prefix('“') {
            let (name, rest) = rest.split_once('”').ok_or(PolynomialFault::Unclosed)?;
            self.rest = rest;
            return Ok(name.to_owned());
        }
        while let Some(rest) = self.rest.strip_prefix('"') {
            let (piece, rest) = rest.split_once('"').ok_or(PolynomialFault::Unclosed)?;
            pieces.push(piece);
            self.rest = rest;
        }
        Ok(pieces.join("\""))
    }

    fn number(&mut self) -> Parsed<Option<u32>> {
        match self.take(|next| next.is_ascii_digit()) {
            "" => Ok(None),
            digits => digits.parse().map(Some).map_err(|_| PolynomialFault::TooLarge),
        }
    }

    /// Skips spaces, and then one of `signs` if it is next.
    fn eat(&mut self, signs: &[char]) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, accepts: fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|next| !accepts(next)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }
}

fn limited(polynomial: Polynomial) -> Parsed<Polynomial> {
    if polynomial.is_within_limits() { Ok(polynomial) } else { Err(PolynomialFault::TooLarge) }
}

fn multiplied(left: &Polynomial, right: &Polynomial) -> Parsed<Polynomial> {
    if left.terms.len() * right.terms.len() > 8 * MOST_TERMS {
        Err(PolynomialFault::TooLarge)
    } else {
        limited(left.times(right))
    }
}

fn starts_name(first: char) -> bool {
    first == '_' || (first.is_alphabetic() && !TIMES.contains(&first))
}

fn continues_name(next: char) -> bool {
    starts_name(next)
        || next.is_ascii_digit()
        || ('₀'..='₉').contains(&next)
        || "-.:/@#".contains(next)
}

/// One source with its exponent.
pub(super) fn spell((name, exponent): &(String, u32)) -> String {
    let is_bare = name.starts_with(starts_name) && name.chars().all(continues_name);
    let mut text =
        if is_bare { name.clone() } else { format!("\"{}\"", name.replace('"', "\"\"")) };
    if *exponent > 1 {
        text.extend(
            exponent.to_string().bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]),
        );
    }
    text
}
