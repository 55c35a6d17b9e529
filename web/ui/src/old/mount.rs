//! Starts a widget inside the shadow root that the loader made for it.

use crate::mount::{Mounted, adopt_style};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::focus::keep_focus;
use crate::{Source, effect, fresh};
use palimpsest_text::Language;

/// A widget's state: a handful of signals, which outlive a change of language.
pub trait OldWidget: Copy + Send + Sync + 'static {
    const STYLES: &[&str];

    /// Fails with a message for the page's author.
    fn open(source: Source, lang: Language) -> Result<Self, String>;

    fn view(self, lang: Language) -> AnyView;

    /// Swaps an untouched example for its counterpart. The reader's own work must stay.
    fn translate_example(self, _lang: Language) {}

    /// The whole state, as JSON that opens to the same picture and saves to the same text.
    fn scenario(self) -> String;

    /// Text that changes whenever [`Self::scenario`] does. It is worked out at every change, so a
    /// widget whose scenario may be large gives something cheaper.
    fn track(self) -> String {
        self.scenario()
    }

    /// Whether the state holds data that the reader has imported, or typed as their own.
    fn is_private(self) -> bool {
        false
    }

    /// What the reader has made, unless an example is on show. It is read in an effect, and must
    /// track all that is worth saving again.
    fn work(self) -> Option<Work> {
        None
    }
}

pub struct Work {
    /// Stays the same through edits, and changes when other work takes its place.
    pub slot: u32,
    pub title: String,
}

pub fn old_mount<W: OldWidget>(opening: crate::Opening) -> Result<Mounted, JsError> {
    let (container, lang, source) =
        (opening.container(), Language::from_tag(&opening.lang()), opening.source());
    let (on_work, on_change) = (opening.on_work(), opening.on_change());
    console_error_panic_hook::set_once();
    let state = Owner::new();
    let opened = state.with(|| W::open(source, lang).map(|widget| (widget, RwSignal::new(lang))));
    let (widget, lang) = opened.map_err(|message| JsError::new(&message))?;
    adopt_style(&container, W::STYLES)
        .map_err(|_| JsError::new("This browser cannot adopt style sheets."))?;
    let focus = keep_focus(&container);
    let view = leptos::mount::mount_to(container, move || {
        effect(move || {
            let (slot, title) = widget.work().map(|work| (work.slot, work.title)).unzip();
            _ = on_work.call2(&JsValue::NULL, &slot.into(), &title.into());
        });
        let mut before = None;
        effect(move || {
            let now = widget.track();
            if before.replace(now.clone()).is_some_and(|before| before != now) {
                _ = on_change.call0(&JsValue::NULL);
            }
        });
        fresh(move || {
            let lang = lang.get();
            untrack(|| widget.view(lang))
        })
    });
    let set_lang = Box::new(move |new: Language| {
        if new != lang.get_untracked() {
            untrack(|| widget.translate_example(new));
            lang.set(new);
        }
    });
    Ok(Mounted {
        set_lang,
        scenario: Box::new(move || widget.scenario()),
        is_private: Box::new(move || widget.is_private()),
        _parts: Box::new((focus, view, state)),
    })
}

#[macro_export]
macro_rules! export_widgets {
    ($name:literal => $widget:ty) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(opening: $crate::Opening) -> Result<$crate::Mounted, wasm_bindgen::JsError> {
            $crate::old_mount::<$widget>(opening)
        }
    };
}
