//! Brings in conversations that are no story: generated, pasted, or picked from a file.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, JsString};
use leptos::prelude::*;
use palimpsest_agent::{Chat, Episode};
use palimpsest_chats_view::{Account, Answers, ChatReader, Conversations};
use palimpsest_model_view::Skill;
use palimpsest_policies::{PolicyName, Settings};
use palimpsest_text::{Language, has_hangul};
use palimpsest_ui::Scenario;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::late;
use crate::scenario::{AgentScenario, Origin, Recipe, holds_runs};
use crate::state::{Agent, Task};

/// Milliseconds without a keystroke, after which a paste is read.
const TYPING_PAUSE: u32 = 250;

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

pub fn type_text(agent: Agent, text: String, lang: Language) {
    agent.import.pasted.set(text);
    // A name that was chosen may be gone.
    agent.import.opened.answers.set_value(Answers::default());
    start(agent, Task::ShowPaste, TYPING_PAUSE, lang);
}

pub fn use_paste(agent: Agent, lang: Language) {
    if agent.import.task.get_value() == Task::OpenFiles {
        agent.import.opened.answers.set_value(Answers::default());
    }
    start(agent, Task::UsePaste, 0, lang);
}

pub fn open_files(agent: Agent, files: Vec<File>, lang: Language) {
    agent.import.opened.open(files);
    reopen_files(agent, lang);
}

pub fn reopen_files(agent: Agent, lang: Language) {
    start(agent, Task::OpenFiles, 0, lang);
}

pub fn read_again(agent: Agent, lang: Language) {
    start(agent, agent.import.task.get_value(), 0, lang);
}

pub fn cancel(agent: Agent) {
    agent.import.turn.update_value(|turn| *turn += 1);
    agent.import.percent.set(None);
}

pub fn take_episode(agent: Agent, at: usize, lang: Language) -> Result<(), String> {
    let Some(Conversations::Episodes(episodes)) = &*agent.import.found.read_untracked() else {
        return Ok(());
    };
    agent.import.episode.set(at);
    agent.take(&episodes[at..=at], &agent.settings(), Origin::Own, lang)
}

pub fn take_picked(agent: Agent, lang: Language) {
    if let Some(Conversations::Chats(chats)) = &*agent.import.found.read_untracked() {
        let picked = agent.import.picked.get_untracked().into_iter().map(|at| chats[at].clone());
        let picked = Vec::from_iter(picked);
        spawn_local(async move {
            let reader = ChatReader::load(lang).await;
            if agent.form.try_get_untracked().is_some() {
                agent
                    .refusal
                    .set(reader.and_then(|it| take_chats(agent, it.sittings(&picked), lang)).err());
            }
        });
    }
}

/// The chats that hold a text, whatever its case, each with its position. The newest comes first.
pub fn search<'a>(chats: &'a [Chat], wanted: &str) -> Vec<(usize, &'a Chat)> {
    // The browser has Unicode's tables of case already, and Rust's would be downloaded with every page.
    let lowered = |text: &str| JsString::from(text).to_lower_case();
    let wanted = String::from(lowered(wanted.trim()));
    let has = |text: &str| wanted.is_empty() || lowered(text).includes(&wanted, 0);
    let matches = |chat: &Chat| has(&chat.title) || chat.turns.iter().any(|turn| has(turn.text()));
    chats.iter().enumerate().rev().filter(|(_, chat)| matches(chat)).collect()
}

fn start(agent: Agent, task: Task, wait: u32, lang: Language) {
    let import = agent.import;
    cancel(agent);
    import.task.set_value(task);
    agent.form.set(Some(Origin::Own));
    agent.wants_to_talk.set(false);
    let turn = import.turn.get_value();
    // While it is being read, the widget may go, or the reader leave the form.
    let goes_on = move |percent| {
        let is_latest = import.turn.try_get_value() == Some(turn);
        let is_wanted = is_latest && untrack(|| agent.origin_on_show()) == Origin::Own;
        if is_latest {
            import.percent.set(Some(percent).filter(|_| is_wanted && task == Task::OpenFiles));
        }
        is_wanted
    };
    spawn_local(async move {
        TimeoutFuture::new(wait).await;
        let Some(read) = read(agent, task, goes_on, lang).await else { return };
        import.percent.set(None);
        // Text that is still being typed is not yet at fault.
        agent.refusal.set(read.as_ref().err().filter(|_| task != Task::ShowPaste).cloned());
        import.account.set(read.unwrap_or_default());
        // A later file may still be on its way.
        agent.form.set(Some(Origin::Own));
    });
}

/// `None` if `goes_on`, which is told the percentage done, says no.
async fn read(
    agent: Agent,
    task: Task,
    goes_on: impl Fn(usize) -> bool + Copy + 'static,
    lang: Language,
) -> Option<Result<Account, String>> {
    let import = agent.import;
    goes_on(0).then_some(())?;
    let (files, bytes, name) = if task == Task::OpenFiles {
        let (files, name) = (import.opened.files(), import.opened.name(lang) + ": ");
        let bytes = if import.opened.may_be_other() {
            import.opened.file.read(lang).await
        } else {
            Ok(Vec::new())
        };
        (files, bytes, name)
    } else {
        let text = import.pasted.get_untracked();
        let file = File::new_with_str_sequence(&Array::of1(&text.as_str().into()), "").ok()?;
        (vec![file], Ok(text.into_bytes()), String::new())
    };
    goes_on(0).then_some(())?;
    let taken = match bytes {
        Ok(bytes) if !holds_runs(&bytes) => None,
        Ok(_) if task == Task::ShowPaste => Some(Ok(())),
        Ok(bytes) => {
            _ = late::load_policies(lang).await;
            goes_on(0).then_some(())?;
            Some(take_runs(agent, &bytes, lang))
        }
        Err(why) => Some(Err(why)),
    };
    if let Some(taken) = taken {
        import.found.set(None);
        return Some(taken.map(|()| Account::default()).map_err(|why| name + &why));
    }
    let reader = match ChatReader::load(lang).await {
        Ok(reader) => reader,
        Err(why) => return goes_on(0).then_some(Err(why)),
    };
    let read = reader.conversations(&files, &import.opened.request(), goes_on, lang).await?;
    goes_on(100).then(|| {
        let (found, account) = read?;
        let left_to_pick = match found {
            _ if task == Task::ShowPaste => None,
            Conversations::Chats(chats) if task == Task::UsePaste || chats.len() == 1 => {
                take_chats(agent, reader.sittings(&chats), lang)?;
                None
            }
            found => Some(found),
        };
        import.search.set(String::new());
        import.picked.write().clear();
        import.found.set(left_to_pick);
        take_episode(agent, 0, lang).map(|()| account)
    })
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
