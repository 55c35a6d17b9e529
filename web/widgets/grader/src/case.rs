//! An answer to grade, as it is typed.

use palimpsest_agent::{Ruling, SupersedeRuling, explain_strict, grade_supersede};

#[derive(Clone, PartialEq)]
pub struct Case {
    pub question: String,
    pub gold: String,
    /// Separated by semicolons, since a value may have a comma.
    pub stale: String,
    pub answer: String,
}

#[derive(PartialEq)]
pub struct Rulings {
    pub supersede: SupersedeRuling,
    pub strict: Ruling,
}

impl Case {
    pub fn old_values(&self) -> Vec<String> {
        let values = self.stale.split(';').map(str::trim);
        values.filter(|old| !old.is_empty()).map(String::from).collect()
    }

    /// `None` while there is no gold to grade against.
    pub fn rulings(&self) -> Option<Rulings> {
        let stale = self.old_values();
        (!self.gold.trim().is_empty()).then(|| Rulings {
            supersede: grade_supersede(&self.gold, &stale, &self.answer),
            strict: explain_strict(&self.question, &self.gold, &stale, &self.answer),
        })
    }
}
