//! LongMemEval's format, with two fields of our own: `stale` and `haystack_titles`.
//!
//! `has_answer` and the sessions' ids say where the evidence is, so they are never read.

use palimpsest_agent::{Chat, Episode, Turn, in_sittings};

use super::messages::{self, Wording};
use super::value::{Object, Value};
use crate::order::oldest_first;
use crate::turns::chat_of;
use crate::{Cause, Problem};

/// `number` stands in for a missing id.
pub fn episode(item: &Object, number: usize) -> Result<Episode, Problem> {
    let question = item.text("question")?;
    if question.is_empty() {
        return Err(item.value.problem(Cause::Missing("question")));
    }
    let sessions = item.require("haystack_sessions")?.list()?;
    let dates = per_session(item, "haystack_dates", sessions.len())?;
    let titles = per_session(item, "haystack_titles", sessions.len())?;
    let mut chats = Vec::new();
    for ((session, date), title) in sessions.into_iter().zip(dates).zip(titles) {
        let turns =
            messages::turns(session.named("each entry of haystack_sessions"), Wording::Exact)?;
        chats.push(Chat { title, date, ..chat_of(turns, None) });
    }
    let id = item.text("question_id")?;
    Ok(Episode {
        id: if id.is_empty() { number.to_string() } else { id },
        kind: item.text("question_type")?,
        question,
        answer: item.text("answer")?,
        stale: texts(item, "stale")?,
        asked_on: item.text("question_date")?,
        chats: in_sittings(oldest_first(chats)),
    })
}

fn texts(item: &Object, field: &'static str) -> Result<Vec<String>, Problem> {
    let values = item.get(field).map_or(Ok(Vec::new()), Value::one_or_many)?;
    values.into_iter().map(Value::text).collect()
}

/// One text for each session. The whole list may be left out.
fn per_session(
    item: &Object,
    field: &'static str,
    expected: usize,
) -> Result<Vec<String>, Problem> {
    let mut texts = texts(item, field)?;
    let found = texts.len();
    if found != 0 && found != expected {
        return Err(item.require(field)?.problem(Cause::Uneven { field, found, expected }));
    }
    texts.resize(expected, String::new());
    Ok(texts)
}

/// Writes episodes in LongMemEval's format, which [`crate::read`] reads back.
///
/// A JSON list with one item on each line. An episode does not say where its evidence is, so
/// `answer_session_ids` is empty.
pub fn to_longmemeval(episodes: &[Episode]) -> String {
    let items: Vec<String> = episodes.iter().map(item).collect();
    format!("[\n{}\n]", items.join(",\n"))
}

fn item(episode: &Episode) -> String {
    let chats = &episode.chats;
    let session_id = |number| quote(&format!("{}-{number}", episode.id));
    let mut fields = vec![
        ("question_id", quote(&episode.id)),
        ("question_type", quote(&episode.kind)),
        ("question", quote(&episode.question)),
        ("answer", quote(&episode.answer)),
        ("stale", list(&mut episode.stale.iter().map(|value| quote(value)))),
        ("question_date", quote(&episode.asked_on)),
        ("answer_session_ids", "[]".into()),
        ("haystack_session_ids", list(&mut (1..=chats.len()).map(session_id))),
        ("haystack_dates", list(&mut chats.iter().map(|chat| quote(&chat.date)))),
        ("haystack_sessions", list(&mut chats.iter().map(session))),
    ];
    if chats.iter().any(|chat| !chat.title.is_empty()) {
        fields.push(("haystack_titles", list(&mut chats.iter().map(|chat| quote(&chat.title)))));
    }
    let fields: Vec<String> =
        fields.iter().map(|(name, value)| format!("\"{name}\":{value}")).collect();
    format!("{{{}}}", fields.join(","))
}

fn session(chat: &Chat) -> String {
    list(&mut chat.turns.iter().enumerate().map(|(at, turn)| {
        let role = if matches!(turn, Turn::User(_)) { "user" } else { "assistant" };
        let time =
            chat.times.get(at).map_or(String::new(), |time| format!(",\"timestamp\":{time}"));
        format!("{{\"role\":\"{role}\",\"content\":{}{time}}}", quote(turn.text()))
    }))
}

fn list(items: &mut dyn Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}

fn quote(text: &str) -> String {
    serde_json::to_string(text).expect("any string can be written")
}
