//! Guesses at the work that is left, for an estimate of the time.

use palimpsest_agent::Chat;
use palimpsest_text::estimate_tokens;

/// What an unfinished run has still to do.
pub struct Backlog<'a> {
    pub unread: &'a [Chat],
    pub unanswered: usize,
    /// Of notes, in characters.
    pub budget: usize,
}

impl Backlog<'_> {
    /// Tokens read and written if the model is shown every conversation, and writes so many characters
    /// after each. A repeated start of a prompt counts once.
    pub(crate) fn read_whole(&self, characters: usize) -> (usize, usize) {
        let (notes, answers) = (characters / 4, self.unanswered);
        let read = |chat: &Chat| estimate_tokens(&chat.transcript()) * 3 / 4 + notes;
        let text: usize = self.unread.iter().map(read).sum();
        (200 + text + notes + answers * 20, self.unread.len() * notes + answers * 12)
    }

    /// The same if it is shown a line or two at a time: so often for each conversation, and once for
    /// each question.
    pub(crate) fn short_calls(&self, for_each_chat: usize) -> (usize, usize) {
        let calls = self.unread.len() * for_each_chat + self.unanswered;
        (calls * 70, calls * 8)
    }
}
