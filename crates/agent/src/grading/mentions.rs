//! The values that an answer names, and which of them it stands by.
//!
//! No rule here favours the gold over a rival in the same place. So an answer that lists values
//! has at most one of them counted, and gains nothing by the rest.

use std::ops::Range;

use super::answer::Answer;
use super::clauses::Link;
use super::cues::{Prominence, Setting, Tense};
use super::matching::{is_same_kind, is_year};
use super::reading::{Row, Term, korean};
use super::search::{Found, search, sorted};
use super::{Key, Named, Standing, rivals};

/// A gold with more words than this is a sentence, and no bare name is its rival.
const LONGEST_NAME: usize = 6;
/// The gold's first values show what kinds its rivals are of.
const KINDS: usize = 8;

pub(super) struct Mention {
    pub named: Named,
    pub standing: Standing,
    pub span: Range<usize>,
    /// It is joined to the next or the last by "or", or is one end of a range.
    pub is_alternative: bool,
    pub is_conclusion: bool,
    is_sequel: bool,
    is_sum: bool,
    is_guess: bool,
    is_reported: bool,
    is_off_topic: bool,
    tense: Tense,
    prominence: Prominence,
}

impl Mention {
    pub fn is_claimed(&self) -> bool {
        self.standing == Standing::Claimed
    }
}

/// In the answer's order. Only what is said of each counts so far: [`weigh`] compares them.
pub(super) fn mentions(answer: &Answer, stale: &[Key]) -> Vec<Mention> {
    let (found, said) = (find(answer, stale), answer.said);
    let mut mentions: Vec<Mention> = Vec::new();
    for (at, it) in found.iter().enumerate() {
        let clause = answer.clause_at(it.span.start).min(answer.clauses.len().saturating_sub(1));
        let Some(clause) = answer.clauses.get(clause) else { break };
        let reach = answer.around(&it.span);
        let previous_end = mentions.last().map_or(0, |previous| previous.span.end);
        let next_start = found.get(at + 1).map_or(said.len(), |next| next.span.start);
        let left = &said[reach.start.max(previous_end)..it.span.start];
        let right = &said[it.span.end..reach.end.min(next_start)];
        let setting = Setting { answer, found: it, clause, left, right };
        let mut mention = Mention {
            named: it.named,
            standing: match () {
                _ if setting.is_beside_the_point() => Standing::Aside,
                _ if setting.is_denied() => Standing::Denied,
                _ if it.is_bound => Standing::Limit,
                _ => Standing::Claimed,
            },
            span: it.span.clone(),
            is_alternative: korean::ends_in(&it.ending, "인지 든지")
                || clause.link == Link::Or && left.len() < 2
                || said.at(reach.end).is_in("or 또는 아니면 혹은") && right.len() < 2,
            is_conclusion: setting.is_conclusion(),
            is_sequel: setting.is_sequel(),
            is_sum: setting.is_sum(),
            is_guess: setting.is_guess(),
            is_reported: setting.is_reported(),
            is_off_topic: setting.is_off_topic(),
            tense: setting.tense(),
            prominence: setting.prominence(),
        };
        // In "not 3 or 4" and "3 and 4 of them", what is said of one is said of both.
        let between = &said[previous_end..it.span.start];
        let is_joined = between.back(1).is_in("or nor ~ / 또는 아니면 혹은")
            || between.len() == 1 && between.has("and to") && !answer.has_foreign(right);
        if let Some(previous) = mentions
            .last_mut()
            .filter(|it| is_joined && between.len() < 3 && it.tense != Tense::Replaced)
        {
            if mention.is_claimed() && previous.standing != Standing::Limit {
                (mention.standing, mention.tense) = (previous.standing, previous.tense);
            }
            mention.prominence = mention.prominence.max(previous.prominence);
            (previous.prominence, mention.is_guess) = (mention.prominence, true);
        }
        mentions.push(mention);
    }
    mentions
}

/// The gold, the old values and their rivals, in order and apart.
fn find(answer: &Answer, stale: &[Key]) -> Vec<Found> {
    let &Answer { question, gold, said, .. } = answer;
    let mut found = search(question, gold, stale, said);
    let kinds = Vec::from_iter(gold.values().take(KINDS));
    let is_rival = |&at: &usize| {
        let term = &said[at];
        term.is_value() && !question.has(term) && kinds.iter().any(|it| is_same_kind(it, term))
    };
    let other = |span: Range<usize>| Found {
        is_bound: said[span.start].bound.is_some() && kinds.iter().all(|it| it.bound.is_none()),
        ..Found::new(Named::Other, said, span)
    };
    found.extend((0..said.len()).filter(is_rival).map(|at| other(at..at + 1)));
    found.retain(|it| it.span.len() > 1 || !question.is_echoed(said, it.span.start));
    if !kinds.is_empty() {
        return apart(found, said.len());
    }
    found = apart(found, said.len());
    let is_name = |it: &&Found| it.named == Named::Gold && it.span.len() <= LONGEST_NAME;
    if !found.iter().any(|it| is_name(&it)) {
        return found;
    }
    let mut is_found = vec![false; said.len()];
    found.iter().for_each(|it| is_found[it.span.clone()].fill(true));
    for it in found.iter_mut().filter(|it| it.named == Named::Gold) {
        let is_free =
            |longer: &Range<usize>| longer.clone().all(|at| it.span.contains(&at) || !is_found[at]);
        if let Some(longer) = rivals::longer_name(answer, &it.span).filter(is_free) {
            *it = Found::new(Named::Longer, said, longer);
        }
    }
    let unknown = rivals::unknown_names(answer, &found);
    found.extend(unknown.into_iter().map(other));
    apart(found, said.len())
}

/// The longest reading of a stretch wins, so that "New York" does not also name "York".
fn apart(found: Vec<Found>, length: usize) -> Vec<Found> {
    let mut is_taken = vec![false; length];
    let mut by_start = vec![None; length];
    for at in sorted(&mut (0..found.len()), &|at| (length - found[at].span.len()) as u64) {
        let span = &found[at].span;
        if !is_taken[span.clone()].contains(&true) {
            is_taken[span.clone()].fill(true);
            by_start[span.start] = Some(at);
        }
    }
    by_start.iter().filter_map(|&at| Some(found[at?].clone())).collect()
}

/// Sets aside what is not the answer to this question.
pub(super) fn weigh(answer: &Answer, found: &mut [Mention]) {
    let &Answer { question, gold, said, .. } = answer;
    let is_over = |it: &Mention| match it.tense {
        Tense::Replaced => !question.asks_past,
        Tense::Former => !question.asks_past && !question.is_past_tense,
        Tense::Past | Tense::Plain => false,
    };
    set_aside(found, Standing::Overtaken, &is_over);
    // "I have no record of your rent, only of a $900 deposit."
    let (declines, lacks_it) = (answer.declines(), answer.lacks_it());
    let is_only_told = |it: &Mention| match it.prominence {
        Prominence::Background | Prominence::Subject => declines || lacks_it,
        Prominence::Remark => lacks_it || declines && it.is_reported,
        Prominence::Direct => (declines || lacks_it) && it.is_reported && it.is_off_topic,
    };
    set_aside(found, Standing::Aside, &is_only_told);
    let has_unit = |term: &&Term| term.amount().is_some_and(|it| !it.units.is_none());
    let wanted = gold.values().find(has_unit).or(gold.values().next());
    let is_other_measure = |it: &Mention| {
        it.named == Named::Other
            && wanted.is_some_and(|wanted| measures_else(answer, wanted, &said[it.span.start]))
    };
    prefer(found, Standing::Aside, &is_other_measure);
    // "4 cars and 2 bikes", when asked how many bikes.
    let counts_it = |it: &Mention| question.is_about(said.at(it.span.end));
    if wanted.is_some() && found.iter().any(|it| it.is_claimed() && counts_it(it)) {
        let counts_else = |it: &Mention| {
            let after = &said[it.span.end..said.len().min(it.span.end + 3)];
            let is_settled = it.is_conclusion || it.is_guess;
            answer.is_foreign(after.at(0)) && !answer.is_on_topic(after) && !is_settled
        };
        prefer(found, Standing::Aside, &counts_else);
    }
    let right = found.iter().find(|it| {
        it.is_claimed() && it.named == Named::Gold && it.prominence > Prominence::Background
    });
    if let Some(right) =
        right.filter(|_| wanted.is_some()).map(|it| (it.span.clone(), it.prominence))
    {
        set_aside(found, Standing::Aside, &|it| {
            it.prominence <= right.1 && explains(answer, &right.0, it)
        });
    }
    prefer(found, Standing::Aside, &|it| it.prominence == Prominence::Background);
    prefer(found, Standing::Aside, &|it| it.prominence == Prominence::Subject);
    // "It was 4" is an answer; "it was 3, now 4" has only one, and the question says which.
    prefer(found, Standing::Overtaken, &|it| (it.tense > Tense::Plain) != question.asks_past);
    prefer(found, Standing::Overtaken, &|it| question.asks_past && it.is_conclusion && !it.is_sum);
    prefer(found, Standing::Aside, &|it| it.prominence == Prominence::Remark);
    let concludes = |it: &Mention| if question.asks_past { it.is_sum } else { it.is_conclusion };
    if let Some(last) = found
        .iter()
        .rfind(|it| it.is_claimed() && concludes(it))
        .map(|it| (it.span.start, it.is_sequel))
    {
        let (last, is_sequel) = last;
        set_aside(found, Standing::Overtaken, &|it| {
            it.span.start < last && (is_sequel || !concludes(it))
        });
    }
}

fn set_aside(found: &mut [Mention], standing: Standing, applies: &dyn Fn(&Mention) -> bool) {
    for mention in found.iter_mut().filter(|it| it.is_claimed() && applies(it)) {
        mention.standing = standing;
    }
}

/// Sets some claims aside, if that leaves any.
fn prefer(found: &mut [Mention], standing: Standing, is_weaker: &dyn Fn(&Mention) -> bool) {
    if found.iter().any(|it| it.is_claimed() && !is_weaker(it)) {
        set_aside(found, standing, is_weaker);
    }
}

/// The 2 and the 2021 of "in 2021 you read 5 books in 2 months".
fn measures_else(answer: &Answer, wanted: &Term, said: &Term) -> bool {
    let (Some(wanted_amount), Some(amount)) = (wanted.amount(), said.amount()) else {
        return false;
    };
    let units = Some(wanted_amount.units)
        .filter(|it| !it.is_none())
        .or(answer.question.counts)
        .unwrap_or_default();
    let is_far = |other: &Term| other.number().is_none_or(|it| !(500.0..5000.0).contains(&it));
    match amount.units {
        other if other.is_none() => is_year(said) && is_far(wanted) && wanted_amount.number < 500.0,
        other if units.is_none() => !other.only_counts(),
        other => !units.is_like(other),
    }
}

/// The 3 of "5 bikes, with 3 locks": it follows the answer, and counts something else.
fn explains(answer: &Answer, right: &Range<usize>, it: &Mention) -> bool {
    let said = answer.said;
    let Some(between) = said.get(right.end..it.span.start) else { return false };
    let counted = Some(said.at(it.span.end)).filter(|term| term.is_word());
    let is_labelled = match it.named {
        Named::Other => counted.is_some() || between.len() > 3,
        Named::Stale => counted.is_some_and(|term| answer.is_foreign(term)),
        Named::Gold | Named::Longer => false,
    };
    is_labelled
        && counted.is_none_or(|term| term.text != said.at(right.end).text)
        && !(it.is_alternative || it.is_conclusion || it.is_guess)
}
