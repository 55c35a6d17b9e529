//! Text copied from the page of ChatGPT or Claude, which comes with the page's buttons and notices.

use super::label::{Form, Label};
use super::lines::Line;
use super::stamp;
use crate::speaker::Speaker;

const BUTTONS: [&str; 14] = [
    "Copy",
    "Copy code",
    "Edit",
    "CopyEdit",
    "Retry",
    "Share",
    "Sources",
    "Show more",
    "Show thinking",
    "복사",
    "코드 복사",
    "편집",
    "재시도",
    "출처",
];
const NOTICES: [&str; 7] = [
    "ChatGPT can make mistakes",
    "Claude can make mistakes",
    "Claude is AI and can make mistakes",
    "Gemini can make mistakes",
    "Gemini is AI and can make mistakes",
    "ChatGPT는 실수를 할 수 있습니다",
    "Claude는 실수를 할 수 있습니다",
];

/// Takes out the page's own words, if the text is from one, and says whether it is.
pub fn tidy(lines: &mut Vec<Line>) -> bool {
    let is_labelled =
        lines.iter().flat_map(|line| &line.label).any(|label| label.form == Form::Said);
    if !is_labelled && !label_by_buttons(lines) {
        return false;
    }
    for line in lines.iter_mut().filter(|line| !line.is_code) {
        if let Some(at) = NOTICES.iter().find_map(|notice| line.text.find(notice)) {
            line.text = line.text[..at].trim_end().trim_end_matches("Retry");
        }
        // "User: Hi" in a message is a part of it.
        line.label.take_if(|label| label.form != Form::Said);
    }
    // Claude puts the time, or the day, under a message.
    for at in 1..lines.len() {
        let is_reply =
            lines[at].label.as_ref().is_some_and(|it| it.known == Some(Speaker::Assistant));
        let is_whole_message =
            at < 2 || lines[at - 2].label.as_ref().is_some_and(|it| it.words.is_empty());
        if is_reply
            && !is_whole_message
            && let Some(stamp) = stamp::read(lines[at - 1].text)
        {
            lines[at - 1].text = "";
            lines[at].label.iter_mut().for_each(|label| label.stamp = Some(stamp));
        }
    }
    lines.retain(|line| line.is_code || line.label.is_some() || !is_furniture(line.trimmed()));
    true
}

fn is_furniture(line: &str) -> bool {
    let is_status = line.starts_with("Thought for ") || line.ends_with("동안 생각함");
    line.is_empty() || BUTTONS.contains(&line) || (is_status && line.len() < 40)
}

/// Claude's page once named nobody. A question had the user's initials above it and "Edit" below,
/// and a reply had "Retry".
fn label_by_buttons(lines: &mut [Line]) -> bool {
    let has = |button| lines.iter().any(|line| line.trimmed() == button);
    let names_anybody =
        lines.iter().flat_map(|line| &line.label).any(|it| it.known.is_some() && it.has_colon());
    if names_anybody || !has("Edit") || !has("Retry") {
        return false;
    }
    let mut may_be_initials = true;
    for line in lines {
        let text = line.trimmed();
        let is_initials =
            may_be_initials && text.len() <= 2 && text.bytes().all(|it| it.is_ascii_uppercase());
        may_be_initials = text == "Retry";
        let (name, known) = match text {
            "Edit" => ("Claude", Speaker::Assistant),
            _ if is_initials || may_be_initials => ("You", Speaker::User),
            _ => continue,
        };
        line.label = Some(Box::new(Label {
            name,
            known: Some(known),
            form: Form::Said,
            stamp: None,
            words: "",
        }));
    }
    true
}

/// Claude's page gives the start of a message beside its speaker's name, and then the whole of it.
pub fn message(words: &str) -> &str {
    let Some((start, whole)) = words.split_once('\n') else { return words };
    let start = start.trim_end().trim_end_matches(['…', '.']);
    // The steps that led to a reply may come between.
    let mut repeats =
        whole.lines().take(8).filter(|line| !start.is_empty() && line.starts_with(start));
    repeats.next().map_or(words, |line| &whole[line.as_ptr().addr() - whole.as_ptr().addr()..])
}
