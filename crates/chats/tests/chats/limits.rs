use palimpsest_chats::Cause;

use crate::support::{chats, problem};

#[test]
fn too_many_lines_or_values_are_refused() {
    assert_eq!(problem(vec![b'\n'; 40_000_001]).cause, Cause::TooManyParts);
    assert_eq!(problem("a\n".repeat(2_000_001)).cause, Cause::TooManyLines);
}

#[test]
fn no_depth_of_json_overflows_the_stack() {
    let deep = "[".repeat(200_000) + &"]".repeat(200_000);
    assert_eq!(problem(&deep).to_string(), "item 1: each message must be an object");
    assert_eq!(
        chats(format!(r#"{{"role": "user", "content": "Hello", "extra": {deep}}}"#)).len(),
        1
    );
}

#[test]
fn a_very_long_conversation_is_followed_to_its_newest_leaf() {
    let node = |at: usize| {
        let parent = at.checked_sub(1).map_or(String::new(), |parent| parent.to_string());
        format!(
            r#""{at}": {{"parent": "{parent}", "message": {{"role": "user", "content": "{at}"}}}}"#
        )
    };
    let nodes = Vec::from_iter((0..30_000).rev().map(node)).join(",");
    let turns = chats(format!(r#"{{"mapping": {{{nodes}}}}}"#)).remove(0).turns;
    assert_eq!((turns.len(), turns[0].text(), turns[29_999].text()), (30_000, "0", "29999"));
}
