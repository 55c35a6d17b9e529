//! PostgreSQL's `numeric`, with its rules for how many decimals a result has, to 38 digits.

use std::cmp::Ordering;
use std::fmt;

const MOST_DECIMALS: i32 = 38;
/// A quotient has at least this many significant digits.
const QUOTIENT_DIGITS: i32 = 16;

/// An exact number that remembers its decimals: `1.50` equals `1.5`, and prints as `1.50`.
///
/// Arithmetic gives `None` where the result has too many digits.
#[derive(Clone, Copy, Debug)]
pub struct Decimal {
    digits: i128,
    scale: i32,
}

impl Decimal {
    /// Reads `12`, `-1.50` or `.5`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let digits = [whole, decimals].concat().parse().ok();
        Self::new(digits.filter(|_| !decimals.starts_with(['-', '+']))?, decimals.len() as i32)
    }

    fn new(digits: i128, scale: i32) -> Option<Self> {
        (scale <= MOST_DECIMALS && digits != i128::MIN).then_some(Self { digits, scale })
    }

    pub(crate) fn is_zero(self) -> bool {
        self.digits == 0
    }

    pub(crate) fn whole(self) -> Option<i64> {
        self.rounded(0)?.digits.try_into().ok()
    }

    /// How many digits it has, less leading zeros.
    pub(crate) fn precision(self) -> i32 {
        self.digits.unsigned_abs().checked_ilog10().map_or(0, |log| log as i32 + 1)
    }

    /// To that many decimals, with a half going away from zero.
    pub(crate) fn rounded(self, scale: i32) -> Option<Self> {
        if scale >= self.scale {
            return Self::new(self.digits.checked_mul(power(scale - self.scale)?)?, scale);
        }
        let unit = power(self.scale.checked_sub(scale)?)?;
        let carry = (self.digits % unit).abs() >= unit / 2;
        let digits = self.digits / unit + if carry { self.digits.signum() } else { 0 };
        Self { digits, scale }.rounded(scale.max(0))
    }

    pub(crate) fn negated(self) -> Self {
        Self { digits: -self.digits, ..self }
    }

    pub(crate) fn plus(self, other: Self) -> Option<Self> {
        let (left, right, scale) = self.aligned(other)?;
        Self::new(left.checked_add(right)?, scale)
    }

    pub(crate) fn times(self, other: Self) -> Option<Self> {
        Self::new(self.digits.checked_mul(other.digits)?, self.scale + other.scale)
    }

    pub(crate) fn remainder(self, other: Self) -> Option<Self> {
        let (left, right, scale) = self.aligned(other)?;
        Self::new(left.checked_rem(right)?, scale)
    }

    pub(crate) fn over(self, other: Self) -> Option<Self> {
        let ((weight, lead), (other_weight, other_lead)) = (self.leading(), other.leading());
        let weight = weight - other_weight - i32::from(lead <= other_lead);
        let scale = (QUOTIENT_DIGITS - 4 * weight).max(self.scale).max(other.scale);
        // Long division, since the dividend times a power of ten might not fit.
        let (dividend, divisor) = (self.digits.abs(), other.digits.abs());
        let (mut quotient, mut rest) = (dividend.checked_div(divisor)?, dividend % divisor);
        for _ in 0..scale - self.scale + other.scale {
            rest = rest.checked_mul(10)?;
            quotient = quotient.checked_mul(10)?.checked_add(rest / divisor)?;
            rest %= divisor;
        }
        let rounded = quotient.checked_add(i128::from(rest >= divisor - rest))?;
        Self::new(rounded * self.digits.signum() * other.digits.signum(), scale)
    }

    /// The place and value of the first digit in base 10,000, which is how PostgreSQL stores it.
    fn leading(self) -> (i32, i128) {
        let weight =
            if self.is_zero() { 0 } else { (self.precision() - self.scale - 1).div_euclid(4) };
        let shift = self.scale + 4 * weight;
        let unit = power(shift.abs()).unwrap_or(1);
        (weight, if shift < 0 { self.digits.abs() * unit } else { self.digits.abs() / unit })
    }

    fn aligned(self, other: Self) -> Option<(i128, i128, i32)> {
        let scale = self.scale.max(other.scale);
        Some((self.rounded(scale)?.digits, other.rounded(scale)?.digits, scale))
    }
}

fn power(exponent: i32) -> Option<i128> {
    10_i128.checked_pow(exponent.try_into().ok()?)
}

impl From<i64> for Decimal {
    fn from(whole: i64) -> Self {
        Self { digits: whole.into(), scale: 0 }
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.aligned(*other) {
            Some((left, right, _)) => left.cmp(&right),
            // The one that cannot be given more decimals is the further from zero.
            None if self.scale < other.scale => self.digits.cmp(&0),
            None => 0.cmp(&other.digits),
        }
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Decimal {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Decimal {}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let scale = self.scale as usize;
        let digits = format!("{:01$}", self.digits.unsigned_abs(), scale + 1);
        let (whole, decimals) = digits.split_at(digits.len() - scale);
        let (sign, point) =
            (if self.digits < 0 { "-" } else { "" }, if scale > 0 { "." } else { "" });
        write!(out, "{sign}{whole}{point}{decimals}")
    }
}
