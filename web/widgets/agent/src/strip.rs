//! Each question across the conversations: whether the notes held its answer.

use palimpsest_agent::{Holding, Verdict};
use palimpsest_model_view::words::{holding, verdict};
use palimpsest_policies::{Mark, Run};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::marks::marks;

const MOST_QUESTIONS: usize = 6;

pub struct Line {
    /// Its position and its words. The line of page numbers has none.
    pub question: Option<(usize, String)>,
    /// One for each page.
    pub cells: Vec<Cell>,
}

pub struct Cell {
    pub class: &'static str,
    pub sign: String,
    pub label: String,
}

pub fn page_numbers(run: &Run, lang: Language) -> Line {
    let cell = |sign, label| Cell { class: "page", sign, label };
    let numbered = |number: usize| cell(number.to_string(), t!(lang, pages.conversation, number));
    let answers = cell("?".into(), t!(lang, pages.answers).into());
    Line { question: None, cells: (1..=run.chats.len()).map(numbered).chain([answers]).collect() }
}

/// For the questions whose answer is known.
pub fn questions(run: &Run, lang: Language) -> Vec<Line> {
    let marks = marks(run).unwrap_or_default();
    let mark = |at: usize| marks.get(at).cloned().unwrap_or_default();
    let graded = run.questions.iter().enumerate().filter(|(_, asked)| !asked.gold.is_empty());
    graded.take(MOST_QUESTIONS).map(|(at, _)| line(run, at, mark(at), lang)).collect()
}

fn line(run: &Run, at: usize, mark: Mark, lang: Language) -> Line {
    let holdings = mark.trace.map(|trace| trace.holdings).unwrap_or_default();
    let held = |chat: usize| {
        let (name, found) = (t!(lang, pages.conversation, number = chat + 1), holdings.get(chat));
        let (class, sign, meaning) = holding(found.copied().unwrap_or(Holding::NotYetTold), lang);
        let label = if found.is_some() { format!("{name}: {meaning}") } else { name };
        Cell { class, sign: sign.into(), label }
    };
    let ruling = mark.verdict;
    let alike = match ruling {
        None => Holding::NotYetTold,
        Some(Verdict::Correct) => Holding::Current,
        Some(Verdict::Stale) => Holding::Stale,
        Some(_) => Holding::Absent,
    };
    let ((class, sign, _), word) = (holding(alike, lang), ruling.map(|it| verdict(it, lang).1));
    let label = format!("{}: {}", t!(lang, pages.answers), word.unwrap_or_default());
    let cells = (0..run.chats.len()).map(held).chain([Cell { class, sign: sign.into(), label }]);
    Line { question: Some((at, run.questions[at].question.clone())), cells: cells.collect() }
}

#[cfg(test)]
mod tests {
    use Language::English;

    use super::*;
    use crate::scenario::AgentScenario;

    #[test]
    fn each_graded_question_has_a_cell_for_every_page_and_ends_in_its_verdict() {
        let mut scenario = AgentScenario::named("compare");
        scenario.ask("Who am I?");
        let right = |side: usize| {
            let (run, pages) = (&scenario.runs[side], scenario.answers_page() + 1);
            let lines = questions(run, English);
            assert_eq!((lines.len(), page_numbers(run, English).cells.len()), (3, pages));
            assert!(lines.iter().all(|line| line.cells.len() == pages));
            lines.iter().filter(|line| line.cells[pages - 1].sign == "✓").count()
        };
        assert_eq!([right(0), right(1)], [0, 3]);
    }
}
