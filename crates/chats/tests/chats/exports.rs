//! What each app puts in its export, beside the words.

use serde_json::{Value, json};

use crate::support::{chats, outline};

const OPEN_WEBUI: &str = include_str!("../../../../tests/data/reports/open-webui.json");

fn chatgpt(messages: &[Value]) -> String {
    let node = |(at, message): (usize, &Value)| {
        (
            at.to_string(),
            json!({"parent": at.checked_sub(1).map(|it| it.to_string()), "message": message}),
        )
    };
    let mapping = Value::Object(messages.iter().enumerate().map(node).collect());
    json!({"create_time": 1_700_000_000, "mapping": mapping, "current_node": "gone"}).to_string()
}

fn said(role: &str, text: &str, time: Value) -> Value {
    json!({"author": {"role": role}, "content": {"parts": [text]}, "create_time": time})
}

fn reply(fields: Value) -> String {
    let mut message = json!({"role": "assistant"});
    message.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    chats(message.to_string())[0].turns[0].text().into()
}

#[test]
fn each_message_has_its_own_time_or_that_of_the_one_before() {
    let times = [json!(null), json!(1_700_000_100.75), json!(0), json!(1_800_000_000_000_i64)];
    let chat = &chats(chatgpt(&times.map(|time| said("user", "Hi", time))))[0];
    assert_eq!(chat.times, [1_700_000_000, 1_700_000_100, 1_700_000_100, 1_800_000_000]);
    let claude = r#"{"created_at": "2024-01-01T00:00:00Z", "chat_messages": [
        {"sender": "human", "text": "Hi", "created_at": "2024-03-01T09:00:07.5+09:00"}]}"#;
    let chat = &chats(claude)[0];
    assert_eq!((&*chat.date, &*chat.times), ("2024-03-01 00:00 UTC", &[1_709_251_207][..]));
}

#[test]
fn chatgpts_reasoning_and_its_own_roles_are_left_out() {
    let with = |field: &str, value| {
        let mut message = said("assistant", "Unseen", json!(null));
        message[field] = value;
        message
    };
    let export = chatgpt(&[
        said("user", "Hi", json!(null)),
        said("critic", "Unseen", json!(null)),
        with("channel", json!("analysis")),
        with("metadata", json!({"is_thinking_preamble_message": true})),
        with("content", json!({"content_type": "reasoning_recap", "content": "Thought for 2s"})),
        said("assistant", "Hello", json!(null)),
    ]);
    let export = format!(r#"[{export}, {{"title": "Deleted", "mapping": null}}]"#);
    assert_eq!(outline(&chats(export)), ["|2023-11-14 22:13 UTC|U:Hi|A:Hello"]);
}

#[test]
fn citations_and_folded_parts_go_and_the_words_stay() {
    for (written, shown) in [
        ("It rains. \u{e200}cite\u{e202}turn0search3\u{e201} Go.", "It rains. Go."),
        (
            "\u{e203}It rains\u{e204} \u{e200}filecite\u{e202}turn1file0\u{e201}.\u{e206}",
            "It rains.",
        ),
        ("See \u{e200}entity\u{e202}[\"city\",\"York\",0]\u{e201} soon", "See York soon"),
        ("At \u{e200}url\u{e202}Bori\u{e202}turn0search0\u{e201}.", "At Bori."),
        ("Yes【4:0†notes.pdf】【11†source】. 【공지】 stays", "Yes. 【공지】 stays"),
        ("【 Yes【turn0search1】 :contentReference[oaicite:2]{index=2}", "【 Yes"),
        ("<details type=\"reasoning\" done=\"true\">\n> Hm\n</details>\nYes", "Yes"),
        ("<think>Hm</think>Use `<think>` and `</think>`", "Use `<think>` and `</think>`"),
        ("```\nThis block is not supported on your current device yet.\n```\nYes [1]", "Yes [1]"),
    ] {
        assert_eq!(reply(json!({"content": written})), shown);
    }
    assert_eq!(
        reply(json!({"content": "York [1][2, 3]. `a[0]`", "sources": [{}]})),
        "York. `a[0]`"
    );
}

#[test]
fn claudes_blocks_that_the_user_did_not_write_are_left_out() {
    let export = json!({"chat_messages": [{"sender": "human", "text": "All of it", "content": [
        {"type": "injected_prompt_block", "prompt": "A reminder"},
        {"type": "tool_result", "content": [{"type": "text", "text": "Output"}]},
        {"type": "text", "text": "Hi"}]}]});
    assert_eq!(outline(&chats(export.to_string())), ["||U:Hi"]);
}

#[test]
fn open_webui_gives_its_current_branch_in_each_of_its_forms() {
    let expected = [
        "Garden|2025-03-03 11:06 UTC|U:My greenhouse has nine tomato plants.|A:Water them in the morning.",
    ];
    let export: Value = serde_json::from_str(OPEN_WEBUI).unwrap();
    let changed = |change: &dyn Fn(&mut Value)| {
        let mut item = export[0].clone();
        change(&mut item["chat"]);
        item
    };
    let retried = json!({"parentId": "a", "role": "assistant", "content": "Other", "timestamp": 1_741_000_009});
    let steps = json!([
        {"type": "reasoning", "content": [{"type": "output_text", "text": "Hm"}]},
        {"type": "message", "content": [{"type": "output_text", "text": "Water them in the morning."}]}]);
    for item in [
        export.clone(),
        export[0]["chat"].clone(),
        changed(&|chat| chat["messages"] = json!([])),
        changed(&|chat| chat["history"] = json!({"messages": {}, "currentId": null})),
        changed(&|chat| chat["history"]["messages"]["b"]["parentId"] = json!("lost")),
        changed(&|chat| chat["history"]["messages"]["c"] = retried.clone()),
        changed(&|chat| {
            chat["history"]["messages"]["a"]["timestamp"] = json!(1_741_000_000_000_i64)
        }),
        changed(&|chat| {
            chat["history"]["messages"]["b"]["content"] = json!("");
            chat["history"]["messages"]["b"]["output"] = steps.clone();
        }),
    ] {
        let chats = chats(item.to_string());
        assert_eq!(outline(&chats), expected, "{item}");
        assert_eq!(chats[0].times, [1_741_000_000, 1_741_000_004]);
    }
}
