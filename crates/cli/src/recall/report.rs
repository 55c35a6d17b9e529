//! What `palimpsest recall` prints.

use palimpsest_formats::format_instant;
use palimpsest_memory::Instant;
use palimpsest_recall::{
    Answer, Doubt, Found, Hit, Objection, Quote, Reason, Record, Scored, Store,
};
use serde_json::{Value, json};

use crate::output;

/// How many characters of a record the readable table shows.
const EXCERPT: usize = 160;

pub struct Report {
    pub store: Store,
    pub found: Found,
    pub answer: Option<Answer>,
    pub has_embeddings: bool,
}

impl Report {
    pub fn to_json(&self) -> Value {
        let scored = |Scored { id, score }: &Scored| json!({ "id": id, "score": score });
        json!({
            "answer": self.answer.as_ref().map(|answer| self.answer_json(answer)),
            "hits": self.hits().map(|(hit, record)| hit_json(hit, record)).collect::<Value>(),
            "lists": by_list(self.found.lists.each().map(|list| list.iter().map(scored).collect())),
            "records": self.store.records().count(),
            "visible": self.found.visible,
            "used_vectors": self.found.used_vectors(),
        })
    }

    fn answer_json(&self, answer: &Answer) -> Value {
        let quoted = |Quote { id, text }: &Quote| {
            let mut hit =
                self.store.get(*id).map_or(json!({}), |it| hit_json(&self.found.hit(*id), it));
            hit["quote"] = json!(text);
            hit
        };
        let mut json = quoted(&answer.quote);
        json["reason"] = json!(answer.reason.name());
        json["cue"] = json!(answer.reason.cue());
        json["replaces"] = json!(answer.replaces.as_ref().map(quoted));
        json["sure"] = json!(answer.doubt.is_none());
        json["doubt"] = json!(answer.doubt.as_ref().map(Doubt::name));
        json["rival"] = json!(answer.rival().map(quoted));
        json
    }

    pub fn to_text(&self) -> String {
        let row = |(hit, record): (&Hit, &Record)| {
            let [lexical, tag, vector] =
                hit.ranks.each().map(|rank| rank.map_or("-".into(), |rank| rank.to_string()));
            let score = format!("{:.4}{}", hit.score, if hit.recent { " (recent)" } else { "" });
            let author = record.author.clone().unwrap_or_default();
            [score, lexical, tag, vector, date(record), author, excerpt(&record.text)]
        };
        let header = ["score", "lexical", "tag", "vector", "date", "author", "text"];
        let table =
            (!self.found.hits.is_empty()).then(|| output::table(header, self.hits().map(row)));
        let answer = match &self.answer {
            Some(answer) => self.answer_text(answer),
            None if table.is_some() => "None of these answers the question.".into(),
            None => "Nothing matches.".into(),
        };
        let lists = match self.has_embeddings {
            true => "words, tags and vectors",
            false => "words and tags only; pass --embeddings FOLDER to compare meanings too",
        };
        let (visible, total) = (self.found.visible, self.store.records().count());
        let searched = format!("Searched {visible} of {total} records by {lists}.");
        Vec::from_iter([Some(answer), table, Some(searched)].into_iter().flatten()).join("\n\n")
    }

    fn answer_text(&self, answer: &Answer) -> String {
        let line = |label: &str, Quote { id, text }: &Quote| {
            let date = self.store.get(*id).map(date).unwrap_or_default();
            output::printable(&format!("{label} ({date}): {}", one_line(text)))
        };
        let why = match &answer.reason {
            Reason::Match => {
                "It matches the question, and no later note was taken for an update.".into()
            }
            Reason::Newer => "It is the newest statement of the matter.".into(),
            Reason::Change(words) => {
                output::printable(&format!("It is newer, and says \"{words}\"."))
            }
            Reason::Meaning => "It is newer, and close in meaning.".into(),
            Reason::Previous => "It held before the last change.".into(),
        };
        let label = if answer.doubt.is_some() { "Not sure. Best guess" } else { "Answer" };
        let mut lines = vec![line(label, &answer.quote), why];
        if !matches!(answer.doubt, Some(Doubt::Earlier(_))) {
            lines.extend(answer.replaces.iter().map(|it| line("It replaces", it)));
        }
        lines.extend(answer.doubt.iter().map(|doubt| match doubt {
            Doubt::Later(it) => line("This may be an update", it),
            Doubt::Earlier(it) => line("If that is no update, this still holds", it),
            Doubt::Weak => "No note matches the question well.".into(),
        }));
        let passed_over = answer.passed_over.iter();
        lines.extend(
            passed_over.map(|(it, why)| line(&format!("Passed over as {}", objection(*why)), it)),
        );
        lines.join("\n")
    }

    fn hits(&self) -> impl Iterator<Item = (&Hit, &Record)> {
        self.found.hits.iter().filter_map(|hit| Some((hit, self.store.get(hit.id)?)))
    }
}

fn objection(objection: Objection) -> &'static str {
    match objection {
        Objection::Question => "a question",
        Objection::Wish => "a wish or a plan",
        Objection::Past => "about the past",
        Objection::Brief => "temporary",
        Objection::Another => "about someone or something else",
        Objection::Mention => "a mere mention",
    }
}

fn hit_json(hit: &Hit, record: &Record) -> Value {
    json!({
        "id": hit.id,
        "text": record.text,
        "occurred_at": date(record),
        "recorded_at": format_instant(Instant(record.recorded_at)),
        "author": record.author,
        "tags": record.tags,
        "score": hit.score,
        "ranks": by_list(hit.ranks.each().map(|rank| json!(rank))),
        "recent": hit.recent,
    })
}

fn by_list([lexical, tag, vector]: [Value; 3]) -> Value {
    json!({ "lexical": lexical, "tag": tag, "vector": vector })
}

fn date(record: &Record) -> String {
    format_instant(Instant(record.occurred_at))
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn excerpt(text: &str) -> String {
    let line = one_line(text);
    match line.char_indices().nth(EXCERPT) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
