//! Which model the reader wants, and on which device.

use leptos::prelude::*;
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::{Skill, bridge};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `name` is in `web/runtime/model/catalogue.ts`.
    Preset {
        name: &'static str,
        megabytes: u32,
    },
    File,
    Address,
    Server,
}

/// With its adapter.
pub const NOTE_TAKER: Kind = Kind::Preset { name: "notes", megabytes: 153 };
pub const KINDS: [Kind; 6] = [
    Kind::Preset { name: "360m", megabytes: 386 },
    Kind::Preset { name: "135m", megabytes: 145 },
    NOTE_TAKER,
    Kind::File,
    Kind::Address,
    Kind::Server,
];
const DEVICES: [&str; 3] = ["auto", "gpu", "cpu"];

/// As in `web/runtime/model/types.ts`.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Source {
    Preset {
        name: &'static str,
    },
    File {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        file: JsValue,
    },
    Url {
        url: String,
    },
    Server {
        url: String,
        model: String,
        key: String,
    },
}

#[derive(Clone, Copy)]
pub struct Choice {
    /// A position in [`KINDS`].
    pub source: RwSignal<usize>,
    pub device: RwSignal<usize>,
    pub address: RwSignal<String>,
    pub server: RwSignal<String>,
    pub name: RwSignal<String>,
    /// It is in no scenario, link or store.
    pub key: RwSignal<String>,
    pub file: StoredValue<Option<web_sys::File>, LocalStorage>,
}

impl Choice {
    pub fn new() -> Self {
        let (source, device) = Default::default();
        let [address, server, name, key] = Default::default();
        Self { source, device, address, server, name, key, file: StoredValue::new_local(None) }
    }

    /// Picks the usual model for a kind of work.
    pub fn suggest(self, skill: Skill) {
        let phone = window().match_media("(pointer: coarse) and (max-width: 900px)");
        let is_phone = phone.ok().flatten().is_some_and(|query| query.matches());
        self.source.set(match skill {
            Skill::General => usize::from(is_phone),
            Skill::Notes => KINDS.iter().position(|&kind| kind == NOTE_TAKER).unwrap_or_default(),
        });
    }

    pub fn kind(self) -> Kind {
        KINDS[self.source.get()]
    }

    pub fn load_on_cpu(self) {
        self.device.set(DEVICES.len() - 1);
        self.load();
    }

    pub fn load(self) {
        let source = untrack(|| match self.kind() {
            Kind::Preset { name, .. } => Source::Preset { name },
            Kind::File => Source::File { file: self.file.get_value().into() },
            Kind::Address => Source::Url { url: self.address.get() },
            Kind::Server => Source::Server {
                url: self.server.get(),
                model: self.name.get(),
                key: self.key.get(),
            },
        });
        let source = serde_wasm_bindgen::to_value(&source).expect("plain data and a file");
        bridge::load(source, DEVICES[self.device.get_untracked()]);
    }
}
