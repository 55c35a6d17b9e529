//! Brings in other conversations: a story's, generated ones, or the reader's own from `web/lazy/own-chats`.

use leptos::prelude::*;
use palimpsest_agent::{Chat, Episode};
use palimpsest_model_view::{Skill, unpack};
use palimpsest_policies::{PolicyName, Settings};
use palimpsest_text::{Language, has_hangul};
use palimpsest_ui::Scenario;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{future_to_promise, spawn_local};
use web_sys::File;

use crate::late::{self, Form, Listener};
use crate::library::Story;
use crate::scenario::{AgentScenario, Origin, Recipe};
use crate::state::Agent;

pub struct OwnForm {
    pub form: Form,
    _listener: Listener,
}

impl Drop for OwnForm {
    fn drop(&mut self) {
        self.form.free();
    }
}

pub fn tell(agent: Agent, story: &'static Story, lang: Language) {
    spawn_local(async move {
        let fetched = if story.is_recorded() { Ok(()) } else { late::load_generator(lang).await };
        // The widget may have gone meanwhile.
        if agent.failure.try_set(fetched.err()).is_none()
            && let Some(episodes) = story.episodes()
        {
            agent
                .refusal
                .set(agent.take(episodes, &agent.settings(), Origin::Published, lang).err());
        }
    });
}

pub fn generate(agent: Agent, recipe: Recipe, lang: Language) {
    let origin = Origin::Generated(recipe.clone());
    agent.form.set(Some(origin.clone()));
    spawn_local(async move {
        let episode = late::generate(&recipe, lang).await;
        if agent.form.try_get_untracked().flatten().as_ref() == Some(&origin) {
            let taken = episode.and_then(|it| agent.take(&[it], &agent.settings(), origin, lang));
            agent.refusal.set(taken.err());
        }
    });
}

pub fn open_files(agent: Agent, files: Vec<File>, lang: Language) {
    with_own_form(agent, lang, Box::new(move |form| form.open_files(files, lang.tag())));
}

/// Fetches the form the first time.
pub fn with_own_form(agent: Agent, lang: Language, then: Box<dyn FnOnce(Form)>) {
    spawn_local(async move {
        let bundle = late::load_own_chats(lang).await;
        let has_gone = agent.failure.try_set(bundle.as_ref().err().cloned()).is_some();
        let (false, Ok(bundle)) = (has_gone, bundle) else { return };
        let open = || {
            let listener = Listener::new(move |deed: String, bytes| hear(agent, &deed, bytes));
            OwnForm { form: bundle.open_form(&listener), _listener: listener }
        };
        let form = agent.own_form.write_value().get_or_insert_with(open).form.clone();
        then(form);
    });
}

/// Answers the form, as its `Import::ask` describes.
fn hear(agent: Agent, deed: &str, bytes: Vec<u8>) -> JsValue {
    let lang = agent.current.lang().get_untracked();
    let is_open = move || {
        agent.form.try_get_untracked().is_some()
            && untrack(|| agent.origin_on_show()) == Origin::Own
    };
    let taken = match deed {
        "is-open" => return is_open().into(),
        "chats" => take_chats(agent, unpack(&bytes), lang),
        "episode" => agent.take(&[unpack(&bytes)], &agent.settings(), Origin::Own, lang),
        "runs" => {
            let taking = async move {
                _ = late::load_policies(lang).await;
                Ok(is_open().then(|| take_runs(agent, &bytes, lang).err()).flatten().into())
            };
            return future_to_promise(taking).into();
        }
        _ => {
            agent.form.set(Some(Origin::Own));
            agent.wants_to_talk.set(false);
            Ok(())
        }
    };
    taken.err().into()
}

fn take_runs(agent: Agent, bytes: &[u8], lang: Language) -> Result<(), String> {
    let runs = AgentScenario::read(bytes, lang)?.runs;
    agent.current.load(AgentScenario::new(runs.iter().cloned(), Origin::Own));
    Ok(())
}

fn take_chats(agent: Agent, chats: Vec<Chat>, lang: Language) -> Result<(), String> {
    let mut settings = agent.settings();
    if !agent.has_chosen_policy.get_value() {
        let is_korean =
            chats.iter().flat_map(|chat| &chat.turns).any(|turn| has_hangul(turn.text()));
        let has_note_taker = !is_korean && untrack(|| agent.may_use(Skill::Notes));
        let policy = if has_note_taker { PolicyName::LedgerTuned } else { PolicyName::Recall };
        settings = vec![Settings { policy, ..settings[0] }];
    }
    agent.take(&[Episode { chats, ..Episode::default() }], &settings, Origin::Own, lang)
}
