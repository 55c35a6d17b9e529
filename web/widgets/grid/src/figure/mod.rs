//! The figure. Its rectangles are drawn once for each store; only the point follows the pointer.

mod axis;
mod backdrop;

use axis::Axis;
use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_memory::{Period, Row};
use palimpsest_text::Language;
use palimpsest_ui::{drag_position, held_position, live, start_drag, width_of};
use web_sys::{Element, KeyboardEvent, PointerEvent};

use crate::sheet::Point;
use crate::state::Grid;

/// Room for the ticks and the axes' names.
const LEFT: f64 = 62.0;
const TOP: f64 = 24.0;
const BOTTOM: f64 = 44.0;

#[derive(Clone, PartialEq)]
struct Plane {
    width: f64,
    height: f64,
    valid: Axis,
    known: Axis,
}

/// In pixels.
#[derive(Clone, Copy, PartialEq)]
struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl Plane {
    fn area(&self, valid: Period, known: Period) -> Area {
        let (x, y) = (self.valid.pixel(valid.from), self.known.pixel(known.to));
        Area {
            x,
            y,
            width: self.valid.pixel(valid.to) - x,
            height: self.known.pixel(known.from) - y,
        }
    }

    fn area_of(&self, row: Row) -> Area {
        self.area(row.valid(), row.known())
    }
}

impl Area {
    fn outline(self) -> String {
        // Formatting with a precision would bring a second float printer.
        let [x, y, width, height] =
            [self.x, self.y, self.width, self.height].map(|it| (it * 10.0).round() / 10.0);
        format!("M{x} {y}h{width}v{height}H{x}z")
    }
}

pub fn view(grid: Grid, lang: Language) -> AnyView {
    let frame = NodeRef::<Div>::new();
    let width = width_of(frame);
    let plane = Memo::new(move |_| {
        let (history, anchor, width) = (grid.history.read(), grid.anchor.get(), width.get());
        let height = (width * 0.6).clamp(300.0, 430.0).round();
        Plane {
            width,
            height,
            valid: Axis::new(history.valid_edges(), anchor.valid, [LEFT, width - 2.0]),
            known: Axis::new(history.known_edges(), anchor.known_from(), [height - BOTTOM, TOP]),
        }
    });
    let follow = move |position: Option<(f64, f64)>| {
        if let Some((x, y)) = position {
            let plane = plane.read_untracked();
            let point = Point {
                valid: plane.valid.instant_at(x),
                known: plane.known.cutoff(plane.known.instant_at(y)),
            };
            grid.point.set(point.within_calendar());
        }
    };
    let has_handle = StoredValue::new(false);
    let on_down = move |event: PointerEvent| {
        has_handle.set_value(event_target::<Element>(&event).matches(".handle") == Ok(true));
        follow(start_drag(&event));
    };
    let on_move = move |event: PointerEvent| {
        follow(if has_handle.get_value() { held_position(&event) } else { drag_position(&event) });
    };
    let on_key = move |event: KeyboardEvent| {
        if let Some(point) = moved_by(&event, &plane.read_untracked(), grid.point.get_untracked()) {
            event.prevent_default();
            grid.point.set(point.within_calendar());
        }
    };
    let help = lang.pick(
        "Query point. Drag it, or use the arrow keys; with Shift it jumps to the next edge.",
        "질의 지점. 끌거나 화살표 키로 옮기세요. Shift를 함께 누르면 다음 경계로 건너뜁니다.",
    );
    view! {
        <figure class="stack tight" data-figure="">
            <div
                class="plane"
                node_ref=frame
                tabindex="0"
                role="application"
                aria-label=help
                on:pointerdown=on_down
                on:pointermove=on_move
                on:pointerup=on_move
                on:keydown=on_key
            >
                {live(move || grid.with_memory(|memory| backdrop::view(&plane.read(), memory, &grid.key.read(), lang)))}
                {pointer(grid, plane, lang)}
            </div>
            {backdrop::legend(lang)}
        </figure>
    }
    .into_any()
}

fn moved_by(event: &KeyboardEvent, plane: &Plane, point: Point) -> Option<Point> {
    let go = |axis: &Axis, from, direction| match event.shift_key() {
        true => axis.edge_from(from, direction).unwrap_or(from),
        false => axis.step_from(from, direction),
    };
    let know = |direction| {
        plane.known.cutoff(go(&plane.known, plane.known.resting(point.known), direction))
    };
    Some(match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowLeft" => Point { valid: go(&plane.valid, point.valid, -1), ..point },
        "ArrowRight" => Point { valid: go(&plane.valid, point.valid, 1), ..point },
        "ArrowDown" => Point { known: know(-1), ..point },
        "ArrowUp" => Point { known: know(1), ..point },
        _ => return None,
    })
}

/// The query point, its guides to both axes, and an outline round the row under it.
fn pointer(grid: Grid, plane: Memo<Plane>, lang: Language) -> AnyView {
    let position = Memo::new(move |_| {
        let (plane, point) = (plane.read(), grid.point.get());
        (plane.valid.pixel(point.valid), plane.known.pixel(plane.known.resting(point.known)))
    });
    let found = move || {
        grid.with_answer(|_, rows| {
            String::from_iter(rows.iter().map(|&row| plane.read().area_of(row).outline()))
        })
    };
    let guides = move || {
        let (bottom, (x, y)) = (plane.read().height - BOTTOM, position.get());
        format!("M{LEFT} {y}H{x}V{bottom}")
    };
    let has_moved = move || {
        grid.point.get() != grid.anchor.get() || plane.read().width < position.get().0 + 80.0
    };
    view! {
        <svg class="pointer" aria-hidden="true">
            <path class="found" d=found />
            <path class="guides" d=guides />
            <g transform=move || format!("translate({} {})", position.get().0, position.get().1)>
                <circle class="halo" r="15" />
                <circle class="dot" r="7" />
                <text x="20" y="4" class:gone=has_moved>{lang.pick("drag me", "끌어 보세요")}</text>
            </g>
        </svg>
        <span class="handle" style:translate=move || format!("{}px {}px", position.get().0, position.get().1)></span>
    }
    .into_any()
}
