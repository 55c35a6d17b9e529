//! Dragging a step to another place in the order.

use gloo_timers::callback::Timeout;
use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_ui::capture;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use crate::playing::Playing;

/// A press that moves fewer pixels than this is a click.
const SLACK: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    from: usize,
    to: usize,
    start_y: i32,
    /// In the lanes' own pixels, which differ from the pointer's while presenting.
    offset: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Dragging {
    playing: Playing,
    timeline: NodeRef<Div>,
    drag: RwSignal<Option<Drag>>,
    /// The click that follows a drag is not one.
    was_dragged: StoredValue<bool>,
}

impl Dragging {
    pub fn new(playing: Playing, timeline: NodeRef<Div>) -> Self {
        Self { playing, timeline, drag: RwSignal::new(None), was_dragged: StoredValue::new(false) }
    }

    pub fn press(self, at: usize, event: &PointerEvent) {
        // A finger anywhere else scrolls the page.
        let may_drag = event.pointer_type() != "touch"
            || event_target::<Element>(event).class_name() == "grip";
        if may_drag && capture(event).is_some() {
            self.drag.set(Some(Drag { from: at, to: at, start_y: event.client_y(), offset: None }));
        }
    }

    pub fn follow(self, event: &PointerEvent) -> Option<()> {
        let drag = self.drag.get_untracked()?;
        let (y, moved) = (f64::from(event.client_y()), event.client_y() - drag.start_y);
        let timeline = self
            .timeline
            .get_untracked()
            .filter(|_| drag.offset.is_some() || moved.abs() >= SLACK)?;
        let cards = timeline.query_selector_all(".event").ok()?;
        let is_passed = |at: &usize| {
            let card = cards
                .get(*at as u32)
                .map(JsCast::unchecked_into::<HtmlElement>)
                .filter(|card| !card.hidden());
            card.map(|card| card.get_bounding_client_rect()).is_some_and(|card| {
                if *at < drag.from { y < card.bottom() } else { y > card.top() }
            })
        };
        let to = (0..drag.from)
            .find(is_passed)
            .or_else(|| (drag.from + 1..cards.length() as usize).rfind(is_passed));
        let zoom = timeline.get_bounding_client_rect().width() / f64::from(timeline.offset_width());
        self.drag.set(Some(Drag {
            to: to.unwrap_or(drag.from),
            offset: Some(f64::from(moved) / zoom),
            ..drag
        }));
        Some(())
    }

    pub fn release(self) {
        if let Some(Drag { from, to, offset: Some(_), .. }) = self.drag.get_untracked() {
            self.was_dragged.set_value(true);
            Timeout::new(0, move || _ = self.was_dragged.try_set_value(false)).forget();
            // A reader at the end stays there, to see the verdict change.
            let (follows, length) =
                self.playing.scene.with_untracked(|it| (!it.is_at_end(), it.length()));
            // Undo, pressed in mid-drag, may have brought back a shorter run.
            if from != to && from.max(to) < length {
                self.playing.edit(|it, lang| it.move_step([from, to], follows, lang));
            }
        }
        self.cancel();
    }

    pub fn cancel(self) {
        self.drag.set(None);
    }

    pub fn click(self, at: usize) {
        if !self.was_dragged.get_value() {
            self.playing.go_to(at + 1);
        }
    }

    pub fn class(self, at: usize) -> &'static str {
        match self.drag.try_get().flatten() {
            Some(Drag { from, offset: Some(_), .. }) if at == from => "lifted",
            Some(Drag { from, to, .. }) if at == to && to < from => "drop-above",
            Some(Drag { from, to, .. }) if at == to && to > from => "drop-below",
            _ => "",
        }
    }

    pub fn offset(self, at: usize) -> String {
        let offset = self
            .drag
            .try_get()
            .flatten()
            .filter(|drag| drag.from == at)
            .and_then(|drag| drag.offset);
        offset.map_or("none".into(), |offset| format!("0 {offset:.0}px"))
    }
}
