//! The two clocks as a plane, and how the query point moves on it.

use palimpsest_memory::{Period, Row};

use super::axis::Axis;
use crate::history::{History, Point};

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
    pub fn new(history: &History, anchor: Point, width: f64) -> Self {
        let height = (width * 0.6).clamp(300.0, 430.0).round();
        Self {
            width,
            height,
            valid: Axis::new(history.valid_edges(), anchor.valid, [LEFT, width - 2.0]),
            known: Axis::new(history.known_edges(), anchor.known_from(), [height - BOTTOM, TOP]),
        }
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
