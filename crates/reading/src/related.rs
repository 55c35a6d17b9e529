//! Verbs that bring a state about, with the words for that state: "move" says where one lives.

use std::sync::LazyLock;

use crate::Word;
use crate::terms::terms;

/// How a state is asked about, and how else it is told of.
const STATES: [(&str, &str); 9] = [
    ("live living reside home address city town based", "move relocate apartment flat house lease"),
    ("work job employer company workplace", "join hire employ quit resign promote role position"),
    ("study school university college major", "enrol enroll graduate degree"),
    ("car drive vehicle", ""),
    ("due deadline", ""),
    ("cost price pay fee", "charge"),
    ("살아 살고 살지 사는 산다 사나 삽니 거주 집 주소", "이사 전입 살기"),
    ("회사 직장 일하 일해 근무", "이직 입사 퇴사 취직 출근"),
    ("학교 대학 전공", "입학 전학 편입 졸업"),
];

/// Each state's terms: those that ask about it, and all of them.
static TERMS: LazyLock<Vec<[Vec<String>; 2]>> = LazyLock::new(|| {
    let both = |&(asked, told): &(&str, &str)| [terms(asked), [terms(asked), terms(told)].concat()];
    STATES.iter().map(both).collect()
});

impl Word<'_> {
    /// The terms of the other words that tell of the same state.
    pub fn related_terms(&self) -> Vec<String> {
        let states = TERMS.iter().filter(|[asked, _]| self.has_first_term_in(asked));
        states.flat_map(|[_, all]| all.clone()).collect()
    }

    pub fn tells_of_a_state(&self) -> bool {
        TERMS.iter().any(|[_, all]| self.has_first_term_in(all))
    }

    fn has_first_term_in(&self, terms: &[String]) -> bool {
        self.terms.first().is_some_and(|term| terms.contains(term))
    }
}
