//! What the loader can ask of a running widget. See `web/runtime/loader/bundle.ts`.

use std::any::Any;

use leptos::prelude::*;
use palimpsest_text::Language;
use wasm_bindgen::prelude::*;

use crate::{Current, Scenario, merge_fields, read_given};

/// Freeing it removes the view and drops the state.
#[wasm_bindgen]
pub struct Mounted {
    current: Box<dyn AnyCurrent>,
    is_figure: RwSignal<bool>,
    _parts: Box<dyn Any>,
}

/// A [`Current`] of whatever scenario, since an exported type cannot be generic.
trait AnyCurrent {
    fn translate(&self, to: Language);
    fn saved(&self) -> String;
    fn is_private(&self) -> bool;
    fn is_changed(&self) -> bool;
    fn reset(&self);
    fn check(&self, scenario: &[u8]) -> Result<(), String>;
    fn start_from(&self, scenario: &[u8], is_first: bool) -> Result<(), String>;
    fn merged(&self, fields: &[u8], scenario: Option<&[u8]>) -> Result<String, String>;
    fn carry_on(&self, scenario: &[u8]) -> Result<(), String>;
}

impl<S: Scenario> AnyCurrent for Current<S> {
    fn translate(&self, to: Language) {
        Current::translate(*self, to);
    }

    fn saved(&self) -> String {
        Current::saved(*self)
    }

    fn is_private(&self) -> bool {
        Current::is_private(*self)
    }

    fn is_changed(&self) -> bool {
        *self.read_untracked() != self.opening()
    }

    fn reset(&self) {
        Current::reset(*self);
    }

    fn check(&self, scenario: &[u8]) -> Result<(), String> {
        read_given::<S>(scenario, self.lang().get_untracked()).map(drop)
    }

    fn start_from(&self, scenario: &[u8], is_first: bool) -> Result<(), String> {
        Current::start_from(*self, scenario, is_first)
    }

    fn merged(&self, fields: &[u8], scenario: Option<&[u8]>) -> Result<String, String> {
        let lang = self.lang().get_untracked();
        let given = scenario.map(|scenario| read_given::<S>(scenario, lang)).transpose()?;
        merge_fields(given.as_ref().unwrap_or(&self.read_untracked()), fields, lang)
    }

    fn carry_on(&self, scenario: &[u8]) -> Result<(), String> {
        self.resume(scenario, Current::is_private(*self))
    }
}

impl Mounted {
    pub(crate) fn new<S: Scenario>(
        current: Current<S>,
        is_figure: RwSignal<bool>,
        parts: Box<dyn Any>,
    ) -> Self {
        Self { current: Box::new(current), is_figure, _parts: parts }
    }
}

#[wasm_bindgen]
impl Mounted {
    #[wasm_bindgen(js_name = setLang)]
    pub fn set_lang(&self, tag: &str) {
        self.current.translate(Language::from_tag(tag));
    }

    #[wasm_bindgen(js_name = setFigure)]
    pub fn set_figure(&self, is_figure: bool) {
        self.is_figure.set(is_figure);
    }

    pub fn scenario(&self) -> String {
        untrack(|| self.current.saved())
    }

    #[wasm_bindgen(js_name = isPrivate)]
    pub fn is_private(&self) -> bool {
        untrack(|| self.current.is_private())
    }

    #[wasm_bindgen(js_name = isChanged)]
    pub fn is_changed(&self) -> bool {
        self.current.is_changed()
    }

    pub fn reset(&self) {
        self.current.reset();
    }

    pub fn check(&self, scenario: &[u8]) -> Result<(), JsError> {
        self.current.check(scenario).map_err(thrown)
    }

    #[wasm_bindgen(js_name = startFrom)]
    pub fn start_from(&self, scenario: &[u8], is_first: bool) -> Result<(), JsError> {
        self.current.start_from(scenario, is_first).map_err(thrown)
    }

    pub fn merged(&self, fields: &[u8], scenario: Option<Vec<u8>>) -> Result<String, JsError> {
        self.current.merged(fields, scenario.as_deref()).map_err(thrown)
    }

    #[wasm_bindgen(js_name = carryOn)]
    pub fn carry_on(&self, scenario: &[u8]) -> Result<(), JsError> {
        untrack(|| self.current.carry_on(scenario)).map_err(thrown)
    }
}

fn thrown(message: String) -> JsError {
    JsError::new(&message)
}
