//! Verbs that bring a state about, with the words for that state: "move" says where one lives.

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

impl Word<'_> {
    /// The terms of the other words that tell of the same state.
    pub fn related_terms(&self) -> Vec<String> {
        let has = |list: &str| terms(list).iter().any(|term| self.terms.first() == Some(term));
        let states = STATES.iter().filter(|(asked, _)| has(asked));
        states.flat_map(|(asked, told)| [terms(asked), terms(told)].concat()).collect()
    }
}
