use std::fmt::Display;

use palimpsest_schedule::{Session, SessionState};
use palimpsest_text::Language;
use palimpsest_words::{ko, t};

/// The class that gives a session its colour.
pub fn colour(session: Session) -> String {
    format!("t{}", session.0)
}

/// A tone and a few words, for a chip.
pub fn state(state: SessionState, lang: Language) -> (&'static str, String) {
    match state {
        SessionState::NotStarted => ("is-neutral", t!(lang, sessions.not_begun).into()),
        SessionState::Running => ("is-neutral", t!(lang, sessions.running).into()),
        SessionState::Waiting(holder) => ("is-waiting", t!(lang, sessions.waits, holder)),
        SessionState::Committed => ("is-current", t!(lang, sessions.committed).into()),
        SessionState::RolledBack => ("is-neutral", t!(lang, sessions.rolled_back).into()),
        SessionState::Aborted(_) => ("is-fault", t!(lang, sessions.aborted).into()),
        SessionState::Crashed => ("is-fault", t!(lang, sessions.crashed).into()),
    }
}

/// A name such as `T1`, as the subject of a sentence.
pub fn as_subject(name: impl Display, lang: Language) -> String {
    inflected(name.to_string(), ko!(grammar.subject, name), lang)
}

pub fn as_object(name: impl Display, lang: Language) -> String {
    inflected(name.to_string(), ko!(grammar.object, name), lang)
}

/// A Korean particle depends on how the last digit is read.
fn inflected(name: String, [after_consonant, after_vowel]: [String; 2], lang: Language) -> String {
    match lang {
        Language::English => name,
        Language::Korean if name.ends_with(['2', '4', '5', '9']) => after_vowel,
        Language::Korean => after_consonant,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_suits_the_last_digit() {
        let names =
            |lang| [as_subject("T1", lang), as_subject("T1.2", lang), as_object("T2", lang)];
        assert_eq!(names(Language::Korean), ["T1이", "T1.2가", "T2를"]);
        assert_eq!(names(Language::English), ["T1", "T1.2", "T2"]);
    }
}
