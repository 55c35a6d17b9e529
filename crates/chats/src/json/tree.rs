//! Every edit and retry is a branch of a tree. The conversation is the path to one leaf.

use std::collections::{HashMap, HashSet};

use super::messages::{self, Wording};
use super::value::Object;
use crate::Problem;
use crate::turns::Timed;

pub struct Node<'a> {
    pub id: String,
    pub parent: String,
    pub message: Option<Object<'a>>,
}

pub struct Branch {
    pub turns: Vec<Timed>,
    pub end: End,
}

/// Where the way up from a leaf stops.
pub enum End {
    Root,
    /// At a parent that is not there.
    Gap,
    /// Back at the node with this id.
    Loop(String),
}

/// The way to `current`, or to the newest leaf if there is no such node.
pub fn branch(nodes: &[Node], current: &str) -> Result<Branch, Problem> {
    let mut unvisited: HashMap<&str, &Node> = nodes.iter().map(|node| (&*node.id, node)).collect();
    let mut id = if unvisited.contains_key(current) { current } else { newest_leaf(nodes) };
    let mut turns = Vec::new();
    while let Some(node) = unvisited.remove(id) {
        if let Some(message) = &node.message {
            turns.extend(messages::turn(message, Wording::AsShown)?);
        }
        id = &node.parent;
    }
    turns.reverse();
    let end = match id {
        "" => End::Root,
        _ if nodes.iter().any(|node| node.id == id) => End::Loop(id.into()),
        _ => End::Gap,
    };
    Ok(Branch { turns, end })
}

fn newest_leaf<'a>(nodes: &'a [Node]) -> &'a str {
    let parents: HashSet<&str> = nodes.iter().map(|node| &*node.parent).collect();
    let leaves = nodes.iter().filter(|node| !parents.contains(&*node.id));
    let newest = leaves.max_by_key(|node| node.message.as_ref().and_then(messages::time));
    newest.map_or("", |node| &node.id)
}
