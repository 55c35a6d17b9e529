//! A conversation from ChatGPT's export, Claude's or Open WebUI's, or with a plain list of messages.

use std::collections::HashSet;

use palimpsest_agent::Chat;
use palimpsest_text::Moment;

use super::messages::{self, Wording};
use super::tree::{Branch, End, Node, branch};
use super::value::{Object, Value};
use crate::turns::{Timed, chat_of};
use crate::{Cause, Problem};

/// With its id. `None` if the item is no conversation.
pub fn chat(item: &Object) -> Result<Option<(Chat, String)>, Problem> {
    // Open WebUI wraps a conversation in its row of the database.
    let inner = item.inner("chat");
    let body = inner.as_ref().unwrap_or(item);
    let list = body.first_of(&["messages", "turns"]);
    let turns = if let Some(mapping) = body.get("mapping") {
        chatgpt(&mapping.object()?, &body.text("current_node")?)?
    } else if let Some(list) = body.get("chat_messages") {
        claude(list, &body.text("current_leaf_message_uuid")?)?
    } else if let Some(history) = body.inner("history") {
        open_webui(&history, list)?
    } else if let Some(list) = list {
        messages::turns(list, Wording::AsShown)?
    } else if body.has("mapping")
        || body.has("chat_messages")
        || (inner.is_some() && item.has("title"))
    {
        Vec::new()
    } else {
        return Ok(None);
    };
    let text = |names| {
        let value = item.first_of(names).or_else(|| body.first_of(names));
        value.map_or(Ok(String::new()), Value::text)
    };
    let began = text(&["create_time", "created_at", "createdAt", "timestamp"])?;
    let written = match (began.is_empty(), text(&["date"])?) {
        (true, date) if date.is_empty() => text(&["update_time", "updated_at"])?,
        (true, date) => date,
        (false, _) => began,
    };
    let mut chat = dated(turns, messages::seconds(&written));
    // A date that a person wrote stays as they spelt it.
    if chat.date.is_empty() || (chat.times.is_empty() && is_spelt(item, &written)?) {
        chat.date = written;
    }
    chat.title = text(&["title", "name"])?;
    Ok(Some((chat, text(&["conversation_id", "uuid", "id"])?)))
}

fn is_spelt(item: &Object, date: &str) -> Result<bool, Problem> {
    Ok(item.text("date")? == date && Moment::parse(date).is_some())
}

/// Dated by its first turn, or else by `start`.
pub fn dated(turns: Vec<Timed>, start: Option<i64>) -> Chat {
    let chat = chat_of(turns, start);
    let start = chat.times.first().copied().or(start);
    let date = start.map(|seconds| Moment::from_seconds(seconds).iso() + " UTC");
    Chat { date: date.unwrap_or_default(), ..chat }
}

/// The files of conversations that an export's manifest names. `None` if the item is no manifest.
pub fn listed_files(item: &Object) -> Result<Option<Vec<String>>, Problem> {
    if let Some(chatgpt) = item.inner("logical_files") {
        let parts = chatgpt.inner("conversations.json").and_then(|it| it.get("files"));
        let parts = parts.map_or(Ok(Vec::new()), Value::one_or_many)?;
        return parts.into_iter().map(Value::text).collect::<Result<_, _>>().map(Some);
    }
    let Some(claude) = item.get("data_files") else { return Ok(None) };
    let mut names = Vec::new();
    for file in claude.list()? {
        let file = file.object()?;
        let name = file.text("filename")?;
        let is_wanted = match &*file.text("category")? {
            "" => name.contains("conversations") || name.contains("batch"),
            category => category == "conversations",
        };
        names.extend((is_wanted && !name.is_empty()).then_some(name));
    }
    Ok(Some(names))
}

fn chatgpt(mapping: &Object, current: &str) -> Result<Vec<Timed>, Problem> {
    let mut nodes = Vec::new();
    for (id, node) in mapping.fields() {
        let node = node.named("each entry of mapping").object()?;
        let message = node.get("message").map(Value::object).transpose()?;
        nodes.push(Node { id: id.into(), parent: node.text("parent")?, message });
    }
    match branch(&nodes, current)? {
        Branch { end: End::Loop(id), .. } => Err(mapping.value.problem(Cause::BrokenBranch(id))),
        Branch { turns, .. } => Ok(turns),
    }
}

/// Newer exports list every branch, oldest message first, each naming its parent.
fn claude(list: Value, current: &str) -> Result<Vec<Timed>, Problem> {
    let mut nodes: Vec<Node> = Vec::new();
    for message in list.list()? {
        let message = message.named("each message").object()?;
        let (id, parent) = (message.text("uuid")?, message.text("parent_message_uuid")?);
        nodes.push(Node { id, parent, message: Some(message) });
    }
    let mut earlier = HashSet::new();
    for node in &nodes {
        let is_linked = node.parent == nodes[0].parent || earlier.contains(&*node.parent);
        if node.id.is_empty() || !is_linked || (node.parent.is_empty() && !earlier.is_empty()) {
            return messages::turns(list, Wording::AsShown);
        }
        earlier.insert(&*node.id);
    }
    let last = nodes.last().map_or("", |node| &node.id);
    Ok(branch(&nodes, if earlier.contains(current) { current } else { last })?.turns)
}

/// `list` is a copy of the current branch, which may be out of date or left out.
fn open_webui(history: &Object, list: Option<Value>) -> Result<Vec<Timed>, Problem> {
    let mut nodes = Vec::new();
    for (id, message) in history.inner("messages").iter().flat_map(Object::fields) {
        let message = message.named("each message").object()?;
        let parent = message.text("parentId")?;
        // A reply that failed may leave a stub.
        nodes.push(Node { id: id.into(), parent, message: message.has("role").then_some(message) });
    }
    match (branch(&nodes, &history.text("currentId")?)?, list) {
        (Branch { turns, end: End::Root }, _) if !turns.is_empty() => Ok(turns),
        (Branch { turns, .. }, Some(list)) => {
            let listed = messages::turns(list, Wording::AsShown)?;
            Ok(if listed.len() > turns.len() { listed } else { turns })
        }
        (Branch { turns, .. }, None) => Ok(turns),
    }
}
