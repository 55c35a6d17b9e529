//! All that is drawn of a store: axes, rectangles and audit marks.

use std::collections::HashSet;

use palimpsest_memory::{Memory, Period, Row};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use super::plane::{Area, LEFT, Plane, TOP};
use crate::history::Key;
use crate::words;

/// A smaller rectangle has no room for a border, and is merged into one shape with its like.
const SMALLEST: f64 = 4.0;
/// More marks would hide the rows that they are about.
const MOST_MARKS: usize = 60;
const HINT: f64 = 50.0;
const DOT: f64 = 9.0;
const LINE: f64 = 19.0;
const LETTER_WIDTH: f64 = 7.4;
const SMALL_LETTER_WIDTH: f64 = 6.6;
/// The classes of labels that would not fit as they are.
const SMALL: &str = "value small";
const TURNED: &str = "value turned";

pub struct Drawing {
    /// SVG paths with their classes, from the back to the front.
    pub paths: Vec<(String, String)>,
    pub captions: Vec<Caption>,
    pub versions: Vec<Version>,
    /// One path for all the audit rows.
    pub marks: String,
    pub is_many_valued: bool,
}

pub struct Caption {
    pub x: f64,
    /// Of the baseline.
    pub y: f64,
    pub class: &'static str,
    pub text: String,
}

/// A row that is large enough for a rectangle of its own.
pub struct Version {
    pub area: Area,
    pub tone: &'static str,
    pub title: String,
    /// Its text is empty if there is no room.
    pub label: Caption,
}

impl Drawing {
    /// Labels keep clear of `resting`, where the point is until it is dragged.
    pub fn new(
        plane: &Plane,
        memory: &Memory,
        key: &Key,
        resting: (f64, f64),
        lang: Language,
    ) -> Self {
        let (mut paths, captions) = axes(plane, lang);
        let rows = memory.rows(&key.subject, &key.predicate).into_iter();
        let areas = rows.filter(|row| !row.known().is_empty()).map(|row| (row, plane.area_of(row)));
        let (large, small): (Vec<_>, Vec<_>) =
            areas.partition(|(_, area)| area.width.min(area.height) >= SMALLEST);
        for wanted in TONES {
            let areas = small.iter().filter(|(row, _)| tone(*row) == wanted).map(|(_, area)| *area);
            paths.push((format!("slivers {wanted}"), merged(areas, 1.0)));
        }
        let audits = memory.audit_rows(&key.subject, &key.predicate);
        let marks = audits.iter().map(|audit| {
            let decided = audit.stamp().instant;
            let line = plane.area(audit.valid(), Period { from: decided, to: decided });
            Area { y: line.y - 1.5, ..line }
        });
        let marks = if audits.len() <= MOST_MARKS { merged(marks, 3.0) } else { String::new() };
        // The values of a many-valued key lie over one another, so each has a line of its own.
        let is_many_valued = memory.declaration(&key.predicate).many_valued;
        let mut values = Vec::new();
        let versions = large.into_iter().map(|(row, area)| {
            let line =
                values.iter().position(|&value| value == row.object()).unwrap_or(values.len());
            values.extend((is_many_valued && line == values.len()).then_some(row.object()));
            let mut version = Version::new(row, area, line, lang);
            if !is_many_valued {
                version.dodge(resting);
            }
            version
        });
        Self { paths, captions, versions: versions.collect(), marks, is_many_valued }
    }

    /// Whether anything has this tone.
    pub fn has(&self, tone: &str) -> bool {
        self.versions.iter().any(|it| it.tone == tone)
            || self.paths.iter().any(|(class, path)| class.ends_with(tone) && !path.is_empty())
    }

    /// Where a hint can start beside the point, if there is room that no label has.
    pub fn hint_at(&self, (x, y): (f64, f64), width: f64) -> Option<f64> {
        let is_free = |start: &f64| {
            let room = [*start, start + HINT];
            LEFT < room[0]
                && room[1] < width
                && !self.versions.iter().any(|it| it.label.meets(room, [y - 16.0, y]))
        };
        [x + 17.0, x - 17.0 - HINT].into_iter().find(is_free)
    }

    /// A path from a position to both axes, which breaks off wherever it would cross a label.
    pub fn guides(&self, (x, y): (f64, f64), floor: f64) -> String {
        let (mut across, mut down) = (vec![[LEFT, x]], vec![[y, floor]]);
        for label in self.versions.iter().map(|it| &it.label).filter(|it| !it.text.is_empty()) {
            let [[left, right], [top, bottom]] = label.extent();
            if (top..bottom).contains(&y) {
                cut_out(&mut across, [left, right]);
            }
            if (left..right).contains(&x) {
                cut_out(&mut down, [top, bottom]);
            }
        }
        let across = across.iter().map(|[from, to]| format!("M{from} {y}H{to}"));
        across.chain(down.iter().map(|[from, to]| format!("M{x} {from}V{to}"))).collect()
    }
}

impl Caption {
    /// Across and down, with some air round it.
    fn extent(&self) -> [[f64; 2]; 2] {
        let letter = if self.class == SMALL { SMALL_LETTER_WIDTH } else { LETTER_WIDTH };
        let (x, y, length) = (self.x, self.y, letters(&self.text) as f64 * letter + 4.0);
        match self.class {
            TURNED => [[x - 14.0, x + 6.0], [y - length, y + 4.0]],
            _ => [[x - 4.0, x + length], [y - 14.0, y + 6.0]],
        }
    }

    pub fn transform(&self) -> Option<String> {
        (self.class == TURNED).then(|| format!("rotate(-90 {} {})", self.x, self.y))
    }

    fn meets(&self, across: [f64; 2], down: [f64; 2]) -> bool {
        let overlaps = |([from, to], [start, end]): ([f64; 2], [f64; 2])| from < end && start < to;
        !self.text.is_empty() && self.extent().into_iter().zip([across, down]).all(overlaps)
    }
}

impl Version {
    /// Its label is on the given `line`, counting up from its foot and starting again when out of room.
    fn new(row: Row, area: Area, line: usize, lang: Language) -> Self {
        let value = words::value(row.object(), lang);
        let wanted = letters(&value);
        let room = |length: f64, letter: f64| (length / letter) as usize;
        let (usual, small) =
            (room(area.width - 12.0, LETTER_WIDTH), room(area.width - 8.0, SMALL_LETTER_WIDTH));
        let upwards = if area.width < 18.0 { 0 } else { room(area.height - 12.0, LETTER_WIDTH) };
        let lift = (line % ((area.height - 10.0) / LINE).max(1.0) as usize) as f64 * LINE;
        let y = area.y + (area.height / 2.0 + 4.5).max(area.height - 10.0) - lift;
        let (class, x, most) = match wanted {
            _ if wanted <= usual => ("value", area.x + 8.0, usual),
            _ if wanted > small && wanted <= upwards && line == 0 => {
                (TURNED, area.x + area.width / 2.0 + 4.5, upwards)
            }
            _ => (SMALL, area.x + 5.0, small),
        };
        let has_room = most >= wanted.min(3) && area.height >= 18.0;
        let label = Caption {
            x,
            y,
            class,
            text: if has_room { shorten(&value, most) } else { String::new() },
        };
        let title = format!("{value}, {}", words::period(row.valid(), lang));
        Self { area, tone: tone(row), title, label }
    }

    /// Moves its label from under the point: above it, or else to its right. Failing that it goes,
    /// since the sentence has the value.
    fn dodge(&mut self, (x, y): (f64, f64)) {
        let Self { area, label, .. } = self;
        if label.meets([x - DOT, x + DOT], [y - DOT, y + DOT]) {
            let [[left, right], [top, bottom]] = label.extent();
            if area.y < y - DOT - (bottom - top) {
                label.y = y - DOT - 7.0;
            } else if x + DOT + right - left < area.x + area.width {
                label.x += x + DOT + 1.0 - left;
            } else if (area.x..area.x + area.width).contains(&x)
                && (area.y..area.y + area.height).contains(&y)
            {
                label.text.clear();
            }
        }
    }
}

/// A wide letter counts as two, as in [`shorten`].
fn letters(text: &str) -> usize {
    text.chars().map(|c| if c >= '\u{1100}' { 2 } else { 1 }).sum()
}

fn cut_out(stretches: &mut Vec<[f64; 2]>, [start, end]: [f64; 2]) {
    let pieces =
        stretches.iter().flat_map(|&[from, to]| [[from, to.min(start)], [from.max(end), to]]);
    *stretches = pieces.filter(|[from, to]| from < to).collect();
}

const TONES: [&str; 3] = ["is-current", "is-stale", "is-neutral"];

fn tone(row: Row) -> &'static str {
    match (row.object(), row.until()) {
        (Some(_), None) => TONES[0],
        (Some(_), Some(_)) => TONES[1],
        (None, _) => TONES[2],
    }
}

/// One path, in whole pixels, so that ten thousand rows come to a few hundred shapes.
fn merged(areas: impl Iterator<Item = Area>, thinnest: f64) -> String {
    let mut seen = HashSet::new();
    let whole = areas.map(|a| [a.x, a.y, a.width.max(1.0), a.height.max(thinnest)].map(f64::round));
    let distinct = whole.filter(|numbers| seen.insert(numbers.map(|number| number as i32)));
    distinct.map(|[x, y, width, height]| Area { x, y, width, height }.outline()).collect()
}

/// Their paths and their captions.
fn axes(plane: &Plane, lang: Language) -> (Vec<(String, String)>, Vec<Caption>) {
    let (right, floor) = (plane.width - 2.0, plane.floor());
    let (across, up) = (plane.valid.ticks(64.0, lang), plane.known.ticks(36.0, lang));
    let named =
        |name: &str, ticks: &[(f64, String)]| match ticks.iter().any(|(_, it)| it.contains(':')) {
            true => name.replacen(':', " (UTC):", 1),
            false => name.to_owned(),
        };
    let known = named(t!(lang, figure.known_axis), &up);
    let valid = named(t!(lang, figure.valid_axis), &across);
    let (mut rules, mut captions) = (String::new(), Vec::new());
    for (x, text) in across {
        rules += &format!("M{x} {TOP}V{}", floor + 4.0);
        if x < right - 16.0 {
            captions.push(Caption { x, y: floor + 17.0, class: "middle", text });
        }
    }
    for (y, text) in up {
        rules += &format!("M{} {y}H{right}", LEFT - 4.0);
        captions.push(Caption { x: LEFT - 7.0, y: y + 4.0, class: "end", text });
    }
    captions.push(Caption { x: 0.0, y: 12.0, class: "name", text: known });
    captions.push(Caption { x: right, y: plane.height - 6.0, class: "name end", text: valid });
    let lines = format!("M{LEFT} {TOP}V{floor}H{right}");
    (vec![("rules".into(), rules), ("axes".into(), lines)], captions)
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;
    use crate::testing::{alice, store};

    #[test]
    fn the_guides_break_off_at_a_label() {
        let scenario = alice();
        let plane = Plane::new(&scenario.history(), [scenario.anchor; 2], [340.0, 300.0]);
        let mut drawing =
            Drawing::new(&plane, &store(&scenario), &scenario.key, (0.0, 0.0), English);
        drawing.versions.truncate(1);
        drawing.versions[0].label = Caption { x: 100.0, y: 200.0, class: "", text: "Seoul".into() };
        assert_eq!(drawing.guides((200.0, 100.0), 256.0), "M62 100H200M200 100V256");
        assert_eq!(drawing.guides((200.0, 195.0), 256.0), "M62 195H96M141 195H200M200 195V256");
        assert_eq!(drawing.guides((120.0, 100.0), 256.0), "M62 100H120M120 100V186M120 206V256");
    }

    #[test]
    fn the_point_rests_on_no_label_that_has_room_to_move() {
        let scenario = alice();
        let plane = Plane::new(&scenario.history(), [scenario.anchor; 2], [640.0, 380.0]);
        let drawn =
            |resting| Drawing::new(&plane, &store(&scenario), &scenario.key, resting, English);
        for (at, Version { label, .. }) in drawn((0.0, 0.0)).versions.iter().enumerate() {
            let (x, y) = (label.x + 10.0, label.y - 4.0);
            let moved = &drawn((x, y)).versions[at].label;
            assert!(
                moved.text == label.text && !moved.meets([x - 7.0, x + 7.0], [y - 7.0, y + 7.0])
            );
        }
    }
}
