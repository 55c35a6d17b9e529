//! What the picture now means.

use palimpsest_recall::{Answer, Doubt, Store};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

use crate::scenario::Ask;
use crate::search::Outcome;

/// In characters.
const QUOTED: usize = 72;
const QUOTED_IN_A_PAIR: usize = 44;

pub struct Lead {
    pub words: String,
    /// To stress after them: the answer, or two that may be it, the older first.
    pub quotes: Vec<String>,
    pub is_sure: bool,
}

pub fn lead(ask: &Ask, outcome: &Outcome, lang: Language) -> Lead {
    let mut date = ask.as_of.spelt(lang);
    if let Some(known) = ask.tuning.known {
        date = t!(lang, sentence.as_recorded, date, known = known.spelt(lang));
    }
    let Some(Answer { quote, doubt, .. }) = &outcome.answer else {
        let words = if ask.tuning.weights == [0; 3] {
            t!(lang, sentence.no_weights).into()
        } else if ask.query.trim().is_empty() {
            t!(lang, sentence.no_query, date)
        } else if outcome.found.visible == 0 {
            t!(lang, sentence.no_notes, date)
        } else if !outcome.found.hits.is_empty() {
            t!(lang, sentence.no_answer, date)
        } else if outcome.found.lists.each().iter().all(|list| list.is_empty()) {
            t!(lang, sentence.no_match, date)
        } else {
            t!(lang, sentence.no_say, date)
        };
        return Lead { words, quotes: Vec::new(), is_sure: true };
    };
    let (words, quotes) = match doubt {
        None => (t!(lang, sentence.finds, date), vec![quote]),
        Some(Doubt::Weak) => (t!(lang, sentence.weak, date), vec![quote]),
        Some(Doubt::Later(later)) => (t!(lang, sentence.unsure, date), vec![quote, later]),
        Some(Doubt::Earlier(earlier)) => (t!(lang, sentence.unsure, date), vec![earlier, quote]),
    };
    let most = if quotes.len() == 1 { QUOTED } else { QUOTED_IN_A_PAIR };
    let quotes = quotes.iter().map(|it| format!("“{}”", shorten(&it.text, most))).collect();
    Lead { words, quotes, is_sure: doubt.is_none() }
}

pub fn detail(store: &Store, ask: &Ask, Outcome { found, .. }: &Outcome, lang: Language) -> String {
    let [words, tags, meaning] = ask.tuning.weights.map(|weight| usize::from(weight > 0));
    let meaning = if found.used_vectors() { meaning } else { 0 };
    let ranking = t!(lang, sentence.rankings)[words + 2 * tags + 4 * meaning];
    let (visible, count) = (found.visible, store.records().count());
    t!(lang, sentence.visible, visible, count, ranking)
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::{English, Korean};
    use palimpsest_ui::Scenario;

    use super::*;
    use crate::day::Day;
    use crate::index::store_of;
    use crate::scenario::RecallScenario;
    use crate::search::search;

    fn told(scenario: &RecallScenario, lang: Language) -> String {
        let (store, ask) = (store_of(&scenario.notes.records), &scenario.ask);
        let Lead { words, quotes, .. } = lead(ask, &search(&store, ask, None), lang);
        words + &quotes.join(" ")
    }

    fn told_of(json: &str) -> String {
        told(&RecallScenario::read(json.as_bytes(), English).unwrap(), English)
    }

    #[test]
    fn the_answer_follows_the_date() {
        let on = |day| told_of(&format!(r#"{{"preset": "decisions", "as_of": "{day}"}}"#));
        assert_eq!(on("2024-01-01"), "As of 1 Jan 2024, nothing had been noted yet.");
        assert_eq!(on("2024-01-31"), "As of 31 Jan 2024, no note matches.");
        assert!(on("2024-02-01").contains("Elasticsearch"));
        assert!(on("2024-09-15").contains("OpenSearch"));
        assert!(on("2025-06-01").contains("Postgres"));
    }

    #[test]
    fn a_note_that_may_be_an_update_is_shown_beside_the_old_one() {
        let json = r#"{"query": "What do I drive?", "records": [
            {"date": "2024-01-01", "text": "I drive a Fiesta."},
            {"date": "2024-06-01", "text": "Picked up a Kia."}]}"#;
        assert!(told_of(json).ends_with("is not sure: “I drive a Fiesta.” “Picked up a Kia.”"));
    }

    #[test]
    fn a_search_that_cannot_find_anything_says_why() {
        assert!(told_of(r#"{"preset": "korean", "weights": [0, 0, 0]}"#).contains("weight is 0"));
        assert!(told_of(r#"{"preset": "korean", "query": " "}"#).starts_with("Type a question"));
    }

    #[test]
    fn an_example_gives_the_same_answer_in_korean() {
        let json =
            br#"{"preset": "decisions", "query": "Who does our hosting?", "as_of": "2024-06-01"}"#;
        let told = told(&RecallScenario::read(json, Korean).unwrap(), Korean);
        assert!(
            ["2024년 6월 1일", "호스팅은", "Heroku"].iter().all(|it| told.contains(it)),
            "{told}"
        );
    }

    #[test]
    fn korean_is_found_without_its_particle() {
        let busan = r#"{"preset": "korean", "query": "부산", "as_of": "2024-03-15"}"#;
        assert!(told_of(busan).contains("민수는 부산에 산다"));
        let sleep = r#"{"preset": "korean", "query": "잠", "as_of": "2025-03-01"}"#;
        assert!(told_of(sleep).contains("보리는 집에서"));
    }

    #[test]
    fn the_manuals_scenario_opens_and_system_time_hides_a_late_note() {
        let manual = include_str!("../../../../docs/recall.md");
        let (json, _) = manual.split_once("```json\n").unwrap().1.split_once("```").unwrap();
        let mut scenario = RecallScenario::read(json.as_bytes(), English).unwrap();
        assert!(told(&scenario, English).contains("7F"));
        scenario.ask.tuning.known = Day::parse("2024-03-15").ok();
        assert!(told(&scenario, English).contains("3F"));
    }
}
