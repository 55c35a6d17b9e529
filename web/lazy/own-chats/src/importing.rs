//! Reads what was pasted or opened, and hands it to the widget.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, JsString};
use leptos::prelude::*;
use palimpsest_agent::Chat;
use palimpsest_chats_view::{Account, Answers, ChatReader, Conversations, holds_runs};
use palimpsest_text::Language;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::state::{Import, Task};

/// Milliseconds without a keystroke, after which a paste is read.
const TYPING_PAUSE: u32 = 250;

pub fn type_text(import: Import, text: String, lang: Language) {
    import.pasted.set(text);
    // A name that was chosen may be gone.
    import.opened.answers.set_value(Answers::default());
    start(import, Task::ShowPaste, TYPING_PAUSE, lang);
}

pub fn use_paste(import: Import, lang: Language) {
    if import.task.get_value() == Task::OpenFiles {
        import.opened.answers.set_value(Answers::default());
    }
    start(import, Task::UsePaste, 0, lang);
}

pub fn open_files(import: Import, files: Vec<File>, lang: Language) {
    import.opened.open(files);
    reopen_files(import, lang);
}

pub fn reopen_files(import: Import, lang: Language) {
    start(import, Task::OpenFiles, 0, lang);
}

pub fn read_again(import: Import, lang: Language) {
    start(import, import.task.get_value(), 0, lang);
}

pub fn cancel(import: Import) {
    import.turn.update_value(|turn| *turn += 1);
    import.percent.set(None);
}

pub fn take_episode(import: Import, at: usize) -> Result<(), String> {
    let Some(Conversations::Episodes(episodes)) = &*import.found.read_untracked() else {
        return Ok(());
    };
    import.episode.set(at);
    import.give("episode", &episodes[at])
}

pub fn take_picked(import: Import, lang: Language) {
    if let Some(Conversations::Chats(chats)) = &*import.found.read_untracked() {
        let picked = import.picked.get_untracked().into_iter().map(|at| chats[at].clone());
        let picked = Vec::from_iter(picked);
        spawn_local(async move {
            let reader = ChatReader::load(lang).await;
            if import.turn.try_get_value().is_some() {
                import
                    .refusal
                    .set(reader.and_then(|it| import.give("chats", &it.sittings(&picked))).err());
            }
        });
    }
}

/// The chats that hold a text, whatever its case, each with its position. The newest comes first.
pub fn search<'a>(chats: &'a [Chat], wanted: &str) -> Vec<(usize, &'a Chat)> {
    // The browser has Unicode's tables of case already.
    let lowered = |text: &str| JsString::from(text).to_lower_case();
    let wanted = String::from(lowered(wanted.trim()));
    let has = |text: &str| wanted.is_empty() || lowered(text).includes(&wanted, 0);
    let matches = |chat: &Chat| has(&chat.title) || chat.turns.iter().any(|turn| has(turn.text()));
    chats.iter().enumerate().rev().filter(|(_, chat)| matches(chat)).collect()
}

fn start(import: Import, task: Task, wait: u32, lang: Language) {
    cancel(import);
    import.task.set_value(task);
    import.ask("open", &[]);
    let turn = import.turn.get_value();
    // While it is being read, the widget may go, or the reader leave the form.
    let goes_on = move |percent| {
        let is_latest = import.turn.try_get_value() == Some(turn);
        let is_wanted = is_latest && import.ask("is-open", &[]).is_truthy();
        if is_latest {
            import.percent.set(Some(percent).filter(|_| is_wanted && task == Task::OpenFiles));
        }
        is_wanted
    };
    spawn_local(async move {
        TimeoutFuture::new(wait).await;
        let Some(read) = read(import, task, goes_on, lang).await else { return };
        import.percent.set(None);
        // Text that is still being typed is not yet at fault.
        import.refusal.set(read.as_ref().err().filter(|_| task != Task::ShowPaste).cloned());
        import.account.set(read.unwrap_or_default());
        // A later file may still be on its way.
        import.ask("open", &[]);
    });
}

/// `None` if `goes_on`, which is told the percentage done, says no.
async fn read(
    import: Import,
    task: Task,
    goes_on: impl Fn(usize) -> bool + Copy + 'static,
    lang: Language,
) -> Option<Result<Account, String>> {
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
            let taken = import.give_runs(&bytes).await;
            goes_on(100).then_some(())?;
            Some(taken)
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
                import.give("chats", &reader.sittings(&chats))?;
                None
            }
            found => Some(found),
        };
        import.search.set(String::new());
        import.picked.write().clear();
        import.found.set(left_to_pick);
        take_episode(import, 0).map(|()| account)
    })
}
