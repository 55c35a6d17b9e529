//! The notes that an answer rests on, and the part that each plays.

use palimpsest_recall::{Answer, Doubt, Objection, Quote, Reason};
use palimpsest_text::Language;
use palimpsest_words::t;

pub struct Ground<'a> {
    pub quote: &'a Quote,
    pub tone: &'static str,
    pub role: &'static str,
    pub why: String,
}

/// What it replaces, the answer itself, and then any later notes.
pub fn grounds(answer: &Answer, lang: Language) -> Vec<Ground<'_>> {
    let why = match &answer.reason {
        _ if answer.doubt == Some(Doubt::Weak) => t!(lang, why.weak).into(),
        Reason::Match if answer.doubt.is_some() => t!(lang, why.matches).into(),
        Reason::Match => t!(lang, why.stands).into(),
        Reason::Newer => t!(lang, why.newer).into(),
        Reason::Change(words) => t!(lang, why.change, words),
        Reason::Meaning => t!(lang, why.meaning).into(),
        Reason::Previous => t!(lang, why.previous).into(),
    };
    let ground = |quote, tone, role, why: &str| Ground { quote, tone, role, why: why.into() };
    let mut grounds = Vec::from_iter(answer.replaces.iter().map(|earlier| match answer.doubt {
        Some(Doubt::Earlier(_)) => ground(earlier, "is-neutral", t!(lang, why.may_hold), ""),
        _ => ground(earlier, "is-stale", t!(lang, why.replaced), ""),
    }));
    grounds.push(match answer.doubt {
        None => ground(&answer.quote, "is-current", t!(lang, fused.answer), &why),
        Some(_) => ground(&answer.quote, "is-neutral", t!(lang, why.guess), &why),
    });
    if let Some(Doubt::Later(later)) = &answer.doubt {
        grounds.push(ground(later, "is-neutral", t!(lang, why.may_update), ""));
    }
    grounds.extend(answer.passed_over.iter().map(|(later, objection)| {
        ground(later, "is-neutral", t!(lang, why.passed_over), objected(*objection, lang))
    }));
    grounds
}

fn objected(objection: Objection, lang: Language) -> &'static str {
    match objection {
        Objection::Question => t!(lang, objection.question),
        Objection::Wish => t!(lang, objection.wish),
        Objection::Past => t!(lang, objection.past),
        Objection::Brief => t!(lang, objection.brief),
        Objection::Another => t!(lang, objection.another),
        Objection::Mention => t!(lang, objection.mention),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_recall::{Query, Record, Store};

    use super::*;

    #[test]
    fn each_note_is_given_its_part() {
        let mut store = Store::default();
        let said = ["My gym is FitLab.", "My gym is now Forge.", "Tom's gym is Apex."];
        for (text, day) in said.into_iter().zip(0..) {
            store.append(Record::new(text, day)).unwrap();
        }
        let answer = store.answer(&Query::new("What is my gym?")).unwrap().unwrap();
        let told = grounds(&answer, Language::English);
        assert_eq!(
            Vec::from_iter(told.iter().map(|it| (it.quote.id, it.role, &*it.why))),
            [
                (0, "replaced", ""),
                (1, "answer", "It is newer, and says “now”."),
                (2, "passed over", "It seems to be about someone or something else."),
            ]
        );
    }
}
