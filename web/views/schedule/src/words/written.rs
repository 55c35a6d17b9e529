//! What an exam asks of a schedule in textbook notation.

use palimpsest_schedule::{AsWritten, Edge, Name, Property, Script, Witness};
use palimpsest_text::Language;
use palimpsest_words::t;

use super::sessions::as_subject;

/// Whether it is conflict-serializable, with the order or the cycle.
pub fn serializability(judged: &AsWritten, lang: Language) -> String {
    let chain = |names: &[Name]| Vec::from_iter(names.iter().map(Name::to_string)).join(" → ");
    match judged.conflict_order.as_deref() {
        Some([]) => t!(lang, written.all_abort).to_owned(),
        Some(order) => t!(lang, written.serializable, order = chain(order)),
        None => {
            let round = judged.cycle.iter().chain(judged.cycle.first()).map(|edge| edge.from);
            t!(lang, written.not_serializable, cycle = chain(&Vec::from_iter(round)))
        }
    }
}

/// Such as `r1[x] before w2[x]`.
pub fn conflict(script: &Script, edge: &Edge, lang: Language) -> String {
    let [first, second] = edge.steps.map(|step| &script.steps()[step].text);
    t!(lang, written.before, first, second)
}

/// For recoverable, cascadeless and strict in turn: a tone, the answer, and why.
pub fn properties(
    script: &Script,
    judged: &AsWritten,
    lang: Language,
) -> [(&'static str, String, String); 3] {
    let all = [&judged.recoverable, &judged.cascadeless, &judged.strict];
    std::array::from_fn(|at| {
        let name = t!(lang, written.properties)[at];
        match all[at] {
            Property::Holds => {
                ("is-current", format!("✓ {name}"), t!(lang, written.holds)[at].into())
            }
            Property::Broken(Witness { edge, commit }) => {
                let (pair, writer) = (conflict(script, edge, lang), as_subject(edge.from, lang));
                let step = &script.steps()[commit.unwrap_or(edge.steps[1])].text;
                let answer = t!(lang, written.negated)[at];
                ("is-fault", format!("✗ {answer}"), t!(lang, written.too_soon, pair, writer, step))
            }
            Property::Undecided(Witness { edge, .. }) => {
                let pair = conflict(script, edge, lang);
                ("is-neutral", format!("? {name}"), t!(lang, written.undecided, pair))
            }
        }
    })
}
