//! The program picks out a line or two, and the model copies the answer from them. A small model
//! cannot tell which of two values is newer.

use palimpsest_agent::{Call, Message, Purpose, Reply};

use super::grammar::one_of;
use crate::{Asked, Work};
use palimpsest_reading::{Question, Sentence, lexicon};

const MOST_TOKENS: usize = 40;

/// What a policy has found on a question. See [`Asked`] for the last two.
#[derive(Default)]
pub struct Evidence {
    /// For the model: none, one, or an earlier and a later one.
    pub texts: Vec<String>,
    pub replaced: String,
    pub rival: String,
}

/// For the first open question on which `find` has anything. Where it has nothing, no model is asked: it
/// would make something up.
pub fn next_call(work: &mut Work, find: impl Fn(&Asked, &Question) -> Evidence) -> Option<Call> {
    next_call_with(work, find, call)
}

/// [`next_call`] with a prompt of one's own, from the question, the evidence and the question's place.
pub fn next_call_with(
    work: &mut Work,
    find: impl Fn(&Asked, &Question) -> Evidence,
    call: impl Fn(&Question, &[String], usize) -> Call,
) -> Option<Call> {
    loop {
        let at = work.open_question()?;
        let asked = &mut work.questions[at];
        let question = Question::new(&asked.question);
        let Evidence { texts, replaced, rival } = find(asked, &question);
        (asked.evidence, asked.replaced, asked.rival) = (texts.join("\n"), replaced, rival);
        if !texts.is_empty() {
            return Some(call(&question, &texts, at));
        }
        let text = if question.is_korean() { lexicon::KOREAN_UNKNOWN } else { lexicon::UNKNOWN };
        asked.reply = Some(Reply { text: text.into(), ..Reply::default() });
    }
}

/// `evidence` is one text, or an earlier and a later one.
fn call(question: &Question, evidence: &[String], at: usize) -> Call {
    let told = match evidence {
        [earlier, later] => format!("Earlier I said: {earlier}\nNow I say: {later}"),
        _ => evidence.join("\n"),
    };
    let request = format!(
        "{told}\n\nQuestion: {}\nAnswer briefly, from the text above.",
        question.sentence.text
    );
    let grammar = if let [only] = evidence { values_of_the_kind(question, only) } else { None };
    Call {
        messages: vec![
            Message::new("system", "You read carefully."),
            Message::new("user", &request),
        ],
        max_tokens: MOST_TOKENS,
        grammar,
        purpose: Purpose::Answer(at),
    }
}

fn values_of_the_kind(question: &Question, evidence: &str) -> Option<String> {
    let said = Sentence::new(evidence, 0);
    let best = said.values.iter().map(|value| question.fit(&said, value)).fold(0.0, f64::max);
    let values = said
        .values
        .iter()
        .filter(|value| question.fit(&said, value) == best)
        .map(|value| said.spell_value(value).to_owned());
    (best > 0.0 && !question.wants.is_empty()).then(|| one_of(&Vec::from_iter(values)))
}
