//! The two clocks as a plane, and how the query point moves on it.

use palimpsest_memory::{Period, Row};

use super::axis::Axis;
use crate::history::{History, Point};
use crate::scenario::GridScenario;

/// Room for the ticks and the axes' names.
pub const LEFT: f64 = 62.0;
pub const TOP: f64 = 24.0;
const BOTTOM: f64 = 44.0;

#[derive(Clone, PartialEq)]
pub struct Plane {
    pub width: f64,
    pub height: f64,
    pub valid: Axis,
    pub known: Axis,
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Plane {
    /// Its axes include the `pins`.
    pub fn new(history: &History, pins: [Point; 2], [width, height]: [f64; 2]) -> Self {
        Self {
            width,
            height,
            valid: Axis::new(history.valid_edges(), pins.map(|it| it.valid), [LEFT, width - 2.0]),
            known: Axis::new(
                history.known_edges(),
                pins.map(Point::known_from),
                [height - BOTTOM, TOP],
            ),
        }
    }

    /// The axes stay as they were `opened` while that shows the point, which can then glide across them.
    pub fn pins(now: &GridScenario, opened: &GridScenario) -> [Point; 2] {
        let history = now.history();
        let shows = |pin, point: Point| {
            let plane = Self::new(&history, [pin; 2], [1.0; 2]);
            plane.valid.includes(point.valid) && plane.known.includes(point.known_from())
        };
        let is_alike =
            now.key == opened.key && history.latest_point() == opened.history().latest_point();
        let pin =
            if is_alike && shows(opened.anchor, now.anchor) { opened.anchor } else { now.anchor };
        [pin, if shows(pin, now.point) { pin } else { now.point }]
    }

    pub fn view_box(&self) -> String {
        format!("0 0 {} {}", self.width, self.height)
    }

    /// Where the axis of valid time lies.
    pub fn floor(&self) -> f64 {
        self.height - BOTTOM
    }

    pub fn area(&self, valid: Period, known: Period) -> Area {
        let (x, y) = (self.valid.pixel(valid.from), self.known.pixel(known.to));
        Area {
            x,
            y,
            width: self.valid.pixel(valid.to) - x,
            height: self.known.pixel(known.from) - y,
        }
    }

    pub fn area_of(&self, row: Row) -> Area {
        self.area(row.valid(), row.known())
    }

    pub fn position(&self, point: Point) -> (f64, f64) {
        (self.valid.pixel(point.valid), self.known.pixel(self.known.resting(point.known)))
    }

    pub fn point_at(&self, (x, y): (f64, f64)) -> Point {
        Point {
            valid: self.valid.instant_at(x),
            known: self.known.cutoff(self.known.instant_at(y)),
        }
    }

    /// Where a key takes the point: one step, or else to the next edge. `None` unless it is an arrow.
    pub fn moved_by(&self, key: &str, to_edge: bool, point: Point) -> Option<Point> {
        let go = |axis: &Axis, from, direction| match to_edge {
            true => axis.edge_from(from, direction).unwrap_or(from),
            false => axis.step_from(from, direction),
        };
        let know = |direction| {
            self.known.cutoff(go(&self.known, self.known.resting(point.known), direction))
        };
        Some(match key {
            "ArrowLeft" => Point { valid: go(&self.valid, point.valid, -1), ..point },
            "ArrowRight" => Point { valid: go(&self.valid, point.valid, 1), ..point },
            "ArrowDown" => Point { known: know(-1), ..point },
            "ArrowUp" => Point { known: know(1), ..point },
            _ => return None,
        })
    }
}

impl Area {
    /// As an SVG path.
    pub fn outline(self) -> String {
        let Self { x, y, width, height } = self;
        format!("M{x:.1} {y:.1}h{width:.1}v{height:.1}H{x:.1}z")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{alice, ask, instant};

    #[test]
    fn the_axes_hold_still_until_the_point_would_leave_them() {
        let mut now = alice();
        ask(&mut now, "2024-04-20", "2024-03-01");
        assert_eq!(Plane::pins(&now, &alice()), [alice().anchor; 2]);
        ask(&mut now, "2030-01-01", "2024-03-01");
        now.point.valid = instant("2001-01-01");
        let plane = Plane::new(&now.history(), Plane::pins(&now, &alice()), [500.0; 2]);
        assert!([now.anchor, now.point].iter().all(|it| plane.valid.includes(it.valid)));
    }
}
