//! Numbers for reading.

const MOST_PLACES: usize = 8;
/// A reward with no more decimals than this is never rounded.
const TYPED_PLACES: usize = 4;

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

/// The fewest decimals, from 2, at which no two of these look alike, and none looks like 0 or 1 unless it is.
pub fn places_to_tell_apart(rewards: &[f64]) -> usize {
    let are_clear = |&places: &usize| {
        let all = rewards.iter().chain(&[0.0, 1.0]);
        let shown = Vec::from_iter(all.map(|&it| (it, number(it, places))));
        shown.iter().all(|one| shown.iter().all(|other| one.0 == other.0 || one.1 != other.1))
    };
    let are_exact =
        |&places: &usize| rewards.iter().all(|&it| format!("{it:.places$}").parse() == Ok(it));
    let fewest = (2..=TYPED_PLACES).find(are_exact).unwrap_or(2);
    (fewest..=MOST_PLACES).find(are_clear).unwrap_or(MOST_PLACES + 1)
}

/// Rewards that differ are never written alike.
pub fn rewards(rewards: &[f64]) -> Vec<String> {
    let places = places_to_tell_apart(rewards);
    let write = |&reward: &f64| match places {
        ..=MOST_PLACES => number(reward, places),
        _ if reward < 0.0 => format!("−{:?}", -reward),
        _ => format!("{reward:?}"),
    };
    rewards.iter().map(write).collect()
}

/// Nearly all is never written as 100%, nor nearly none as 0%.
pub fn percent(share: f64) -> String {
    match format!("{:.1}%", share * 100.0) {
        text if text == "0.0%" && share > 0.0 => "<\u{a0}0.1%".into(),
        text if text == "100.0%" && share < 1.0 => ">\u{a0}99.9%".into(),
        text => text,
    }
}

/// Two decimals, as on its slider, or as many as an author gave.
pub fn chance(success: f64) -> String {
    Some(format!("{success:.2}"))
        .filter(|it| it.parse() == Ok(success))
        .unwrap_or_else(|| success.to_string())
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

    #[test]
    fn rewards_that_differ_are_written_differently() {
        assert_eq!(rewards(&[1.0, 1.0, 0.999]), ["1", "1", "0.999"]);
        assert_eq!(rewards(&[0.9999, 1.0 / 3.0]), ["0.9999", "0.3333"]);
        assert_eq!(rewards(&[0.125, 0.125]), ["0.125", "0.125"]);
        assert_eq!(rewards(&[0.5, 2.0 / 3.0]), ["0.5", "0.67"]);
        assert_eq!(rewards(&[2e6, 2e6 + 1.0, -1e-20]), ["2000000.0", "2000001.0", "−1e-20"]);
    }
}
