//! Units and currencies, and the amounts that are equal across them.

use super::{Amount, Term, Words, korean};

pub const DAY: f64 = 86_400.0;
pub const WEEK: f64 = 7.0 * DAY;
/// A twelfth of a year, so that months and years convert.
pub const MONTH: f64 = 365.0 * DAY / 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Time,
    Length,
    Weight,
    Volume,
    Data,
    /// No two currencies convert, nor any two of the kinds below.
    Money,
    Heat,
    Share,
    Repeats,
    /// What Korean counts with.
    Things,
}

/// A unit's names, what it measures, and its size if it converts. A name may be in several rows.
const UNITS: [(Words, Measure, f64); 60] = {
    use Measure::*;
    [
        ("times time x 번 회 차례", Repeats, 0.0),
        ("second seconds sec secs 초", Time, 1.0),
        ("minute minutes min mins m 분", Time, 60.0),
        ("hour hours hr hrs h 시간", Time, 3600.0),
        ("day days 일", Time, DAY),
        ("week weeks wk wks 주 주일", Time, WEEK),
        ("dozen", Things, 12.0),
        ("fortnight fortnights", Time, 2.0 * WEEK),
        ("month months mo 달 개월", Time, MONTH),
        ("year years yr yrs annum 년 살 세", Time, 12.0 * MONTH),
        ("mm millimetres millimeters 밀리 밀리미터", Length, 0.001),
        ("cm centimetres centimeters 센티 센치 센티미터", Length, 0.01),
        ("m metre metres meter meters 미터", Length, 1.0),
        ("km kms kilometre kilometres kilometer kilometers 킬로미터 킬로 키로", Length, 1000.0),
        ("inch inches 인치", Length, 0.0254),
        ("ft foot feet 피트", Length, 0.3048),
        ("mi mile miles 마일", Length, 1609.344),
        ("mg milligrams 밀리그램 밀리", Weight, 0.001),
        ("g gram grams 그램", Weight, 1.0),
        ("kg kgs kilo kilos kilogram kilograms 킬로그램 킬로 키로", Weight, 1000.0),
        ("oz ounce ounces 온스", Weight, 28.349_523_125),
        ("lb lbs pound pounds 파운드", Weight, 453.592_37),
        ("stone", Weight, 6_350.293_18),
        ("ton tons tonne tonnes 톤", Weight, 1e6),
        ("ml millilitres milliliters 밀리리터 밀리", Volume, 0.001),
        ("l litre litres liter liters 리터", Volume, 1.0),
        ("gallon gallons 갤런", Volume, 0.0),
        ("mb megabytes mbps 메가", Data, 1.0),
        ("gb gigabytes gigs gbps 기가", Data, 1e3),
        ("tb terabyte terabytes 테라", Data, 1e6),
        ("$ usd cad aud dollar dollars buck bucks 달러 불", Money, 0.0),
        ("£ gbp pound pounds quid 파운드", Money, 0.0),
        ("€ eur euro euros 유로", Money, 0.0),
        ("₩ krw won 원", Money, 0.0),
        ("¥ jpy yen 엔", Money, 0.0),
        ("¥ cny rmb yuan 위안", Money, 0.0),
        ("₹ inr rupee rupees 루피", Money, 0.0),
        ("chf franc francs 프랑", Money, 0.0),
        ("peso pesos 페소", Money, 0.0),
        ("kr sek nok dkk krona kronor kroner", Money, 0.0),
        ("ruble rubles roubles 루블", Money, 0.0),
        ("lira 리라", Money, 0.0),
        ("baht 바트", Money, 0.0),
        ("dong", Money, 0.0),
        ("zloty", Money, 0.0),
        ("rand", Money, 0.0),
        ("reais", Money, 0.0),
        ("shekels", Money, 0.0),
        ("dirham dirhams", Money, 0.0),
        ("cent cents pence 센트", Money, 0.0),
        ("°c celsius centigrade ° degree degrees", Heat, 0.0),
        ("°f fahrenheit ° degree degrees", Heat, 0.0),
        ("% percent pct 퍼센트 프로", Share, 0.0),
        ("명 분 사람 인", Things, 0.0),
        ("마리", Things, 0.0),
        ("대 개", Things, 0.0),
        ("권 개", Things, 0.0),
        ("잔 컵 병 개", Things, 0.0),
        ("장 알 곡 벌 판 편 켤레 그루 송이 채 군데 곳 가지 박 점 쪽 개", Things, 0.0),
        ("층 호 호실 번 번째 등 위 학년", Things, 0.0),
    ]
};
pub const TIMES: Units = Units(1);
pub const DAYS: Units = Units(1 << 4);
const DOZENS: Units = Units(1 << 6);

/// The units that a word may mean, a bit for each: a pound is money or a weight.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Units(u64);

impl Units {
    pub fn called(word: &str) -> Self {
        let is_named = |names: Words| names.contains(word) && names.split(' ').any(|it| it == word);
        Self((0..).zip(UNITS).filter(|(_, unit)| is_named(unit.0)).map(|(at, _)| 1 << at).sum())
    }

    /// The units that a text begins with, and the Korean ending after them.
    pub fn starting(text: &str) -> Option<(Self, &str)> {
        let is_korean = korean::verb_start(text).is_some();
        let ends = [12, 9, 6, 3].into_iter().filter(|_| is_korean);
        let cuts =
            std::iter::once(text.len()).chain(ends).filter_map(|end| text.split_at_checked(end));
        cuts.filter(|(name, rest)| !name.is_empty() && korean::is_ending(rest))
            .map(|(name, rest)| (Self::called(name), rest))
            .find(|(units, _)| !units.is_none())
    }

    pub fn named_by(term: &Term) -> Self {
        Self::starting(&term.text).map(|(units, _)| units).unwrap_or_default()
    }

    pub fn is_none(self) -> bool {
        self.0 == 0
    }

    pub fn shares(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn each(self) -> impl Iterator<Item = (Measure, f64)> {
        (0..).zip(UNITS).filter(move |(at, _)| self.0 >> at & 1 == 1).map(|(_, it)| (it.1, it.2))
    }

    pub fn size(self, measure: Measure) -> Option<f64> {
        self.each().find(|it| it.0 == measure).map(|it| it.1)
    }

    pub fn seconds(self) -> Option<f64> {
        self.size(Measure::Time)
    }

    /// Whether it leaves a number a plain count.
    pub fn only_counts(self) -> bool {
        self.is_none() || self.each().any(|it| matches!(it.0, Measure::Things | Measure::Repeats))
    }

    /// Whether both measure one thing, as miles and metres do.
    pub fn is_like(self, other: Self) -> bool {
        self.shares(other)
            || self.each().any(|it| it.0 != Measure::Things && other.size(it.0).is_some())
    }
}

pub fn is_korean_unit(text: &str) -> bool {
    let is_time = |unit| text.strip_prefix(unit).is_some_and(korean::is_ending);
    !text.is_ascii() && (Units::starting(text).is_some() || is_time('시') || is_time('월'))
}

impl Amount {
    /// A unit or a rate may be left out, but not changed.
    pub fn equals(self, other: Self) -> bool {
        let is_close = |a: f64, b: f64| a == b || (a - b).abs() <= 1e-12 * a.abs();
        if self.is_frequency() && other.is_frequency() {
            let period = |it: Self| it.per.unwrap_or_default() / it.number;
            return is_close(period(self), period(other));
        }
        if self.per.zip(other.per).is_some_and(|(a, b)| a != b)
            || self.is_period()
            || other.is_period()
        {
            return false;
        }
        let in_ones = |it: Self| it.number * if it.units == DOZENS { 12.0 } else { 1.0 };
        let converts = |(measure, size): (Measure, f64)| {
            let theirs = other.units.size(measure).filter(|theirs| theirs * size > 0.0);
            theirs.is_some_and(|theirs| is_close(self.number * size, other.number * theirs))
        };
        if self.units.is_none() || other.units.is_none() || self.units.shares(other.units) {
            self.number == other.number || in_ones(self) == in_ones(other)
        } else {
            self.units.each().any(converts)
        }
    }

    /// "Twice a week", "3 days a week", "weekly".
    pub fn is_frequency(self) -> bool {
        self.per.is_some() && (self.units.shares(TIMES) || self.units.shares(DAYS))
    }

    /// "Weekly", "every other day": a frequency with no number of its own.
    pub fn is_period(self) -> bool {
        self.is_frequency() && self.number == 1.0
    }

    pub fn is_weekly(self) -> bool {
        self.is_period() && self.per == Some(WEEK)
    }
}
