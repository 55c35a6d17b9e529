//! The drafts of a tab. Opening a class never replaces one: the one that was open is set aside.

use std::mem;

use palimpsest_text::Language;
use palimpsest_ui::Scenario;
use serde::{Deserialize, Serialize};

use crate::class::Class;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    /// Tells the open draft from the others, whatever is done to it.
    pub id: u32,
    pub class: Class,
    /// With their ids, the latest first.
    pub aside: Vec<(u32, Class)>,
    last_id: u32,
}

impl Desk {
    pub fn is_blank(&self) -> bool {
        self.class.is_blank() && self.aside.is_empty()
    }

    /// A blank desk holds none: it may only be that the tab's storage is blocked.
    pub fn holds(&self, id: u32) -> bool {
        (id == self.id && !self.is_blank()) || self.aside.iter().any(|(it, _)| *it == id)
    }

    pub fn open(&mut self, class: Class) {
        if let Some(&(id, _)) = self.aside.iter().find(|(_, same)| *same == class) {
            self.turn_to(id);
        } else if class != self.class {
            self.last_id += 1;
            self.put(self.last_id, class);
        }
    }

    pub fn turn_to(&mut self, id: u32) {
        if let Some(class) = self.take(id) {
            self.put(id, class);
        }
    }

    /// Removes a draft that was set aside.
    pub fn take(&mut self, id: u32) -> Option<Class> {
        let at = self.aside.iter().position(|(it, _)| *it == id)?;
        Some(self.aside.remove(at).1)
    }

    fn put(&mut self, id: u32, class: Class) {
        let before = (mem::replace(&mut self.id, id), mem::replace(&mut self.class, class));
        if !before.1.is_blank() {
            self.aside.insert(0, before);
        }
    }
}

/// For undo.
impl Scenario for Desk {
    type Saved = Self;

    const PRESETS: &[(&str, &str)] = &[];

    fn from_saved(saved: Self, _: Language) -> Result<Self, String> {
        Ok(saved)
    }

    fn to_saved(&self, _: Language) -> Self {
        self.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_class_that_was_opened_is_kept_once() {
        let mut desk = Desk::default();
        for title in ["a", "b", "b", "", "c", "a"] {
            let mut class = Class::default();
            class.title = title.into();
            desk.open(class);
        }
        let aside = Vec::from_iter(desk.aside.iter().map(|(_, class)| class.title.as_str()));
        assert_eq!((desk.class.title.as_str(), aside), ("a", vec!["c", "b"]));
    }
}
