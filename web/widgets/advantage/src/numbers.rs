//! Numbers for reading.

/// At most `places` decimals, with a true minus sign. What would round to nothing gets an exponent.
pub fn number(value: f64, places: usize) -> String {
    let fixed = format!("{:.places$}", value.abs());
    let fixed = if places > 0 { fixed.trim_end_matches('0').trim_end_matches('.') } else { &fixed };
    let text = match value.abs() {
        size if size >= 1e6 || (size > 1e-12 && fixed == "0") => format!("{size:.1e}"),
        _ => fixed.to_owned(),
    };
    if value < 0.0 && text != "0" { format!("−{text}") } else { text }
}

pub fn signed(value: f64, places: usize) -> String {
    let text = number(value, places);
    if value > 0.0 && text != "0" { format!("+{text}") } else { text }
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

pub fn tone(advantage: f64) -> &'static str {
    match advantage {
        1e-12.. => "is-current",
        ..-1e-12 => "is-fault",
        _ => "is-neutral",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rounding_error_is_shown_as_zero() {
        let shown = [0.5, -1.0 / 3.0, 1e-5, 2e7, -1e-17].map(|value| signed(value, 2));
        assert_eq!(shown, ["+0.5", "−0.33", "+1.0e-5", "+2.0e7", "0"]);
    }
}
