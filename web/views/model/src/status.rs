use leptos::prelude::*;
use palimpsest_policies::PolicyName;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::Code;

/// As `web/runtime/model/status.ts` reports it.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub phase: Phase,
    pub name: String,
    /// `None` for a file or a server, of which nothing is known.
    pub skill: Option<Skill>,
    pub host: String,
    pub megabytes_done: u32,
    pub megabytes: u32,
    pub percent_merged: u32,
    pub backend: String,
    pub detail: String,
    pub context: usize,
    pub prompt_rate: f64,
    pub generate_rate: f64,
    pub silence: u32,
    pub pause: u32,
    pub fault: Option<Code>,
    pub fault_detail: String,
    pub fault_korean: String,
    pub notices: Vec<Code>,
    pub kept: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Idle,
    /// The site is making its copy.
    Preparing,
    Downloading,
    /// The tab is adding the adapter to the base model.
    Merging,
    Starting,
    Checking,
    Ready,
}

/// What a model is good for. Neither kind can do the other's work.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    General,
    /// The tuned note-taker.
    Notes,
}

impl Skill {
    pub fn needed_by(policy: PolicyName) -> Self {
        if policy.profile().needs_tuned_model { Self::Notes } else { Self::General }
    }
}

pub(crate) type Watcher = Closure<dyn Fn(JsValue)>;

impl Status {
    /// Follows a module's status for as long as the current owner lives.
    pub(crate) fn follow(watch: fn(&Watcher), unwatch: fn(&Watcher)) -> RwSignal<Self> {
        struct Watching(Watcher, fn(&Watcher));

        impl Drop for Watching {
            fn drop(&mut self) {
                self.1(&self.0);
            }
        }

        let status = RwSignal::new(Self::default());
        let watcher = Watcher::new(move |now| {
            status.try_set(serde_wasm_bindgen::from_value(now).expect("the shape of status.ts"));
        });
        watch(&watcher);
        StoredValue::new_local(Watching(watcher, unwatch));
        status
    }

    /// Whether the model is known to be of the other kind.
    pub fn lacks(&self, skill: Skill) -> bool {
        self.skill.is_some_and(|own| own != skill)
    }

    /// The most tokens that a call may need. A server sets its own limit, and a policy may work with no model.
    pub fn room(&self) -> usize {
        if self.context == 0 { usize::MAX } else { self.context }
    }

    /// At the speeds of the last call, if they are known.
    pub fn seconds_for(&self, (read, written): (usize, usize)) -> Option<u32> {
        // A server does not say how fast it reads, which is always faster than it writes.
        let reading =
            if self.prompt_rate > 0.0 { self.prompt_rate } else { 5.0 * self.generate_rate };
        (self.generate_rate > 0.0)
            .then(|| (read as f64 / reading + written as f64 / self.generate_rate) as u32)
    }
}
