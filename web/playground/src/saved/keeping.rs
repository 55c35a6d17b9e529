//! Keeps the reader's own facts, scripts, notes, games and runs in this browser, if they ask for that.

use std::collections::BTreeSet;

use gloo_events::EventListener;
use leptos::prelude::*;
use palimpsest_ui::download;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::CustomEvent;

use super::shelf::{Change, Item, Shelf, WidgetElement};

/// In localStorage, so that nothing is opened for a reader who has not opted in.
const CHOICE: &str = "palimpsest-keeps-work";
/// The widgets that report the reader's work.
pub const KEPT: [&str; 5] = ["agent", "grid", "notepad", "recall", "stepper"];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<JsValue, JsValue>;
}

/// An element's id, the slot that its work is in, and a title.
type Unsaved = (String, u32, String);

#[derive(Clone, Copy)]
pub struct Saved {
    shelf: StoredValue<Shelf, LocalStorage>,
    pub is_on: RwSignal<bool>,
    pub items: RwSignal<Vec<Item>>,
    /// At most one for each element, since a widget gives only the work that it has on show.
    unsaved: RwSignal<Vec<Unsaved>>,
    is_saving: RwSignal<bool>,
    /// The elements that have the reader's own work on show.
    at_work: StoredValue<BTreeSet<String>>,
    /// The code of the last error, until something succeeds.
    pub fault: RwSignal<Option<String>>,
}

impl Saved {
    pub fn start(shelf: Shelf) -> Self {
        let is_on =
            RwSignal::new(choices().and_then(|choices| choices.get_item(CHOICE).ok()?).is_some());
        let (items, unsaved, is_saving, at_work, fault) = Default::default();
        let saved = Self {
            shelf: StoredValue::new_local(shelf),
            is_on,
            items,
            unsaved,
            is_saving,
            at_work,
            fault,
        };
        EventListener::new(&window(), "palimpsest-work", move |event| {
            // The figures in lessons, and those inside other widgets, have no id and are not kept.
            let owner = event.composed_path().get(0).unchecked_into::<web_sys::Element>().id();
            if owner.is_empty() {
                return;
            }
            let change = Some(event.unchecked_ref::<CustomEvent>().detail())
                .filter(JsValue::is_object)
                .map(JsCast::unchecked_into::<Change>);
            saved.at_work.update_value(|all| {
                _ = if change.is_some() { all.insert(owner.clone()) } else { all.remove(&owner) }
            });
            saved.unsaved.update(|unsaved| {
                unsaved.retain(|(other, ..)| *other != owner);
                unsaved.extend(change.map(|change| (owner, change.slot(), change.title())));
            });
            saved.flush();
        })
        .forget();
        saved
    }

    /// Opens a widget on the work that was saved last, if there is any.
    pub fn restore(self, widget: &'static str) {
        if self.is_on.get_untracked() && KEPT.contains(&widget) {
            self.run(async move |_| {
                self.relist().await?;
                self.items
                    .get_untracked()
                    .into_iter()
                    .find(|item| item.widget == widget)
                    .into_iter()
                    .for_each(|item| self.open(item));
                Ok(())
            });
        }
    }

    pub fn is_up_to_date(self) -> bool {
        !self.is_saving.get() && self.unsaved.read().is_empty()
    }

    /// Whether the work in the element with this id is on the shelf as it stands.
    pub fn holds(self, id: &str) -> bool {
        untrack(|| {
            self.is_on.get() && self.is_up_to_date() && self.at_work.read_value().contains(id)
        })
    }

    pub fn list_if_kept(self) {
        if self.is_on.get_untracked() {
            self.run(async |_| Ok(()));
        }
    }

    pub fn items_of(self, widget: &str) -> Vec<Item> {
        self.items.get().into_iter().filter(|item| item.widget == widget).collect()
    }

    pub fn turn(self, is_on: bool) {
        let noted = choices().map(|choices| {
            if is_on { choices.set_item(CHOICE, "yes") } else { choices.remove_item(CHOICE) }
        });
        if is_on && !matches!(noted, Some(Ok(()))) {
            return self.fault.set(Some("blocked".into()));
        }
        self.is_on.set(is_on);
        if is_on {
            // A browser may refuse, and over plain HTTP cannot be asked. The page says what is at risk.
            _ = persist();
        }
        self.run(async |_| Ok(()));
    }

    /// One save at a time, of the work as it is by then, so that quick typing cannot pile them up.
    fn flush(self) {
        let next = self.unsaved.read_untracked().first().cloned();
        let Some((owner, slot, title)) =
            next.filter(|_| self.is_on.get_untracked() && !self.is_saving.get_untracked())
        else {
            return;
        };
        self.unsaved.write().remove(0);
        let Some(element) = element(&owner) else { return };
        let (widget, scenario) =
            (element.local_name().replace("palimpsest-", ""), element.scenario());
        if !scenario.is_string() {
            return;
        }
        self.is_saving.set(true);
        self.run(async move |shelf| {
            let result = shelf.save(&owner, &widget, slot, &title, &scenario).await;
            self.is_saving.set(false);
            // It is tried again at the next change, or once room has been made.
            if result.is_err()
                && self.unsaved.read_untracked().iter().all(|(other, ..)| *other != owner)
            {
                self.unsaved.write().push((owner, slot, title));
            }
            result
        });
    }

    pub fn open(self, item: Item) {
        self.run(async move |shelf| {
            let scenario = shelf.read(&item.id, true).await?;
            element(&item.widget).into_iter().for_each(|element| element.set_scenario(&scenario));
            Ok(())
        });
    }

    pub fn read(self, item: Item, take: impl FnOnce(String) + 'static) {
        self.run(async move |shelf| {
            take(shelf.read(&item.id, false).await?.as_string().unwrap_or_default());
            Ok(())
        });
    }

    pub fn export(self, item: Item) {
        let name = format!("{}.json", item.widget);
        self.read(item, move |scenario| download(&name, "application/json", scenario.as_bytes()));
    }

    pub fn remove(self, item: Item) {
        self.run(async move |shelf| shelf.remove(&item.id).await);
    }

    pub fn clear(self) {
        self.run(async |shelf| shelf.clear().await);
    }

    /// Then lists the shelf again, and shows what went wrong if anything did.
    fn run(self, task: impl AsyncFnOnce(Shelf) -> Result<(), JsValue> + 'static) {
        spawn_local(async move {
            let result = task(self.shelf.get_value()).await.and(self.relist().await);
            if result.is_ok() {
                self.flush();
            }
            self.fault.set(
                result.err().map(|error| error.unchecked_into::<js_sys::Error>().message().into()),
            );
        });
    }

    async fn relist(self) -> Result<(), JsValue> {
        self.items.set(serde_wasm_bindgen::from_value(self.shelf.get_value().list().await?)?);
        Ok(())
    }
}

/// The value there is not JSON, and gloo throws where storage is blocked.
fn choices() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// The element on a widget's own page has the widget's name as its id.
fn element(id: &str) -> Option<WidgetElement> {
    Some(document().get_element_by_id(id)?.unchecked_into())
}
