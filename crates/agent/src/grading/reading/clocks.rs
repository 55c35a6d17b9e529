//! Times of day, as they are written and as they are spoken.

use super::{Clock, Kind, Row, Term, Words, korean};

const MORNING: Words = "am morning mornings 오전 아침 새벽";
const AFTERNOON: Words = "pm noon afternoon evening evenings night tonight 오후 낮 저녁 밤";

pub fn clock(before: &[Term], rest: &[Term], expects_time: bool) -> Option<(usize, Term)> {
    let first = rest.at(0);
    let lead = Some(first).filter(|it| it.is_korean()).and_then(half_of_day);
    let from = usize::from(lead.is_some());
    let (used, mut clock, ending) = in_korean(&rest[from..]).or_else(|| {
        let (used, clock) = in_english(before, &rest[from..], expects_time)?;
        Some((used, clock, ""))
    })?;
    let mut used = from + used;
    clock.is_afternoon = lead.or(clock.is_afternoon);
    if let Some((length, is_afternoon)) = closing(&rest[used..]) {
        (used, clock.is_afternoon) = (used + length, Some(is_afternoon || clock.hour > 12));
    }
    if clock.hour == 12 && (first.is_in("밤") || rest[used - 1].is_in("night")) {
        clock.is_afternoon = Some(false);
    }
    let text = format!("{}:{:02}", clock.hour, clock.minute);
    Some((used, first.becomes(Kind::Clock(clock), text).with_ending(ending)))
}

fn half_of_day(term: &Term) -> Option<bool> {
    (term.is_in(MORNING) || term.is_in(AFTERNOON)).then(|| term.is_in(AFTERNOON))
}

/// "pm", "in the morning", "at night".
fn closing(rest: &[Term]) -> Option<(usize, bool)> {
    let at = match (rest.at(0).text.as_str(), rest.at(1).text.as_str()) {
        ("in", "the") => 2,
        ("at", "night") => 1,
        ("am" | "pm" | "noon" | "tonight", _) => 0,
        _ => return None,
    };
    Some((at + 1, half_of_day(rest.at(at))?))
}

/// `minutes` may be negative, as in "ten to six".
fn time(hour: u32, minutes: i32) -> Clock {
    let is_afternoon = (hour > 12 || hour == 0).then_some((13..24).contains(&hour));
    let hour = if minutes < 0 { (hour + 23) % 24 } else { hour };
    Clock { hour, minute: minutes.rem_euclid(60) as u32, is_afternoon }
}

fn in_english(before: &[Term], rest: &[Term], expects_time: bool) -> Option<(usize, Clock)> {
    let (first, next) = (rest.at(0), rest.at(1));
    if let Kind::Clock(clock) = first.kind {
        return Some((1, clock));
    }
    if first.is_in("noon midday midnight 정오 자정") {
        let is_afternoon = Some(!first.is_in("midnight 자정"));
        return Some((1, Clock { hour: 12, minute: 0, is_afternoon }));
    }
    if !first.is_value() && !first.is_in("half quarter") {
        return None;
    }
    let hour_at =
        |at: usize| rest.at(at).whole(1, 12).or(rest.at(at).is_in("noon midnight").then_some(12));
    if let Some(hour) = hour_at(1).filter(|_| first.is_in("half") && expects_time) {
        return Some((2, time(hour, 30)));
    }
    let fraction = [("half", 30), ("quarter", 15)].into_iter().find(|(word, _)| first.is_in(word));
    let minutes =
        fraction.map(|(_, minutes)| minutes).or(first.whole(1, 59)).map(|minutes| minutes as i32);
    let link = 1 + usize::from(next.is_in("minutes minute mins min"));
    if let Some((minutes, hour)) = minutes.zip(hour_at(link + 1)) {
        // "Five to nine" may be a range, and "from ten to eleven" is a change.
        let is_spoken = first.amount().is_some_and(|it| it.is_spelt) && minutes % 5 == 0;
        let is_time = fraction.is_some()
            || link > 1
            || expects_time && is_spoken && !before.back(1).is_in("from");
        if rest[link].is_in("past") || is_time && rest[link].is_in("after") {
            return Some((link + 2, time(hour, minutes)));
        }
        if is_time && rest[link].is_in("to till til before")
            || first.is_in("quarter") && next.is_in("of")
        {
            return Some((link + 2, time(hour, -minutes)));
        }
    }
    let has_minutes = rest.at(2).text.len() == 2 && next.is_glued && next.is_in("h");
    if let Some((hour, minute)) = first.whole(0, 24).zip(rest.at(2).whole(0, 59))
        && has_minutes
        && expects_time
    {
        return Some((3, time(hour, minute as i32)));
    }
    if let Some((hour, minute)) = first.whole(0, 24).zip(next.whole(0, 59))
        && next.text.len() == 2
        && (closing(&rest[2..]).is_some() || expects_time && minute % 15 == 0)
    {
        return Some((2, time(hour, minute as i32)));
    }
    // 7 pm, 7.30 pm, 730 pm.
    let digits =
        first.number().map(|it| if it < 100.0 { (it * 100.0).round() } else { it })? as u32;
    let is_oclock = next.is_in("oclock");
    let is_time = is_oclock || next.is_in("am pm") || expects_time && closing(&rest[1..]).is_some();
    (is_time && digits <= 2400 && digits % 100 < 60)
        .then(|| (1 + usize::from(is_oclock), time(digits / 100, (digits % 100) as i32)))
}

/// 7시, 7시 반, 7시 30분, 8시 10분 전.
fn in_korean(rest: &[Term]) -> Option<(usize, Clock, &str)> {
    let hour = rest.at(0).whole(0, 24).filter(|_| !rest.at(1).is_in("시간"))?;
    if let Some(ending) = korean::after(rest.at(1), "시반") {
        return Some((2, time(hour, 30), ending));
    }
    let ending = korean::after(rest.at(1), "시")?;
    if let Some(ending) = korean::after(rest.at(2), "반") {
        return Some((3, time(hour, 30), ending));
    }
    let minutes = rest.at(2).whole(0, 59).filter(|_| ending.is_empty());
    let Some((minutes, ending)) = minutes.zip(korean::after(rest.at(3), "분")) else {
        return Some((2, time(hour, 0), ending));
    };
    Some(match (ending.strip_prefix('전'), korean::after(rest.at(4), "전")) {
        (Some(ending), _) => (4, time(hour, -(minutes as i32)), ending),
        (_, Some(ending)) => (5, time(hour, -(minutes as i32)), ending),
        _ => (4, time(hour, minutes as i32), ending),
    })
}
