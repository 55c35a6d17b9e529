//! The plane. Its rectangles are drawn once for each store; only the point follows the pointer.

use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{drag_position, held_position, px, size_of, start_drag};
use palimpsest_words::t;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use crate::figure::{Caption, Drawing, Plane, Version};
use crate::history::Point;
use crate::state::Grid;

#[component]
pub fn Picture(grid: Grid, lang: Language) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    let (size, anchor) = (size_of(frame), grid.current.part(|it| it.anchor));
    let plane = Memo::new(move |_| {
        // A drag stays within the axes, and must not move them.
        anchor.get();
        let pins = Plane::pins(&grid.current.read_untracked(), &grid.current.opening());
        Plane::new(&grid.history.read(), pins, size.get())
    });
    let draw = move |_: Option<&_>| {
        let plane = plane.read();
        let resting = plane.position(anchor.get());
        grid.with_memory(|memory, it| Drawing::new(&plane, memory, &it.key, resting, lang))
    };
    let drawing = Memo::new_with_compare(draw, |_, _| true);

    let drag_to = move |point| grid.current.adjust(|it| it.drag_to(point));
    let follow = move |position: Option<(f64, f64)>| {
        position.map(|it| plane.read_untracked().point_at(it)).into_iter().for_each(drag_to);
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
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
        let moved = plane.read_untracked().moved_by(
            &event.key(),
            event.shift_key(),
            grid.point.get_untracked(),
        );
        if let Some(point) = moved.filter(|_| !is_shortcut) {
            event.prevent_default();
            drag_to(point);
        }
    };
    let legend = [
        ("is-current", t!(lang, legend.current)),
        ("is-stale", t!(lang, legend.stale)),
        ("is-neutral", t!(lang, legend.retracted)),
        ("is-audit", t!(lang, legend.audit)),
    ];
    view! {
        <figure class="clocks" data-figure="">
            <div
                class="plane"
                node_ref=frame
                tabindex="0"
                role="application"
                aria-label=t!(lang, figure.help)
                on:pointerdown=on_down
                on:pointermove=on_move
                on:pointerup=on_move
                on:keydown=on_key
            >
                {move || backdrop(&plane.read(), &drawing.read())}
                <Pointer grid anchor plane drawing lang />
            </div>
            <ul class="legend">{legend.map(|(tone, text)| view! { <li class=move || format!("{tone} {}", if drawing.read().has(tone) { "" } else { "unused" })><i></i>{text}</li> })}</ul>
        </figure>
    }
}

fn backdrop(plane: &Plane, drawing: &Drawing) -> impl IntoView + use<> {
    let path = |(class, d): &(String, String)| view! { <path class=class.clone() d=d.clone() /> };
    let caption = |it: &Caption| view! { <text x=it.x y=it.y class=it.class transform=it.transform()>{it.text.clone()}</text> };
    let version = |Version { area, tone, title, label }: &Version| {
        view! {
            <g class=format!("version {tone}")>
                <title>{title.clone()}</title>
                <rect x=area.x + 1.0 y=area.y + 1.0 width=area.width - 2.0 height=area.height - 2.0 rx="3" />
                {caption(label)}
            </g>
        }
    };
    view! {
        <svg class:many=drawing.is_many_valued viewBox=plane.view_box() aria-hidden="true">
            <pattern id="retracted" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
                <path d="M1 0v7" />
            </pattern>
            {drawing.paths.iter().map(path).collect_view()}
            {drawing.captions.iter().map(caption).collect_view()}
            {drawing.versions.iter().map(version).collect_view()}
            <path class="audits" d=drawing.marks.clone() />
        </svg>
    }
}

/// The query point, its guides to both axes, and an outline round the rows under it.
#[component]
fn Pointer(
    grid: Grid,
    anchor: Memo<Point>,
    plane: Memo<Plane>,
    drawing: Memo<Drawing>,
    lang: Language,
) -> impl IntoView {
    move || {
        let (point, anchor) = (grid.point.get(), anchor.get());
        let found = grid.with_memory(|memory, history| {
            let rows = history.rows_at(memory, point).into_iter();
            String::from_iter(rows.map(|row| plane.read().area_of(row).outline()))
        });
        let plane = plane.read();
        let (x, y) = plane.position(point);
        let hint = drawing.read().hint_at((x, y), plane.width).filter(|_| point == anchor);
        view! {
            <svg class="pointer" viewBox=plane.view_box() aria-hidden="true">
                <path class="found" d=found />
                <path class="guides" d=drawing.read().guides((x, y), plane.floor()) />
                <circle class="halo" cx=x cy=y r="15" />
                <circle class="dot" cx=x cy=y r="7" />
                <text x=hint.unwrap_or(x) y=y - 5.0 class:gone=hint.is_none() data-no-figure="">{t!(lang, figure.drag_me)}</text>
            </svg>
            <span class="handle" style:translate=format!("{} {}", px(x), px(y))></span>
        }
    }
}
