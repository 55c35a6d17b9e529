//! How a fair coin would split the disagreements.

/// Odd, so that one bar is in the middle.
const MOST_BARS: u64 = 61;

pub struct Bar {
    /// Its chance, as a share of the likeliest split's.
    pub height: f64,
    pub is_observed: bool,
    /// Whether it is at least as uneven as the observed split.
    pub is_as_uneven: bool,
}

pub struct Splits {
    /// The fewest that a bar gives to either side. Above 0 where the outer splits are left out.
    pub fewest: u64,
    /// From the first's worst split to its best.
    pub bars: Vec<Bar>,
}

/// Of many tosses it samples the splits that are likely, and those as far out as the observed one.
pub fn splits(b: u32, c: u32) -> Splits {
    let tosses = u64::from(b) + u64::from(c);
    let (last, all) = (tosses.min(MOST_BARS - 1), tosses as f64);
    // One side's lead has a standard deviation of the root of the tosses.
    let widest_lead = (4.0 * all.sqrt()).max(1.25 * f64::from(b.abs_diff(c)));
    let fewest = if tosses == last { 0 } else { ((all - widest_lead) / 2.0) as u64 };
    let step = (tosses - 2 * fewest) as f64 / last.max(1) as f64;
    let observed = ((u64::from(b) - fewest) as f64 / step).round() as u64;
    let gap = |at: u64| (2 * at).abs_diff(last);
    let height = |at: u64| match tosses == last {
        true => (at.min(last - at)..last / 2).map(|k| (k + 1) as f64 / (last - k) as f64).product(),
        // By now the normal curve is within a pixel of the binomial.
        false => (-(gap(at) as f64 * step).powi(2) / (2.0 * all)).exp(),
    };
    let bar = |at| Bar {
        height: height(at),
        is_observed: at == observed,
        is_as_uneven: gap(at) >= gap(observed),
    };
    Splits { fewest, bars: (0..=last).map(bar).collect() }
}

#[cfg(test)]
mod tests {
    use palimpsest_agent::McNemar;

    use super::*;

    #[test]
    fn the_uneven_bars_make_up_the_exact_p() {
        for (b, c) in (0..=30).flat_map(|b| (0..=30).map(move |c| (b, c))) {
            let bars = splits(b, c).bars;
            let all: f64 = bars.iter().map(|bar| bar.height).sum();
            let tails: f64 = bars.iter().filter(|it| it.is_as_uneven).map(|it| it.height).sum();
            assert!((tails / all - McNemar::new(b, c).p_exact).abs() < 1e-9, "{b} to {c}");
            assert!(bars[b as usize].is_observed);
        }
    }

    #[test]
    fn many_tosses_are_sampled_round_the_middle() {
        let Splits { fewest, bars } = splits(40_000, 39_500);
        let all: f64 = bars.iter().map(|bar| bar.height).sum();
        let tails: f64 = bars.iter().filter(|it| it.is_as_uneven).map(|it| it.height).sum();
        assert_eq!((fewest, bars.len()), (39_186, 61));
        assert!((tails / all - McNemar::new(40_000, 39_500).p_exact).abs() < 0.025);
        assert!(splits(u32::MAX, 0).bars[60].is_observed);
        assert!(splits(u32::MAX, u32::MAX).bars[30].is_observed);
    }
}
