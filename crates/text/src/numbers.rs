//! The words for numbers. These are tables only: each reader decides when a word is a number.

/// Each at the index that it names.
pub const SMALL: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
/// From 20 to 90.
pub const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
/// From first to twelfth. Later ones are a number and "th", but for the tens.
pub const ORDINALS: [&str; 12] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth",
];
/// Words that multiply the number before them.
pub const SCALES: [(&str, u32); 3] = [("hundred", 100), ("thousand", 1000), ("million", 1_000_000)];

/// Native Korean from 1 to 9, as they come before a counter.
pub const NATIVE_ONES: [&str; 9] = ["한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"];
/// Native Korean from 1 to 4, which have other forms when they stand alone.
pub const NATIVE_ONES_ALONE: [&str; 4] = ["하나", "둘", "셋", "넷"];
/// Native Korean tens, 10 first.
pub const NATIVE_TENS: [(&str, u32); 6] =
    [("열", 10), ("스물", 20), ("스무", 20), ("서른", 30), ("마흔", 40), ("쉰", 50)];
/// Sino-Korean from 1 to 9.
pub const SINO_DIGITS: [char; 9] = ['일', '이', '삼', '사', '오', '육', '칠', '팔', '구'];
/// Sino-Korean words that multiply. Each comes before any other that it begins with.
pub const SINO_SCALES: [(&str, u32); 6] = [
    ("천만", 10_000_000),
    ("백만", 1_000_000),
    ("백", 100),
    ("천", 1000),
    ("만", 10_000),
    ("억", 100_000_000),
];
