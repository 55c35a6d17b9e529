use palimpsest_policies::{PolicyName, Run};
use palimpsest_text::Language;
use palimpsest_ui::tr;

pub fn policy(policy: PolicyName, lang: Language) -> &'static str {
    match policy {
        PolicyName::Full => lang.pick("Full context", "전체 문맥"),
        PolicyName::Rewrite => lang.pick("Rewrite", "다시 쓰기"),
        PolicyName::RewriteDated => lang.pick("Rewrite, with dates", "날짜와 함께 다시 쓰기"),
        PolicyName::RewriteKeyed => {
            lang.pick("Rewrite, as topic: value", "‘주제: 값’으로 다시 쓰기")
        }
        PolicyName::Ledger => lang.pick("Ledger", "장부"),
        PolicyName::LedgerRules => lang.pick("Ledger, by rules alone", "규칙만 쓰는 장부"),
        PolicyName::Recall => lang.pick("Recall (unbounded)", "회상(용량 제한 없음)"),
        PolicyName::Empty => lang.pick("No memory", "기억 없음"),
        PolicyName::Recurrent | PolicyName::Gated => policy.profile().name,
    }
}

pub fn instead_of_notes(policy: PolicyName, lang: Language) -> Option<&'static str> {
    match policy {
        PolicyName::Full => Some(lang.pick("No notes are kept. Every conversation is shown again with each question.", "메모를 쓰지 않습니다. 질문마다 모든 대화를 다시 보여 줍니다.")),
        PolicyName::Recall => Some(lang.pick("Every sentence of the user’s is stored, with no budget. A question brings back the newest good match.", "사용자의 모든 문장을 예산 없이 저장합니다. 질문이 오면 잘 맞는 문장 중 가장 최근 것을 꺼냅니다.")),
        PolicyName::Empty => Some(lang.pick("Nothing is kept. Whatever is right is a guess.", "아무것도 남기지 않습니다. 맞힌다면 찍은 것입니다.")),
        _ => None,
    }
}

pub fn duration(seconds: u32, lang: Language) -> String {
    let (minutes, hours) = (seconds.div_ceil(60), seconds.div_ceil(3600));
    match seconds {
        0..55 => tr!(lang, "under a minute", "1분 이내"),
        55..5400 => tr!(lang, "about {minutes} min", "약 {minutes}분"),
        _ => tr!(lang, "about {hours} hours", "약 {hours}시간"),
    }
}

/// Where a run's replies came from.
pub fn origin(run: &Run, lang: Language) -> Option<String> {
    let Run { model, command, .. } = run;
    let model = if model.is_empty() {
        lang.pick("an unnamed model", "이름 없는 모델")
    } else {
        model
    };
    (run.has_begun() && !(run.model.is_empty() && run.settings.policy.profile().is_ledger())).then(
        || match command.is_empty() {
            true => tr!(lang, "Replies by {model}.", "답한 모델: {model}."),
            false => {
                tr!(lang, "Recorded with {model}: {command}", "{model} 모델로 미리 기록: {command}")
            }
        },
    )
}
