//! Values that are given only as a limit: more than 4, 40+, after 6:30, 23명 이상.

use super::{Bound, Kind, Row, Term, Words, is_listed};

const ABOVE: Words = "over above exceeding minimum > 최소 적어도";
const BELOW: Words = "under below almost nearly maximum upto < 최대 거의 많아야";
const ABOVE_KOREAN: Words = "이상 초과 넘- 남짓";
const BELOW_KOREAN: Words = "이하 미만 이내";
/// Before "up to", these make it the value reached.
const RISING: Words = "is are am its im hes shes thats now went gone go goes going mov- bump- bring- brought \
    read been rose raised put made it them count total";

pub fn bounded(before: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let (first, next) = (rest.at(0), rest.at(1));
    let with = |used: usize, value: &Term, is_above: bool| {
        let bound = Some(if is_above { Bound::Above } else { Bound::Below });
        Some((used, Term { bound, ..value.clone() }))
    };
    let is_time =
        |term: &Term| matches!(term.kind, Kind::Clock(_) | Kind::Date(_) | Kind::Weekday(_));
    if !first.is_value() {
        let at = 1 + usize::from(next.is_in("a the") && is_time(rest.at(2)));
        let value = Some(rest.at(at)).filter(|it| it.is_value())?;
        let is_other_sense = match first.text.as_str() {
            ">" => before.back(1).is_value(),
            "upto" => {
                before.back(1).is_in(RISING)
                    || before.back(1).is_value()
                    || rest.at(2).is_in("now from")
            }
            _ => false,
        };
        let [above, below] = [(ABOVE, "after"), (BELOW, "before")]
            .map(|(words, in_time)| first.is_in(words) || is_time(value) && first.is_in(in_time));
        return if (above || below) && !is_other_sense { with(at + 1, value, above) } else { None };
    }
    if next.is_in("+") && next.is_glued && !rest.at(2).is_value() {
        return with(2, first, true);
    }
    if next.is_in("or and") && rest.at(3).is_mark() || next.is_in("or") && !rest.at(3).is_value() {
        let [above, below] =
            ["more over above up later higher", "less fewer under below earlier lower"]
                .map(|words| rest.at(2).is_in(words));
        if above || below {
            return with(3, first, above);
        }
    }
    let ending = first.ending.as_str();
    let is_followed = |words| is_listed(ending, words) || next.is_in(words);
    if ending.starts_with("보다") && next.is_korean() && !next.is_in("훨씬 조금") {
        return with(2, first, !next.is_in("적- 낮- 작- 싸- 짧- 빠르 빨- 일찍 덜"));
    }
    let above =
        is_followed(ABOVE_KOREAN) || is_time(first) && is_followed("이후 후 후에 지나 다음");
    let is_early = is_time(first)
        && (is_listed(ending, "이전 전 전에")
            || ending.is_empty() && next.is_in("이전 전 전에 전까지 전날"));
    if above || is_followed(BELOW_KOREAN) || is_early { with(1, first, above) } else { None }
}
