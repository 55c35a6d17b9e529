//! Set phrases, each as the one word that the cues know it by.

use super::{Kind, Row, Term};

/// A phrase comes before any other that it begins with.
const IDIOMS: [(&str, &str); 29] = [
    ("except", "other than,rather than,apart from,aside from,as opposed to,in lieu of,followed by"),
    ("insteadof", "instead of,in place of,on behalf of"),
    ("near", "next to,close to,far from,across from,outside of,not far from"),
    ("just", "none other than,nothing but,nowhere but,nobody but,no one but,not only,not just"),
    ("usedto", "used to,was going to,were going to,was supposed to,was meant to,was to be"),
    ("nolonger", "no longer"),
    ("originally", "at first,at the start,to begin with,to start with"),
    ("now", "these days,in the end,at the moment,at present,as of now,ended up,ends up"),
    ("total", "in all,in total,all told"),
    ("because", "due to,owing to,thanks to,now that,given that,seeing as,b / c"),
    ("and", "as well as"),
    ("under", "no more than,not more than,less than,fewer than,lower than,at most,earlier than"),
    ("over", "no less than,no fewer than,more than,greater than,higher than,at least,later than"),
    ("over", "upwards of,north of,in excess of,a minimum of"),
    ("under", "south of,short of,shy of,a maximum of"),
    ("upto", "up to"),
    ("tookover", "took over,takes over,taking over,taken over,stepped in,stepping in,steps in"),
    ("tookover", "filling in,fills in,filled in,standing in,stands in,stood in"),
    ("cancelled", "dropped out,pulled out,backed out,fell through,called off,passed away"),
    ("declined", "turned down,turned it down,ruled out,said no"),
    ("considered", "thought about,thought of,looked at,looked into,toyed with"),
    ("quit", "gave up,given up,gave away,got rid of,gotten rid of,moved out of,went off"),
    ("unknown", "n / a,beats me,who knows,your guess is"),
    ("surely", "no doubt,of course,for sure,as far as i know,if i remember,if i recall,if im not"),
    ("nolonger", "no more"),
    ("percent", "per cent"),
    ("biweekly", "bi - weekly"),
    ("nobody", "no one,no - one"),
    ("oclock", "o clock"),
];

pub fn idiom(before: &[Term], rest: &[Term]) -> Option<(usize, Term)> {
    let first = rest.at(0);
    let is_sweeping = |by| before.back(by).is_in("any- every- all");
    if first.is_in("but") && (is_sweeping(1) || is_sweeping(2) && before.back(1).is_word()) {
        return Some((1, first.becomes(Kind::Word, "except")));
    }
    if !first.is_word() || !first.text.is_ascii() || rest.len() < 2 {
        return None;
    }
    let opening = format!("{} {}", first.text, rest[1].text);
    let length = |phrase: &str| {
        let mut words = phrase.split(' ').enumerate();
        words.try_fold(0, |_, (at, word)| (rest.at(at).text == word).then_some(at + 1))
    };
    let mut likely = IDIOMS.iter().filter(|(_, all)| all.contains(&opening));
    likely.find_map(|(word, phrases)| {
        Some((phrases.split(',').find_map(length)?, first.becomes(Kind::Word, *word)))
    })
}
