use palimpsest_agent::{Policy, Run};
use palimpsest_ui::{Lang, tr};

pub fn policy(policy: Policy, lang: Lang) -> &'static str {
    match policy {
        Policy::Full => lang.pick("Full context", "전체 문맥"),
        Policy::Rewrite => lang.pick("Rewrite", "다시 쓰기"),
        Policy::RewriteDated => lang.pick("Rewrite, with dates", "날짜와 함께 다시 쓰기"),
        Policy::RewriteKeyed => lang.pick("Rewrite, as topic: value", "‘주제: 값’으로 다시 쓰기"),
    }
}

pub fn duration(seconds: u32, lang: Lang) -> String {
    let (minutes, hours) = (seconds.div_ceil(60), seconds.div_ceil(3600));
    match seconds {
        0..55 => tr!(lang, "under a minute", "1분 이내"),
        55..5400 => tr!(lang, "about {minutes} min", "약 {minutes}분"),
        _ => tr!(lang, "about {hours} hours", "약 {hours}시간"),
    }
}

/// Where a run's replies came from.
pub fn origin(run: &Run, lang: Lang) -> Option<String> {
    let Run { model, command, .. } = run;
    let model = if model.is_empty() {
        lang.pick("an unnamed model", "이름 없는 모델")
    } else {
        model
    };
    run.has_begun().then(|| match command.is_empty() {
        true => tr!(lang, "Replies by {model}.", "답한 모델: {model}."),
        false => {
            tr!(lang, "Recorded with {model}: {command}", "{model} 모델로 미리 기록: {command}")
        }
    })
}
