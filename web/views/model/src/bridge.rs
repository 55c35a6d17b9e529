//! The way to `web/runtime/model/model.ts`.

use leptos::prelude::*;
use palimpsest_agent::{Call, Message, Reply};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal};

use crate::status::Watcher;
use crate::{Code, Fault, Phase, Skill, Status};

#[wasm_bindgen(raw_module = "./model.js")]
extern "C" {
    fn watch(watcher: &Watcher);
    fn unwatch(watcher: &Watcher);
    pub fn load(source: JsValue, device: &str);
    pub fn unload();
    pub fn keep();
    pub fn forget();
    pub fn playground() -> String;

    #[wasm_bindgen(catch)]
    async fn complete(
        request: JsValue,
        on_text: &Closure<dyn Fn(String)>,
        signal: &AbortSignal,
    ) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = chanceOfA)]
    async fn chance_of_a(request: JsValue, signal: &AbortSignal) -> Result<JsValue, JsValue>;

    type Thrown;

    #[wasm_bindgen(method, getter)]
    fn code(this: &Thrown) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn message(this: &Thrown) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn korean(this: &Thrown) -> Option<String>;
}

#[derive(Clone, Copy)]
pub struct Model {
    pub status: RwSignal<Status>,
    /// The one job that this widget has going. Dropping it stops that, so a removed widget stops too.
    job: StoredValue<Option<Job>, LocalStorage>,
    pub is_busy: RwSignal<bool>,
    /// Why its last job ended early, unless the reader stopped it.
    pub fault: RwSignal<Option<Fault>>,
}

/// Tells a job's calls when to give up.
pub struct Stop(AbortSignal);

struct Job(AbortController);

#[derive(Serialize)]
struct Request<'a> {
    messages: &'a [Message],
    max_tokens: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    grammar: Option<&'a str>,
    used: usize,
}

impl Model {
    /// Loads nothing. It only follows whatever model the page has.
    pub fn watch() -> Self {
        Self {
            status: Status::follow(watch, unwatch),
            job: StoredValue::new_local(None),
            is_busy: RwSignal::new(false),
            fault: RwSignal::new(None),
        }
    }

    pub fn is_ready(self) -> bool {
        self.status.read().phase == Phase::Ready
    }

    pub fn is_ready_for(self, skill: Skill) -> bool {
        self.is_ready() && !self.status.read().lacks(skill)
    }

    /// Stops any earlier job. After a call that succeeds, `work` can be sure that the widget still exists.
    pub fn start(self, work: impl AsyncFnOnce(&Stop) -> Result<(), Fault> + 'static) {
        let Ok(controller) = AbortController::new() else { return };
        let stop = Stop(controller.signal());
        self.job.set_value(Some(Job(controller)));
        self.fault.set(None);
        self.is_busy.set(true);
        wasm_bindgen_futures::spawn_local(async move {
            let result = if stop.0.aborted() { Ok(()) } else { work(&stop).await };
            if !stop.0.aborted() {
                self.fault.set(result.err().filter(|fault| fault.code != Code::Stopped));
                self.is_busy.set(false);
            }
        });
    }

    pub fn stop(self) {
        self.job.set_value(None);
        self.fault.set(None);
        self.is_busy.set(false);
    }
}

impl Stop {
    /// A reply that is cut off before `used` characters is asked for again, with more room.
    pub async fn complete(
        &self,
        call: &Call,
        used: usize,
        on_text: impl Fn(String) + 'static,
    ) -> Result<Reply, Fault> {
        let request = request(&call.messages, call.max_tokens, call.grammar.as_deref(), used);
        let reply = self.checked(complete(request, &Closure::new(on_text), &self.0).await)?;
        Ok(serde_wasm_bindgen::from_value(reply).expect("both bundles are of one build"))
    }

    pub async fn chance_of_a(&self, messages: &[Message]) -> Result<f64, Fault> {
        let chance = self.checked(chance_of_a(request(messages, 1, None, 0), &self.0).await)?;
        Ok(chance.as_f64().unwrap_or_default())
    }

    /// After this succeeds, the widget still exists.
    pub fn check(&self) -> Result<(), Fault> {
        if self.0.aborted() { Err(Fault::STOPPED) } else { Ok(()) }
    }

    fn checked(&self, result: Result<JsValue, JsValue>) -> Result<JsValue, Fault> {
        self.check()?;
        match result.map_err(JsCast::unchecked_into::<Thrown>) {
            Err(thrown) => Err(Fault {
                code: serde_wasm_bindgen::from_value(thrown.code()).unwrap_or(Code::Crashed),
                detail: thrown.message().unwrap_or_default(),
                korean: thrown.korean().unwrap_or_default(),
            }),
            Ok(value) => Ok(value),
        }
    }
}

fn request(messages: &[Message], max_tokens: usize, grammar: Option<&str>, used: usize) -> JsValue {
    serde_wasm_bindgen::to_value(&Request { messages, max_tokens, grammar, used })
        .expect("plain data")
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.abort();
    }
}
