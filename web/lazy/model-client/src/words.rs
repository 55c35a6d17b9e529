use palimpsest_completion::{Cause, Fault};
use palimpsest_text::Language;
use palimpsest_words::t;
use serde::Serialize;

use crate::obstacle::Obstacle;

/// In both languages, since widgets in either may share the model.
#[derive(Serialize)]
pub struct Said {
    /// As in `web/runtime/model/types.ts`.
    code: &'static str,
    english: String,
    korean: String,
}

impl Said {
    fn new(code: &'static str, words: impl Fn(Language) -> String) -> Self {
        Self { code, english: words(Language::English), korean: words(Language::Korean) }
    }
}

pub fn fault(Fault { cause, detail }: &Fault, is_in_tab: bool) -> Said {
    // The model in the tab only answers in a server's shape.
    let detail = detail.strip_prefix("HTTP 400: ").filter(|_| is_in_tab).unwrap_or(detail);
    Said::new(if cause.is_lack_of_room() { "too-long" } else { "said" }, |lang| {
        let words = match cause {
            _ if is_in_tab && cause.is_lack_of_room() => t!(lang, tab.too_long),
            Cause::Thinking if is_in_tab => t!(lang, tab.thinking),
            _ if is_in_tab => t!(lang, tab.failed),
            Cause::Unreachable | Cause::TimedOut => t!(lang, obstacle.no_answer),
            Cause::BrokeOff => t!(lang, server.broke_off),
            Cause::Key => t!(lang, server.key),
            Cause::Forbidden => t!(lang, server.forbidden),
            Cause::Address => t!(lang, server.address),
            Cause::NoSuchModel => t!(lang, server.no_such_model),
            Cause::NoModels => t!(lang, server.no_models),
            Cause::RateLimit => t!(lang, server.rate_limit),
            Cause::Quota => t!(lang, server.quota),
            Cause::Failed => t!(lang, server.failed),
            Cause::Refused => t!(lang, server.refused),
            Cause::Thinking => t!(lang, server.thinking),
            Cause::TooLong => t!(lang, server.too_long),
            Cause::PromptCut(tokens) => &t!(lang, server.prompt_cut, tokens),
            Cause::ReplyCut => t!(lang, server.reply_cut),
            Cause::Filtered => t!(lang, server.filtered),
        };
        if detail.is_empty() { words.into() } else { format!("{words} ({detail})") }
    })
}

pub fn obstacle(obstacle: Obstacle, origin: &str) -> Said {
    let is_the_pages = matches!(obstacle, Obstacle::PagePolicy | Obstacle::Frame);
    Said::new(if is_the_pages { "page-forbids" } else { "said" }, |lang| match obstacle {
        Obstacle::Address => t!(lang, obstacle.address).into(),
        Obstacle::Key => t!(lang, obstacle.key).into(),
        Obstacle::Origin => t!(lang, obstacle.origin, origin),
        Obstacle::PagePolicy => t!(lang, obstacle.page_policy).into(),
        Obstacle::Frame => t!(lang, obstacle.frame).into(),
        Obstacle::Permission => t!(lang, obstacle.permission).into(),
        Obstacle::MixedContent => t!(lang, obstacle.mixed_content).into(),
        Obstacle::NoAnswer => t!(lang, obstacle.no_answer).into(),
    })
}
