//! Starts a widget inside the shadow root that the loader made for it.

use std::any::Any;

use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, HtmlElement, ShadowRoot};

use crate::focus::FocusKeeper;
use crate::{Lang, Source, effect, fresh};

/// A widget's state: a handful of signals, which outlive a change of language.
pub trait Widget: Copy + Send + Sync + 'static {
    const STYLES: &[&str];

    /// Fails with a message for the page's author.
    fn open(source: Source, lang: Lang) -> Result<Self, String>;

    fn view(self, lang: Lang) -> AnyView;

    /// Swaps an untouched example for its counterpart. The reader's own work must stay.
    fn translate_example(self, _lang: Lang) {}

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

/// A running widget. Freeing it removes the view and drops the state.
#[wasm_bindgen]
pub struct Mounted {
    set_lang: Box<dyn Fn(Lang)>,
    scenario: Box<dyn Fn() -> String>,
    is_private: Box<dyn Fn() -> bool>,
    _focus: FocusKeeper,
    _view: Box<dyn Any>,
    _state: Owner,
}

#[wasm_bindgen]
impl Mounted {
    #[wasm_bindgen(js_name = setLang)]
    pub fn set_lang(&self, tag: &str) {
        (self.set_lang)(Lang::from_tag(tag));
    }

    pub fn scenario(&self) -> String {
        untrack(&self.scenario)
    }

    #[wasm_bindgen(js_name = isPrivate)]
    pub fn is_private(&self) -> bool {
        untrack(&self.is_private)
    }
}

pub fn mount<W: Widget>(
    container: HtmlElement,
    lang: Lang,
    source: Source,
    on_work: Function,
    on_change: Function,
) -> Result<Mounted, JsError> {
    console_error_panic_hook::set_once();
    let state = Owner::new();
    let opened = state.with(|| W::open(source, lang).map(|widget| (widget, RwSignal::new(lang))));
    let (widget, lang) = opened.map_err(|message| JsError::new(&message))?;
    adopt_style(&container, W::STYLES)
        .map_err(|_| JsError::new("This browser cannot adopt style sheets."))?;
    let focus = FocusKeeper::new(container.clone());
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
    let set_lang = Box::new(move |new: Lang| {
        if new != lang.get_untracked() {
            untrack(|| widget.translate_example(new));
            lang.set(new);
        }
    });
    Ok(Mounted {
        set_lang,
        scenario: Box::new(move || widget.scenario()),
        is_private: Box::new(move || widget.is_private()),
        _focus: focus,
        _view: Box::new(view),
        _state: state,
    })
}

/// A `<style>` element would break a strict Content Security Policy. An adopted sheet does not.
fn adopt_style(container: &HtmlElement, styles: &[&str]) -> Result<(), JsValue> {
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(&(include_str!("../controls.css").to_owned() + &styles.concat()))?;
    let root: ShadowRoot = container.get_root_node().dyn_into()?;
    root.adopted_style_sheets().push(&sheet);
    Ok(())
}

/// Exports `mount` from a bundle, in the shape that the loader calls.
#[macro_export]
macro_rules! export_widgets {
    ($($name:literal => $widget:ty),+) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn mount(
            name: &str,
            container: leptos::web_sys::HtmlElement,
            lang: &str,
            preset: Option<String>,
            scenario: Option<Vec<u8>>,
            on_work: leptos::web_sys::js_sys::Function,
            on_change: leptos::web_sys::js_sys::Function,
        ) -> Result<$crate::Mounted, wasm_bindgen::JsError> {
            let source = scenario.map($crate::Source::Scenario).or(preset.map($crate::Source::Preset));
            let (lang, source) = ($crate::Lang::from_tag(lang), source.unwrap_or($crate::Source::Default));
            match name {
                $($name => $crate::mount::<$widget>(container, lang, source, on_work, on_change),)+
                _ => Err(wasm_bindgen::JsError::new("This bundle has no such widget.")),
            }
        }
    };
}
