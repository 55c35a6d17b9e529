//! The names that speakers go by.

use palimpsest_agent::Turn;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
    User,
    Assistant,
    /// Instructions and tools' output, which are no part of the conversation.
    Machinery,
}

const NAMES: [(Speaker, &str); 3] = [
    (Speaker::User, "user you human me 사용자 유저 나"),
    (
        Speaker::Assistant,
        "assistant ai chatgpt gpt claude gemini copilot deepseek grok perplexity llama qwen bot chatbot model \
         어시스턴트 챗봇 챗gpt 챗지피티 클로드 제미나이 비서",
    ),
    (Speaker::Machinery, "system developer tool function critic unknown"),
];

impl Speaker {
    pub fn named(name: &str) -> Option<Self> {
        let goes_by = |names: &str| names.split(' ').any(|known| known.eq_ignore_ascii_case(name));
        NAMES.iter().find(|(_, names)| goes_by(names)).map(|&(speaker, _)| speaker)
    }

    pub fn says(self, text: &str) -> Option<Turn> {
        match (self, text.trim()) {
            (Self::Machinery, _) | (_, "") => None,
            (Self::User, text) => Some(Turn::User(text.into())),
            (Self::Assistant, text) => Some(Turn::Assistant(text.into())),
        }
    }
}
