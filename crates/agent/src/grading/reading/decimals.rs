//! Between digits and numbers. The standard library's conversions bring tables of powers, 18 KB
//! gzipped, to each widget that grades, for a range and a precision that no answer needs.

/// Digits, with at most one point among them.
pub fn from_digits(text: &str) -> Option<f64> {
    let (whole, part) = text.split_once('.').unwrap_or((text, ""));
    let push = |number: f64, digit: char| Some(number * 10.0 + f64::from(digit.to_digit(10)?));
    let part = part.trim_end_matches('0');
    let number = part.chars().try_fold(whole.chars().try_fold(0.0, push)?, push)?;
    let number = number / part.bytes().fold(1.0, |scale, _| scale * 10.0);
    (!text.is_empty()).then_some(number.min(f64::MAX))
}

/// To four decimal places at most.
pub fn to_digits(number: f64) -> String {
    let (sign, parts) = (if number < 0.0 { "-" } else { "" }, (number.abs() * 1e4).round() as u64);
    let text = format!("{sign}{}.{:04}", parts / 10_000, parts % 10_000);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
