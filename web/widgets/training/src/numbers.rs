//! Numbers for reading.

/// Nearly all is never written as 100%, nor nearly none as 0%.
pub fn percent(share: f64) -> String {
    let whole = rounded(share * 100.0);
    // An axis's labels have rounding errors.
    let is_near_an_end = (1e-9..1.0 - 1e-9).contains(&share) && !(1.0..100.0).contains(&whole);
    let shown =
        if is_near_an_end { rounded(share * 1000.0).clamp(1.0, 999.0) / 10.0 } else { whole };
    format!("{shown}%")
}

/// Two decimals, with a true minus sign.
pub fn number(value: f64) -> String {
    format!("{:.2}", rounded(value * 100.0) / 100.0).replace('-', "−")
}

/// Adding zero turns −0 into 0.
fn rounded(value: f64) -> f64 {
    value.round() + 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_up_and_zero_has_no_sign() {
        assert_eq!([0.125, -0.001, -1.5].map(number), ["0.13", "0.00", "−1.50"]);
        assert_eq!([0.125, -0.001, 1.0].map(percent), ["13%", "0%", "100%"]);
        assert_eq!([0.995, 0.004].map(percent), ["99.5%", "0.4%"]);
        assert_eq!([0.9996, 0.0047, 0.0001].map(percent), ["99.9%", "0.5%", "0.1%"]);
    }
}
