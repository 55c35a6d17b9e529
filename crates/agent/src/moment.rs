//! The dates of conversations.

use chrono::{Datelike, NaiveDate};

/// Minutes since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub i64);

impl Moment {
    pub const DAY: i64 = 24 * 60;

    /// Reads text that begins with a year, a month and a day, such as `2023/05/25 (Thu) 20:21`,
    /// `2024-10-18T05:30:10Z` or `2024년 3월 1일 오후 2:30`. Other orders are ambiguous.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = number(text).filter(|(year, _)| (1000..=9999).contains(year))?;
        let (month, rest) = number(rest.strip_prefix(['-', '/', '.', '년'])?)?;
        let (day, rest) = number(rest.strip_prefix(['-', '/', '.', '월'])?)?;
        let days = NaiveDate::from_ymd_opt(year as i32, month, day)?.to_epoch_days();
        Some(Self(i64::from(days) * Self::DAY + time_of_day(rest).unwrap_or(0)))
    }

    /// `2023-05-25 20:21`
    pub fn iso(self) -> String {
        self.spell('-', "")
    }

    /// `2023/05/25 (Thu) 20:21`
    pub fn longmemeval(self) -> String {
        let weekdays = ["(Thu) ", "(Fri) ", "(Sat) ", "(Sun) ", "(Mon) ", "(Tue) ", "(Wed) "];
        self.spell('/', weekdays[self.0.div_euclid(Self::DAY).rem_euclid(7) as usize])
    }

    /// Empty beyond the calendar's range.
    fn spell(self, separator: char, weekday: &str) -> String {
        let days = i32::try_from(self.0.div_euclid(Self::DAY)).ok();
        let Some(date) = days.and_then(NaiveDate::from_epoch_days) else { return String::new() };
        let (year, month, day) = (date.year(), date.month(), date.day());
        let minutes = self.0.rem_euclid(Self::DAY) as u32;
        let (hour, minute) = (minutes / 60, minutes % 60);
        format!("{year:04}{separator}{month:02}{separator}{day:02} {weekday}{hour:02}:{minute:02}")
    }
}

/// Minutes from midnight UTC to the first `H:MM` in the text.
fn time_of_day(text: &str) -> Option<i64> {
    let (before, after) = text.split_once(':')?;
    let (words, digits) = before.split_at(before.trim_end_matches(is_digit).len());
    let (hour, (minute, rest)) = (number(digits)?.0, number(after)?);
    let rest = rest.trim_start_matches(|c| is_digit(c) || matches!(c, ':' | '.' | ' '));
    let marked = |korean: &str, english: &str| {
        words.trim_end().ends_with(korean)
            || rest.get(..2).is_some_and(|mark| mark.eq_ignore_ascii_case(english))
    };
    let hour = match (marked("오전", "am"), marked("오후", "pm")) {
        (false, false) => hour,
        (_, afternoon) => hour % 12 + 12 * u32::from(afternoon),
    };
    (hour < 24 && minute < 60).then(|| i64::from(hour * 60 + minute) - offset(rest).unwrap_or(0))
}

/// `+09:00`, in minutes.
fn offset(text: &str) -> Option<i64> {
    let (hours, rest) = number(text.strip_prefix(['+', '-'])?).filter(|(hours, _)| *hours < 15)?;
    let minutes = i64::from(hours * 60) + i64::from(number(rest.strip_prefix(':')?)?.0);
    Some(if text.starts_with('-') { -minutes } else { minutes })
}

fn number(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(is_digit);
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

#[cfg(test)]
mod tests {
    use super::Moment;

    #[test]
    fn reads_dates_that_begin_with_the_year() {
        for text in [
            "2023/05/25 (Thu) 20:21",
            "2023-05-25T20:21:59.325754Z",
            "2023-05-26T05:21:00+09:00",
            "2023-5-25 8:21 pm",
            "2023. 5. 25. 오후 8:21",
            "2023년 5월 25일 20:21",
        ] {
            let moment = Moment::parse(text).unwrap();
            assert_eq!(moment.longmemeval(), "2023/05/25 (Thu) 20:21", "{text}");
            assert_eq!(moment.iso(), "2023-05-25 20:21");
        }
        for text in ["05/06/2023", "2023-02-30", "2023 plans", "In March", ""] {
            assert_eq!(Moment::parse(text), None, "{text}");
        }
    }
}
