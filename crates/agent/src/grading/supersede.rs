//! The grader of Supersede (Patel, arXiv 2606.27472), faults included: it compares spellings.

use super::Verdict;

/// The rule by which Supersede's grader decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SupersedeReason {
    /// The answer has no letter or digit.
    Empty,
    /// This piece of the gold, normalised, is somewhere in the answer, even inside a word.
    Substring(String),
    /// The gold's distinct tokens, each with whether the answer has it. 60% are enough.
    Overlap(Vec<(String, bool)>),
}

/// The decision of Supersede's grader, with its grounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SupersedeRuling {
    /// The rule that decided.
    pub reason: SupersedeReason,
    /// The first old value that the answer has as whole words. It costs reward, not acceptance.
    pub stale: Option<String>,
}

impl SupersedeRuling {
    /// Whether the paper counts the answer as right.
    pub fn accepts(&self) -> bool {
        match &self.reason {
            SupersedeReason::Empty => false,
            SupersedeReason::Substring(_) => true,
            SupersedeReason::Overlap(tokens) => {
                let shared = tokens.iter().filter(|(_, is_shared)| *is_shared).count();
                shared > 0 && shared * 5 >= tokens.len() * 3
            }
        }
    }

    /// The paper only accepts or rejects. A rejection is named here by what else it found.
    pub fn verdict(&self) -> Verdict {
        match self.reason {
            _ if self.accepts() => Verdict::Correct,
            SupersedeReason::Empty => Verdict::Missing,
            _ if self.stale.is_some() => Verdict::Stale,
            _ => Verdict::Wrong,
        }
    }
}

/// Grades as Supersede does, by comparing spellings. Its faults are kept.
///
/// ```
/// use palimpsest_agent::grade_supersede;
///
/// assert!(grade_supersede("6:00 pm", &[], "7:00 pm").accepts());
/// assert!(!grade_supersede("seven", &[], "7").accepts());
/// ```
pub fn grade_supersede(gold: &str, stale: &[String], answer: &str) -> SupersedeRuling {
    let answer = normalise(answer);
    let padded = format!(" {answer} ");
    let has_words = |words: &str| !words.is_empty() && padded.contains(&format!(" {words} "));
    let mut variants = std::iter::once(gold).chain(pieces(gold)).map(normalise);
    let reason = if answer.is_empty() {
        SupersedeReason::Empty
    } else if let Some(variant) = variants.find(|it| it.chars().count() >= 2 && answer.contains(it))
    {
        SupersedeReason::Substring(variant)
    } else {
        let mut tokens: Vec<(String, bool)> = Vec::new();
        for token in normalise(gold).split_whitespace() {
            if tokens.iter().all(|(seen, _)| seen != token) {
                tokens.push((token.to_owned(), has_words(token)));
            }
        }
        SupersedeReason::Overlap(tokens)
    };
    SupersedeRuling { reason, stale: stale.iter().find(|old| has_words(&normalise(old))).cloned() }
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn normalise(text: &str) -> String {
    let text = text.to_lowercase();
    let words = text.split(|c| !is_word_character(c)).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}

/// Cuts at `,` `;` `/` and at the words "or" and "and". That covers "(or", whose bracket is
/// normalised away.
fn pieces(gold: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    for chunk in gold.split_inclusive(|c| !is_word_character(c)) {
        let word = chunk.trim_end_matches(|c| !is_word_character(c));
        if word.eq_ignore_ascii_case("or") || word.eq_ignore_ascii_case("and") {
            pieces.push(&gold[start..at]);
            start = at + word.len();
        }
        at += chunk.len();
    }
    pieces.push(&gold[start..]);
    pieces.into_iter().flat_map(|piece| piece.split([',', ';', '/'])).collect()
}
