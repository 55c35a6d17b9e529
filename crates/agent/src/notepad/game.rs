use crate::{Pad, PadError, Review, Story};

/// One play of a story. It only moves forward: no conversation is shown twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    story: Story,
    /// The pad as it stood after each conversation.
    pads: Vec<Pad>,
    answers: Vec<String>,
    /// For each answer, the mark that the player has put in place of the grader's.
    marks: Vec<Option<bool>>,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The position of the conversation on show.
    Reading(usize),
    /// Every conversation has been read, and the questions are on show.
    Answering,
    /// The questions have been answered.
    Reviewing,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    /// The notes do not fit.
    #[error(transparent)]
    Pad(#[from] PadError),
    /// The move belongs to another stage, or the number of answers is wrong.
    #[error("give one pad for each conversation, and then one answer for each question")]
    OutOfTurn,
    /// There is no answer in that place to mark.
    #[error("give marks only for questions that have been answered")]
    NothingToMark,
}

impl Game {
    /// Starts a story that has passed [`Story::check`].
    pub fn new(story: Story) -> Self {
        Self { story, pads: Vec::new(), answers: Vec::new(), marks: Vec::new() }
    }

    /// The story that is being played.
    pub fn story(&self) -> &Story {
        &self.story
    }

    /// The pad as it stood after each conversation so far.
    pub fn pads(&self) -> &[Pad] {
        &self.pads
    }

    /// What the player is to do now.
    pub fn stage(&self) -> Stage {
        match self.pads.len() {
            read if read < self.story.conversations.len() => Stage::Reading(read),
            _ if self.answers.is_empty() => Stage::Answering,
            _ => Stage::Reviewing,
        }
    }

    /// Leaves the present conversation behind with `text` on the pad.
    pub fn write_pad(&mut self, text: &str) -> Result<(), GameError> {
        let Stage::Reading(_) = self.stage() else { return Err(GameError::OutOfTurn) };
        self.pads.push(Pad::new(text)?);
        Ok(())
    }

    /// Ends the game, with one answer for each question.
    pub fn answer(&mut self, answers: Vec<String>) -> Result<(), GameError> {
        if self.stage() != Stage::Answering || answers.len() != self.story.questions.len() {
            return Err(GameError::OutOfTurn);
        }
        self.marks = vec![None; answers.len()];
        self.answers = answers;
        Ok(())
    }

    /// Marks an answer right or wrong, whatever the grader says. `None` leaves it to the grader.
    pub fn mark(&mut self, question: usize, is_right: Option<bool>) -> Result<(), GameError> {
        *self.marks.get_mut(question).ok_or(GameError::NothingToMark)? = is_right;
        Ok(())
    }

    /// The same game, with every mark left to the grader.
    pub fn unmarked(mut self) -> Self {
        self.marks.fill(None);
        self
    }

    /// The player's own mark for each answer.
    pub fn marks(&self) -> &[Option<bool>] {
        &self.marks
    }

    /// One review for each question, once they are answered.
    pub fn review(&self) -> Vec<Review> {
        let answered = self.story.questions.iter().zip(&self.answers).zip(&self.marks);
        answered
            .filter_map(|((question, answer), &mark)| {
                Review::new(&self.story, question, &self.pads, answer, mark)
            })
            .collect()
    }
}
