//! Brings in conversations that are no story: generated, pasted, or picked from a file.

use leptos::prelude::*;
use palimpsest_agent::{Chat, Episode};
use palimpsest_chats_view::Conversations;
use palimpsest_policies::PolicyName;
use palimpsest_text::Language;
use palimpsest_ui::Scenario;
use palimpsest_words::t;
use wasm_bindgen_futures::spawn_local;

use crate::late;
use crate::scenario::{AgentScenario, Origin, Recipe, holds_runs};
use crate::state::Agent;

/// A tab has to hold the file more than once.
const MOST_MEGABYTES: u32 = 500;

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

pub fn read_paste(agent: Agent, lang: Language) {
    let bytes = agent.import.pasted.get_untracked().into_bytes();
    agent.form.set(Some(Origin::Own));
    spawn_local(accept(agent, Ok(bytes), None, lang));
}

pub fn read_file(agent: Agent, lang: Language) {
    let file = agent.import.file;
    agent.form.set(Some(Origin::Own));
    spawn_local(async move {
        let name = file.name();
        let bytes = match file.size() > f64::from(MOST_MEGABYTES) * 1e6 {
            true => Err(t!(lang, faults.too_large, most = MOST_MEGABYTES)),
            false => file.read(lang).await,
        };
        accept(agent, bytes, Some(name), lang).await;
    });
}

pub fn take_episode(agent: Agent, at: usize, lang: Language) {
    if let Some(Conversations::Episodes(episodes)) = &*agent.import.found.read_untracked() {
        agent.import.episode.set(at);
        let taken = agent.take(&episodes[at..=at], &agent.settings(), Origin::Own, lang);
        agent.refusal.set(taken.err());
    }
}

pub fn take_picked(agent: Agent, lang: Language) {
    if let Some(Conversations::Chats(chats)) = &*agent.import.found.read_untracked() {
        let picked = agent.import.picked.get_untracked().into_iter().map(|at| chats[at].clone());
        agent.refusal.set(take_chats(agent, picked.collect(), lang).err());
    }
}

/// The chats that hold a text, whatever its case, each with its position. The newest comes first.
pub fn search<'a>(chats: &'a [Chat], wanted: &str) -> Vec<(usize, &'a Chat)> {
    let wanted = wanted.trim().to_lowercase();
    let has = |text: &str| wanted.is_empty() || text.to_lowercase().contains(&wanted);
    let matches = |chat: &Chat| has(&chat.title) || chat.turns.iter().any(|turn| has(turn.text()));
    chats.iter().enumerate().rev().filter(|(_, chat)| matches(chat)).collect()
}

/// `file` is the name of the file that the bytes came from, unless they were pasted.
async fn accept(
    agent: Agent,
    bytes: Result<Vec<u8>, String>,
    file: Option<String>,
    lang: Language,
) {
    let found = match &bytes {
        Ok(bytes) if !holds_runs(bytes) => Some(late::read_conversations(bytes, lang).await),
        _ => None,
    };
    // While it was being read, the widget may have gone, or the reader left the form.
    if agent.form.try_get_untracked() != Some(Some(Origin::Own)) {
        return;
    }
    let left_to_pick = match found {
        None => bytes.and_then(|bytes| take_runs(agent, &bytes, lang)).map(|()| None),
        Some(Ok(Conversations::Chats(chats))) if file.is_none() || chats.len() == 1 => {
            take_chats(agent, chats, lang).map(|()| None)
        }
        Some(found) => found.map(Some),
    };
    match (left_to_pick, file) {
        (Err(why), None) => agent.refusal.set(Some(why)),
        (Err(why), Some(name)) => agent.refusal.set(Some(format!("{name}: {why}"))),
        (Ok(found), _) => {
            agent.refusal.set(None);
            agent.import.search.set(String::new());
            agent.import.picked.write().clear();
            agent.import.found.set(found);
            take_episode(agent, 0, lang);
            // A later file may still be on its way.
            agent.form.set(Some(Origin::Own));
        }
    }
}

fn take_runs(agent: Agent, bytes: &[u8], lang: Language) -> Result<(), String> {
    let runs = AgentScenario::read(bytes, lang)?.runs;
    agent.current.load(AgentScenario::new(runs.iter().cloned(), Origin::Own));
    Ok(())
}

fn take_chats(agent: Agent, chats: Vec<Chat>, lang: Language) -> Result<(), String> {
    let mut settings = agent.settings();
    if !agent.has_chosen_policy.get_value() {
        settings[0].policy = PolicyName::Recall;
    }
    agent.take(&[Episode { chats, ..Episode::default() }], &settings, Origin::Own, lang)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_ignores_case_and_gives_the_newest_first() {
        let scenario = AgentScenario::pasted(&["Été", "Soup", "Un été"], PolicyName::Full);
        let found =
            |wanted| Vec::from_iter(search(scenario.chats(), wanted).iter().map(|(at, _)| *at));
        assert_eq!((found(" ÉTÉ "), found("")), (vec![2, 0], vec![2, 1, 0]));
    }
}
