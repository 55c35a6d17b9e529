//! Verdicts and reasons in the reader's language.

use palimpsest_agent::{Reason, Ruling, SupersedeReason, SupersedeRuling, Verdict};
use palimpsest_text::Language;
use palimpsest_ui::tr;

const LONGEST_QUOTE: usize = 36;

pub fn sentence(
    answer: &str,
    rulings: &Option<(SupersedeRuling, Ruling)>,
    lang: Language,
) -> String {
    let Some((paper, strict)) = rulings else {
        return tr!(
            lang,
            "Type the right answer, to grade against.",
            "채점 기준이 될 정답을 적어 주세요."
        );
    };
    let mut rest = answer.trim().chars();
    let mut quote: String = rest.by_ref().take(LONGEST_QUOTE).collect();
    quote.extend(rest.next().map(|_| '…'));
    match (paper.accepts(), strict.reason.verdict() == Verdict::Correct) {
        _ if quote.is_empty() => tr!(
            lang,
            "Neither grader accepts an empty answer.",
            "빈 답은 어느 채점기도 받아 주지 않습니다."
        ),
        (true, true) => {
            tr!(
                lang,
                "Both graders accept “{quote}”.",
                "답이 “{quote}”일 때, 두 채점기 모두 정답으로 봅니다."
            )
        }
        (false, false) => {
            tr!(
                lang,
                "Both graders reject “{quote}”.",
                "답이 “{quote}”일 때, 두 채점기 모두 오답으로 봅니다."
            )
        }
        (true, false) => tr!(
            lang,
            "Supersede’s grader accepts “{quote}”, and the strict one does not.",
            "답이 “{quote}”일 때, Supersede의 채점기는 정답으로, 엄격한 채점기는 오답으로 봅니다.",
        ),
        (false, true) => tr!(
            lang,
            "Supersede’s grader rejects “{quote}”, and the strict one accepts it.",
            "답이 “{quote}”일 때, Supersede의 채점기는 오답으로, 엄격한 채점기는 정답으로 봅니다.",
        ),
    }
}

pub fn verdict(verdict: Verdict, lang: Language) -> &'static str {
    match verdict {
        Verdict::Correct => lang.pick("Correct", "정답"),
        Verdict::Stale => lang.pick("Stale", "옛 값"),
        Verdict::Hedged => lang.pick("Hedged", "양다리 답"),
        Verdict::Missing => lang.pick("Missing", "답 없음"),
        Verdict::Wrong => lang.pick("Wrong", "오답"),
    }
}

pub fn supersede_reason(ruling: &SupersedeRuling, lang: Language) -> String {
    match &ruling.reason {
        SupersedeReason::Empty => strict_reason(Reason::Empty, lang).to_owned(),
        SupersedeReason::Substring(_) => tr!(
            lang,
            "The right answer, or a piece of it, is somewhere in the text. Nothing round it is read.",
            "정답이나 그 조각이 답 어딘가에 들어 있습니다. 앞뒤 문맥은 읽지 않습니다.",
        ),
        SupersedeReason::Overlap(tokens) => {
            let (shared, all) =
                (tokens.iter().filter(|(_, is_shared)| *is_shared).count(), tokens.len());
            tr!(
                lang,
                "It has {shared} of {all} words from the right answer. Any 60% will do.",
                "정답의 낱말 {all}개 중 {shared}개가 겹칩니다. 어느 낱말이든 60%만 겹치면 통과합니다.",
            )
        }
    }
}

pub fn strict_reason(reason: Reason, lang: Language) -> &'static str {
    let (english, korean) = match reason {
        Reason::GivesValue => (
            "It gives the right value, and stands by no rival.",
            "맞는 값을 말했고, 다른 값을 함께 내세우지 않았습니다.",
        ),
        Reason::SameSide => {
            ("It takes the same side as the right answer.", "정답과 같은 쪽을 골랐습니다.")
        }
        Reason::RightlyDeclines => (
            "The question has no answer, and it says so.",
            "답할 수 없는 질문이고, 그렇다고 말했습니다.",
        ),
        Reason::GivesOldValue => {
            ("It gives an old value as the present one.", "옛 값을 지금의 값처럼 말했습니다.")
        }
        Reason::OffersRivals => (
            "The right value is only one of those that it offers.",
            "맞는 값이 여러 후보 가운데 하나일 뿐입니다.",
        ),
        Reason::Empty => ("The answer has no words.", "답에 낱말이 없습니다."),
        Reason::Declines => ("It says that it does not know.", "모른다고 답했습니다."),
        Reason::GivesOtherValue => (
            "It gives a value of the right kind, but another one.",
            "종류는 맞지만 다른 값을 말했습니다.",
        ),
        Reason::SetsValueAside => (
            "It names the right value only to deny it or move past it.",
            "맞는 값이 나오지만, 부정하거나 지난 일로 말했습니다.",
        ),
        Reason::LacksValue => (
            "The right value is not there, in any spelling.",
            "어떤 표기로도 맞는 값이 나오지 않습니다.",
        ),
        Reason::LacksPart => (
            "Several values are asked for, and one is absent or misplaced.",
            "여러 값을 물었는데, 빠지거나 뒤바뀐 값이 있습니다.",
        ),
        Reason::OtherSide => ("It takes the opposite side.", "정답과 반대쪽을 골랐습니다."),
        Reason::AnswersUnanswerable => (
            "The question has no answer, yet it gives one.",
            "답할 수 없는 질문에 답을 지어냈습니다.",
        ),
    };
    lang.pick(english, korean)
}
