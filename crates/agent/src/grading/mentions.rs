//! The values that an answer names, and which of them it stands by.

use std::ops::Range;

use super::term::Term;
use super::{Key, Named, Standing, cues, measures};

pub(super) struct Mention {
    pub named: Named,
    pub standing: Standing,
    pub span: Range<usize>,
}

/// In the answer's order, each either claimed or denied.
pub(super) fn mentions(asked: &[Term], gold: &Key, stale: &[Key], said: &[Term]) -> Vec<Mention> {
    let keys =
        std::iter::once((Named::Gold, gold)).chain(stale.iter().map(|key| (Named::Stale, key)));
    let mut spans = Vec::new();
    for (named, key) in keys {
        spans.extend(key.spans_in(said).into_iter().map(|span| (named, span)));
    }
    let is_new = |span: &Range<usize>| span.len() > 1 || !asked.contains(&said[span.start]);
    spans.extend(gold.rivals_in(said).into_iter().filter(is_new).map(|span| (Named::Other, span)));
    spans.retain(|(_, span)| !echoes(asked, said, span));

    // The longest reading of a stretch wins, so that "New York" does not also name "York".
    spans.sort_by_key(|(_, span)| std::cmp::Reverse(span.len()));
    let mut found: Vec<Mention> = Vec::new();
    for (named, span) in spans {
        let at = found.partition_point(|taken| taken.span.end <= span.start);
        if found.get(at).is_none_or(|taken| span.end <= taken.span.start) {
            let standing =
                if cues::is_denied(said, &span) { Standing::Denied } else { Standing::Claimed };
            found.insert(at, Mention { named, standing, span });
        }
    }
    found
}

/// "In the past 2 years" may repeat the question, unless that offers a choice of numbers.
fn echoes(asked: &[Term], said: &[Term], span: &Range<usize>) -> bool {
    let Some(pair @ [Term::Number(_), Term::Word(_)]) = said.get(span.start..span.start + 2) else {
        return false;
    };
    span.len() <= 2 && !cues::offers_choice(asked) && asked.windows(2).any(|window| window == pair)
}

/// Sets aside what is not the answer to this question.
pub(super) fn weigh(found: &mut [Mention], asked: &[Term], gold: &Key, said: &[Term]) {
    let is_claimed = |it: &&Mention| it.standing == Standing::Claimed;
    let right = found.iter().filter(is_claimed).find(|it| it.named == Named::Gold);
    if let Some(right) = right.map(|it| it.span.clone()) {
        set_aside(found, Standing::Aside, &|it| {
            it.named == Named::Other
                && (has_other_unit(asked, gold, said, &it.span)
                    || explains(said, &right, &it.span)
                    || (is_code(said, &right) && !is_code(said, &it.span)))
        });
    }
    // "It was 4" is an answer; "it was 3, now 4" has only one, and the question says which.
    let wants_past = cues::asks_past(asked);
    let is_other_time = |it: &Mention| cues::is_past(said, &it.span) != wants_past;
    if !found.iter().filter(is_claimed).all(is_other_time) {
        set_aside(found, Standing::Overtaken, &is_other_time);
    }
    let concludes = |it: &&Mention| {
        if wants_past { cues::is_sum(said, &it.span) } else { cues::is_conclusion(said, &it.span) }
    };
    if let Some(start) = found.iter().filter(is_claimed).rfind(concludes).map(|it| it.span.start) {
        set_aside(found, Standing::Overtaken, &|it| it.span.start < start && !concludes(&it));
    }
}

fn set_aside(found: &mut [Mention], standing: Standing, applies: &dyn Fn(&Mention) -> bool) {
    for mention in found.iter_mut().filter(|it| it.standing == Standing::Claimed && applies(it)) {
        mention.standing = standing;
    }
}

/// The 2 of "in 2 years you read 5 books".
fn has_other_unit(asked: &[Term], gold: &Key, said: &[Term], span: &Range<usize>) -> bool {
    said.get(span.start + 1).and_then(measures::unit).is_some_and(|unit| {
        span.len() == 1 && !gold.has_unit(unit) && !measures::units(asked).contains(&unit)
    })
}

/// The 12 of "gate B12" names something, so only another such name is its rival.
fn is_code(said: &[Term], span: &Range<usize>) -> bool {
    let letter = said[..span.start].last().and_then(Term::word);
    letter.is_some_and(|letter| letter.len() == 1 && letter != "i")
}

/// The 3 of "5 bikes, with 3 locks": it follows the answer, and counts something else.
fn explains(said: &[Term], answer: &Range<usize>, span: &Range<usize>) -> bool {
    let Some(between) = said.get(answer.end..span.start) else { return false };
    if cues::is_compared(said, span) {
        return true;
    }
    let is_range = between.iter().all(|term| term.is_in("to and"));
    let counted = said.get(span.end).filter(|term| matches!(term, Term::Word(_)));
    let is_labelled = counted.is_some() || between.len() > 3;
    is_labelled
        && !is_range
        && (counted.is_none() || counted != said.get(answer.end))
        && !cues::is_alternative(said, span)
        && !cues::is_conclusion(said, span)
        && !cues::is_guess(said, span)
}
