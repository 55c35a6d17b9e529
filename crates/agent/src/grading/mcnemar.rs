//! McNemar's test: do two conditions, run on the same questions, differ by more than chance?
//!
//! Only the questions that exactly one condition got right carry evidence. If the conditions are
//! equally good, each of those is a toss of a fair coin.

use std::f64::consts::LN_2;

/// Both forms of the test, since papers mix them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct McNemar {
    /// With the continuity correction: max(0, |b - c| - 1)² / (b + c).
    pub chi2: f64,
    /// From `chi2`, with one degree of freedom.
    pub p_corrected: f64,
    /// From the binomial distribution, two-sided.
    pub p_exact: f64,
}

impl McNemar {
    /// `b` and `c` count the questions that only the first, and only the second, got right.
    ///
    /// ```
    /// let test = palimpsest_agent::McNemar::new(5, 0);
    /// assert_eq!(test.chi2, 3.2);
    /// assert!((test.p_exact - 0.0625).abs() < 1e-12);
    /// ```
    pub fn new(b: u32, c: u32) -> Self {
        if b.abs_diff(c) <= 1 {
            return Self { chi2: 0.0, p_corrected: 1.0, p_exact: 1.0 };
        }
        let (tosses, gap) = (f64::from(b) + f64::from(c), f64::from(b.abs_diff(c) - 1));
        let chi2 = gap * gap / tosses;
        let p_corrected = libm::erfc(libm::sqrt(chi2 / 2.0));
        Self { chi2, p_corrected, p_exact: (2.0 * at_most(b.min(c), tosses)).min(1.0) }
    }
}

/// The chance of at most `heads` in `tosses`, for `heads` below half of them. Terms are summed
/// as shares of the largest, so that none overflows and the negligible ones can be skipped.
fn at_most(heads: u32, tosses: f64) -> f64 {
    let (mut sum, mut term) = (1.0, 1.0);
    for count in (1..=heads).rev().map(f64::from) {
        term *= count / (tosses - count + 1.0);
        sum += term;
        if term < sum * f64::EPSILON {
            break;
        }
    }
    libm::exp(ln_chance(f64::from(heads), tosses) + libm::log(sum))
}

/// The logarithm of the chance of exactly `heads`.
fn ln_chance(heads: f64, tosses: f64) -> f64 {
    let tails = tosses - heads;
    if heads < 1000.0 {
        let ln_factorial = |n: f64| libm::lgamma(n + 1.0);
        return ln_factorial(tosses) - ln_factorial(heads) - ln_factorial(tails) - tosses * LN_2;
    }
    // Huge factorials would cancel each other's digits, so Stirling's series cancels them first.
    let lead = (tails - heads) / tosses;
    let surprise = heads * libm::log1p(-lead) + tails * libm::log1p(lead);
    let remainder = (1.0 / tosses - 1.0 / heads - 1.0 / tails) / 12.0;
    libm::log(tosses / (std::f64::consts::TAU * heads * tails)) / 2.0 - surprise + remainder
}
