//! One clock of the figure: its extent, its ticks, and where the query point may rest.

use std::collections::BinaryHeap;

use palimpsest_memory::Instant;
use palimpsest_text::Language;
use palimpsest_text::calendar::{MONTHS, date_of, end_of_day, midnight, start_of_day};
use palimpsest_ui::Scale;
use palimpsest_ui::spelling::time_of_day;
use palimpsest_words::t;

const SECOND: i64 = 1_000_000;
const MINUTE: i64 = 60 * SECOND;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = Instant::DAY;
/// Databases write "no end" as 9999-12-31, which must not flatten everything else.
const FAR_FUTURE: Instant = Instant(2_500_000 * DAY);
/// How near, in pixels, an edge pulls the point onto itself.
const MAGNET: f64 = 4.0;

#[derive(Clone, PartialEq)]
pub struct Axis {
    pub scale: Scale,
    /// Where something starts or ends, sorted.
    edges: Vec<Instant>,
}

impl Axis {
    /// Spans the edges and `pins`, with room after them to show that open periods go on.
    pub fn new(edges: impl Iterator<Item = Instant>, pins: [Instant; 2], pixels: [f64; 2]) -> Self {
        // A heap sorts in far less code than a slice does.
        let mut edges =
            BinaryHeap::from_iter(edges.filter(|&edge| edge < FAR_FUTURE)).into_sorted_vec();
        edges.dedup();
        let [anchor, other] = pins;
        let (first, last) =
            (edges.first().unwrap_or(&anchor).0 as f64, edges.last().unwrap_or(&anchor).0 as f64);
        let span = if first < last { last - first } else { 30.0 * DAY as f64 };
        let room = span * (1.0 / edges.len().max(2) as f64 * 1.5).max(0.25);
        let (start, end) =
            (first.min(anchor.min(other).0 as f64), last.max(anchor.max(other).0 as f64));
        let margin = (end - start).max(span) * 0.12;
        Self {
            scale: Scale { values: [start - margin, (last + room).max(end + margin)], pixels },
            edges,
        }
    }

    pub fn pixel(&self, instant: Instant) -> f64 {
        self.scale.pixel(instant.0 as f64)
    }

    pub fn includes(&self, instant: Instant) -> bool {
        (self.scale.values[0]..=self.scale.values[1]).contains(&(instant.0 as f64))
    }

    /// The edge next to a pixel, or else the round time under it.
    pub fn instant_at(&self, pixel: f64) -> Instant {
        let under = Instant(self.scale.value(pixel) as i64);
        let distance = |edge: &Instant| (self.pixel(*edge) - pixel).abs();
        let neighbours =
            [self.edge_from(under, -1), self.edge_from(under, 1)].into_iter().flatten();
        let nearest = neighbours.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|edge| distance(edge) <= MAGNET).unwrap_or_else(|| self.rounded(under.0))
    }

    /// As the time known: where the point rests on whole days, it takes in all of one. That would
    /// be out of place on a day on which something is recorded later.
    pub fn cutoff(&self, instant: Instant) -> Instant {
        let is_day = instant == start_of_day(instant) && self.grain() == DAY;
        let end = end_of_day(instant);
        if is_day && self.edge_from(instant, 1).is_none_or(|edge| edge > end) {
            end
        } else {
            instant
        }
    }

    /// Where a time known is drawn: a whole day at its start, or at its last edge.
    pub fn resting(&self, cutoff: Instant) -> Instant {
        if cutoff != end_of_day(cutoff) {
            return cutoff;
        }
        self.edge_from(Instant(cutoff.0 + 1), -1)
            .unwrap_or(Instant(i64::MIN))
            .max(start_of_day(cutoff))
    }

    /// One key press away, in direction -1 or 1.
    pub fn step_from(&self, instant: Instant, direction: i64) -> Instant {
        let grain = self.grain();
        self.rounded(instant.0 + direction * (self.span() / 100 / grain).max(1) * grain)
    }

    /// The next edge in direction -1 or 1.
    pub fn edge_from(&self, instant: Instant, direction: i64) -> Option<Instant> {
        match direction {
            ..0 => self.edges[..self.edges.partition_point(|&edge| edge < instant)].last().copied(),
            _ => self.edges.get(self.edges.partition_point(|&edge| edge <= instant)).copied(),
        }
    }

    /// Round times at least `gap` pixels apart, with their labels.
    pub fn ticks(&self, gap: f64, lang: Language) -> Vec<(f64, String)> {
        let [start, end] = self.scale.values.map(|value| value as i64);
        let least =
            (self.span() as f64 * gap / (self.scale.pixels[1] - self.scale.pixels[0]).abs()) as i64;
        let steps = [
            SECOND,
            10 * SECOND,
            MINUTE,
            10 * MINUTE,
            HOUR,
            3 * HOUR,
            6 * HOUR,
            DAY,
            2 * DAY,
            7 * DAY,
        ];
        let (ticks, months): (Vec<Instant>, i64) =
            match steps.into_iter().find(|&step| step >= least) {
                Some(step) => (
                    (start.div_euclid(step)..=end.div_euclid(step))
                        .map(|n| Instant(n * step))
                        .collect(),
                    0,
                ),
                None => {
                    let mut counts =
                        [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 6000, 12_000].into_iter();
                    let months = counts.find(|months| months * 30 * DAY >= least).unwrap_or(60_000);
                    let [first, last] =
                        [start, end].map(|at| month_number(Instant(at)).div_euclid(months));
                    ((first..=last).filter_map(|n| month_start(n * months)).collect(), months)
                }
            };
        let ticks = ticks.into_iter().filter(|tick| (start..=end).contains(&tick.0)).enumerate();
        ticks.map(|(at, tick)| (self.pixel(tick), label(tick, months, at == 0, lang))).collect()
    }

    fn span(&self) -> i64 {
        (self.scale.values[1] - self.scale.values[0]) as i64
    }

    /// Whole days wherever the data is in days.
    fn grain(&self) -> i64 {
        let fits = |grain: &i64| {
            self.span() >= 10 * grain || self.edges.iter().all(|edge| edge.0 % grain == 0)
        };
        [DAY, HOUR, MINUTE, SECOND].into_iter().find(fits).unwrap_or(1)
    }

    fn rounded(&self, micros: i64) -> Instant {
        let grain = self.grain();
        let [start, end] = self.scale.values.map(|value| (value as i64).div_euclid(grain));
        Instant((micros + grain / 2).div_euclid(grain).max(start + 1).min(end) * grain)
    }
}

fn month_number(instant: Instant) -> i64 {
    date_of(instant).map_or(0, |(year, month, _)| i64::from(year) * 12 + i64::from(month) - 1)
}

fn month_start(number: i64) -> Option<Instant> {
    midnight(number.div_euclid(12) as i32, number.rem_euclid(12) as u32 + 1, 1)
}

/// `months` is the step between ticks, or 0 if it is less than a month.
fn label(tick: Instant, months: i64, is_first: bool, lang: Language) -> String {
    let (year, month, day) = date_of(tick).unwrap_or((0, 1, 1));
    let name = &MONTHS[month as usize - 1][..3];
    match months {
        0 => time_of_day(tick).unwrap_or_else(|| t!(lang, ticks.day, day, name, month)),
        12.. => year.to_string(),
        _ if is_first || month == 1 => t!(lang, ticks.month_and_year, name, year, month),
        _ => t!(lang, ticks.month, name, month),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn axis(edges: &[i64]) -> Axis {
        Axis::new(edges.iter().map(|&edge| Instant(edge)), [Instant(edges[0]); 2], [0.0, 500.0])
    }

    #[test]
    fn every_span_gets_a_few_ticks_and_a_point_that_can_move() {
        for span in
            (0..38).map(|doublings| (5 * SECOND) << doublings).filter(|&span| span < FAR_FUTURE.0)
        {
            let axis = axis(&[0, span]);
            assert!((1..=8).contains(&axis.ticks(70.0, Language::English).len()), "{span}");
            assert!(axis.step_from(Instant(0), 1) > Instant(0), "{span}");
        }
    }

    #[test]
    fn the_point_rests_on_whole_days_or_on_a_nearby_edge() {
        let edge = 40 * DAY + 10 * HOUR;
        let axis = axis(&[0, edge]);
        assert_eq!(axis.instant_at(axis.pixel(Instant(edge)) + 2.0), Instant(edge));
        assert_eq!(axis.instant_at(axis.pixel(Instant(20 * DAY + HOUR))), Instant(20 * DAY));
    }

    #[test]
    fn a_whole_day_is_known_unless_that_would_pass_an_edge() {
        let edge = 40 * DAY + 10 * HOUR;
        let (axis, [quiet, busy]) = (axis(&[0, edge]), [20 * DAY, 40 * DAY].map(Instant));
        assert_eq!([quiet, busy].map(|day| axis.cutoff(day)), [end_of_day(quiet), busy]);
        assert_eq!([quiet, busy].map(|day| axis.resting(end_of_day(day))), [quiet, Instant(edge)]);
    }

    #[test]
    fn a_databases_end_of_time_does_not_stretch_the_axis() {
        let end_of_time = midnight(9999, 12, 31).unwrap().0;
        assert_eq!(axis(&[0, DAY, end_of_time]).scale, axis(&[0, DAY]).scale);
    }
}
