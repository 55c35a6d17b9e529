//! A conversation from ChatGPT's export, from Claude's, or with a plain list of messages.

use std::collections::HashMap;

use palimpsest_agent::{Chat, Turn};
use palimpsest_text::Moment;

use crate::json::{Object, Value};
use crate::{Cause, Problem, messages};

/// `None` if the item is no conversation.
pub fn chat(item: &Object) -> Result<Option<Chat>, Problem> {
    let turns = if let Some(mapping) = item.get("mapping") {
        chatgpt(&mapping.object()?, item.text("current_node")?)?
    } else if let Some(list) = item.get("chat_messages") {
        claude(list)?
    } else if let Some(list) = item.first_of(&["messages", "turns"]) {
        messages::turns(list)?
    } else {
        return Ok(None);
    };
    let title = item.first_of(&["title", "name"]).map_or(Ok(String::new()), Value::text)?;
    let date = match item.first_of(&["create_time", "created_at", "update_time", "updated_at"]) {
        Some(time) => {
            let time = time.text()?;
            moment(&time).map_or(time, |moment| moment.iso() + " UTC")
        }
        None => item.text("date")?,
    };
    Ok(Some(Chat { title, date, turns, ..Chat::default() }))
}

fn moment(time: &str) -> Option<Moment> {
    Moment::parse(time).or_else(|| Some(Moment(seconds(time)? / 60)))
}

/// Unix time, which some tools rewrite in milliseconds.
fn seconds(time: &str) -> Option<i64> {
    let whole: i64 = time.split('.').next()?.parse().ok()?;
    Some(if whole > 100_000_000_000 { whole / 1000 } else { whole })
}

/// Every edit and retry is a branch of the tree. The conversation is the path to `current`.
fn chatgpt(mapping: &Object, current: String) -> Result<Vec<Turn>, Problem> {
    let mut nodes = Vec::new();
    for (id, node) in mapping.fields() {
        let node = node.named("each entry of mapping").object()?;
        let message = node.get("message").map(Value::object).transpose()?;
        nodes.push(Node { id: id.into(), parent: node.text("parent")?, message });
    }
    let leaf = if current.is_empty() { newest_leaf(&nodes) } else { current };
    match branch(&nodes, &leaf)? {
        (turns, missing) if missing.is_empty() => Ok(turns),
        (_, missing) => Err(mapping.value.problem(Cause::BrokenBranch(missing))),
    }
}

/// Newer exports list every branch, oldest message first, each naming its parent.
fn claude(list: Value) -> Result<Vec<Turn>, Problem> {
    let mut nodes: Vec<Node> = Vec::new();
    for message in list.list()? {
        let message = message.named("each message").object()?;
        let (id, parent) = (message.text("uuid")?, message.text("parent_message_uuid")?);
        nodes.push(Node { id, parent, message: Some(message) });
    }
    let mut earlier = Index::new();
    for node in &nodes {
        let is_linked = node.parent == nodes[0].parent || earlier.contains_key(&*node.parent);
        if node.id.is_empty() || !is_linked || (node.parent.is_empty() && !earlier.is_empty()) {
            return messages::turns(list);
        }
        earlier.insert(&node.id, node);
    }
    Ok(branch(&nodes, nodes.last().map_or("", |node| &node.id))?.0)
}

type Index<'a> = HashMap<&'a str, &'a Node<'a>>;

struct Node<'a> {
    id: String,
    parent: String,
    message: Option<Object<'a>>,
}

fn index<'a>(nodes: &'a [Node<'a>], by: fn(&'a Node<'a>) -> &'a str) -> Index<'a> {
    nodes.iter().map(|node| (by(node), node)).collect()
}

fn newest_leaf(nodes: &[Node]) -> String {
    let written = |node: &&Node| seconds(&node.message.as_ref()?.text("create_time").ok()?);
    let by_parent = index(nodes, |node| &node.parent);
    let leaves = nodes.iter().filter(|node| !by_parent.contains_key(&*node.id));
    leaves.max_by_key(written).map(|node| node.id.clone()).unwrap_or_default()
}

/// The turns that lead to `id`, and the ancestor at which the trail ends: empty at a true root.
fn branch<'a>(nodes: &'a [Node<'a>], mut id: &'a str) -> Result<(Vec<Turn>, String), Problem> {
    let (mut turns, mut unvisited) = (Vec::new(), index(nodes, |node| &node.id));
    // Taking each node out ends a loop.
    while let Some(node) = unvisited.remove(id) {
        if let Some(message) = &node.message {
            turns.extend(messages::turn(message)?);
        }
        id = &node.parent;
    }
    turns.reverse();
    Ok((turns, id.to_owned()))
}
