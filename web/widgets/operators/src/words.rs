use palimpsest_memory::{Decision, Isolation, Level, Operator, Strategy};
use palimpsest_text::Language;
use palimpsest_ui::tr;

use super::case::{Case, Criterion};

pub fn operator(operator: Operator, lang: Language) -> &'static str {
    match operator {
        Operator::LastWriterWins => lang.pick("Last writer wins", "최신 우선"),
        Operator::EvidenceWeighted => lang.pick("Evidence-weighted", "증거 가중"),
        Operator::PerRule => lang.pick("Per-rule", "규칙 정책"),
        _ => lang.pick("Await confirmation", "확인 대기"),
    }
}

pub fn criterion(criterion: Criterion, lang: Language) -> &'static str {
    match criterion {
        Criterion::Authority => lang.pick("The more trusted source", "더 믿을 만한 출처"),
        Criterion::Recency => lang.pick("The later start", "더 늦은 유효 시작"),
        Criterion::Confidence => lang.pick("The higher confidence", "더 높은 신뢰도"),
    }
}

pub fn level(level: Level, lang: Language) -> String {
    let isolation = match level.isolation {
        Isolation::Serializable => lang.pick("serializable", "직렬화"),
        Isolation::Snapshot => lang.pick("snapshot", "스냅숏 격리"),
        _ => lang.pick("read committed", "읽기 커밋"),
    };
    format!("{isolation}{}", if level.callback { lang.pick(" + callback", " + 콜백") } else { "" })
}

pub fn exposure(operator: Operator, lang: Language) -> &'static str {
    match operator {
        Operator::LastWriterWins => lang.pick(
            "Its level still admits P4, a lost update.",
            "이 수준에서도 P4 갱신 손실은 일어납니다.",
        ),
        Operator::EvidenceWeighted => lang.pick(
            "Its level still admits A5B, write skew.",
            "이 수준에서도 A5B 쓰기 스큐는 일어납니다.",
        ),
        Operator::PerRule => lang.pick(
            "Run any lower, it meets P3 phantoms in its policy.",
            "수준을 낮추면 정책 표에 P3 팬텀이 생깁니다.",
        ),
        _ => lang.pick(
            "It must write nothing before the answer is in.",
            "답이 오기 전에는 아무것도 쓰면 안 됩니다.",
        ),
    }
}

pub fn why(
    case: &Case,
    winner: usize,
    decision: Decision,
    strategy: Strategy,
    lang: Language,
) -> String {
    let [high, low] = [winner, 1 - winner].map(|side| case.facts[side].confidence);
    match decision {
        Decision::Evidence => tr!(
            lang,
            "Confidence {high:.2} beats {low:.2}.",
            "신뢰도가 {high:.2} 대 {low:.2}입니다."
        ),
        Decision::Rule(at) => {
            let (number, rule) =
                (at + 1, criterion(case.rules[at as usize], lang).to_ascii_lowercase());
            tr!(lang, "Rule {number}: {rule}.", "{number}번 규칙: {rule}.")
        }
        Decision::Verdict(_) => tr!(
            lang,
            "You said so, and the judge log has it.",
            "당신이 그렇게 답했고, 판정 로그에 남았습니다."
        ),
        _ if strategy.operators().next().is_none_or(|first| first == Operator::LastWriterWins) => {
            tr!(lang, "It was written later.", "나중에 쓰였습니다.")
        }
        _ => tr!(lang, "A tie, so the later write wins.", "가리지 못해, 나중에 쓴 쪽이 이깁니다."),
    }
}
