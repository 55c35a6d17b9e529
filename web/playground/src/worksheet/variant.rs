//! Deals each problem its parts. Sheets are kept on paper, so a number must always give the same.

use std::fmt;

use palimpsest_text::Language;
use palimpsest_words::t;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::problem::{PARTS, Part};
use crate::class::Class;

/// A sheet with fewer sound parts than this, or fewer that go wrong, teaches too little.
const FEWEST: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub struct Variant(u32);

impl Variant {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(9999);

    pub fn parse(number: &str) -> Option<Self> {
        number.parse().ok().filter(|it| (Self::FIRST.0..=Self::LAST.0).contains(it)).map(Self)
    }

    pub fn next(self) -> Self {
        Self(self.0 % Self::LAST.0 + 1)
    }

    pub fn label(self, lang: Language) -> String {
        t!(lang, worksheet.variant, number = self.0)
    }

    /// Each problem's parts, titled `1a`, `1b` and so on.
    pub fn parts(self) -> Vec<[Part; 2]> {
        let mut random = Pcg32::seed_from_u64(self.0.into());
        loop {
            let dealt = PARTS.iter().zip(1..).map(|(all, number)| deal(all, number, &mut random));
            let sheet = Vec::from_iter(dealt);
            let parts = sheet.as_flattened();
            let sound = parts.iter().filter(|part| part.answer.is_none()).count();
            if sound.min(parts.len() - sound) >= FEWEST {
                return sheet;
            }
        }
    }

    pub fn class(self, lang: Language) -> Class {
        let parts = self.parts().into_iter().flatten();
        let mut class = Class::of(parts.map(|part| part.schedule).collect());
        class.title = format!("{} · {}", t!(lang, kit.worksheet), self.label(lang));
        class
    }
}

/// A coin is tossed for each part's answer, so that one part says nothing of the other.
fn deal(all: &[Part], number: u32, random: &mut Pcg32) -> [Part; 2] {
    let mut left = Vec::from_iter(all);
    ['a', 'b'].map(|letter| {
        let is_sound = random.next_u32().is_multiple_of(2);
        let fitting = (0..left.len()).filter(|&at| left[at].answer.is_none() == is_sound);
        let fitting = Vec::from_iter(fitting);
        let mut part = left.remove(fitting[random.next_u32() as usize % fitting.len()]).clone();
        part.schedule.title = format!("{number}{letter}");
        part
    })
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_printed_sheet_keeps_its_key() {
        let printed = include_str!("../../../../tests/data/formats/worksheet-1.txt");
        let lines = [1, 2, 9999].into_iter().flat_map(|number| {
            Variant(number).parts().into_iter().flatten().map(move |part| {
                let answer = part.answer.map_or("sound", |code| code.label());
                format!("{number}/{} {}: {answer}\n", part.schedule.title, part.conditions)
            })
        });
        assert_eq!(String::from_iter(lines), printed);
    }

    #[test]
    fn no_place_on_the_sheet_gives_an_answer_away() {
        let sheets = Vec::from_iter((1..=400).map(|number| Variant(number).parts()));
        for problem in 0..PARTS.len() {
            let mut counts = [0; 4];
            for [a, b] in sheets.iter().map(|sheet| &sheet[problem]) {
                assert_ne!(a.conditions, b.conditions);
                counts[usize::from(a.answer.is_none()) * 2 + usize::from(b.answer.is_none())] += 1;
            }
            assert!(counts.iter().all(|count| (70..=130).contains(count)), "{counts:?}");
        }
        for sheet in &sheets {
            let sound = sheet.as_flattened().iter().filter(|part| part.answer.is_none()).count();
            assert!((2..=6).contains(&sound));
        }
        let defended = sheets.iter().flatten().flatten().filter(|part| part.schedule.defended);
        let (sound, wrong): (Vec<_>, Vec<_>) = defended.partition(|part| part.answer.is_none());
        assert!(wrong.len() * 3 > sound.len(), "a defence nearly always means a sound run");
    }
}
