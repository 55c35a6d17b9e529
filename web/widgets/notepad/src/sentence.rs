//! Where the game stands, and what became of each fact.

use palimpsest_agent::{Fate, Game, PAD_CHARACTERS, Review, Stage, Verdict};
use palimpsest_policies::Run;
use palimpsest_text::Language;
use palimpsest_words::t;

/// The sentence, and the line under it.
pub fn headline(game: &Game, lang: Language) -> (String, &'static str) {
    let length = game.story().conversations.len();
    match game.stage() {
        Stage::Reading(0) => {
            (t!(lang, sentence.first, size = PAD_CHARACTERS), t!(lang, sentence.first_detail))
        }
        Stage::Reading(read) => (
            t!(lang, sentence.reading, number = read + 1, length),
            t!(lang, sentence.reading_detail),
        ),
        Stage::Answering => {
            (t!(lang, sentence.answering).into(), t!(lang, sentence.answering_detail))
        }
        Stage::Reviewing => score(&game.review(), lang),
    }
}

pub fn count_right(reviews: &[Review]) -> usize {
    reviews.iter().filter(|review| review.verdict == Verdict::Correct).count()
}

fn score(reviews: &[Review], lang: Language) -> (String, &'static str) {
    let (asked, right) = (reviews.len(), count_right(reviews));
    let kept = reviews.iter().filter(|review| review.fate == Fate::Kept).count();
    let stale = reviews.iter().filter(|review| matches!(review.fate, Fate::Stale(_))).count();
    let lesson =
        if right > kept { t!(lang, sentence.remembered) } else { t!(lang, sentence.replay) };
    (t!(lang, sentence.score, right, asked, kept, stale, missing = asked - kept - stale), lesson)
}

pub fn fact(review: &Review, lang: Language) -> String {
    let (answer, gold) = (review.answer.trim(), review.gold());
    let said = match review.verdict {
        _ if answer.is_empty() => t!(lang, replay.gold, gold),
        Verdict::Correct => t!(lang, replay.said_right, answer),
        _ => t!(lang, replay.said_wrong, answer, gold),
    };
    let fate = match review.fate {
        Fate::Kept => t!(lang, fate.kept).into(),
        Fate::Stale(at) => t!(lang, fate.stale, number = at + 1),
        Fate::Lost(at) => t!(lang, fate.lost, number = at + 1),
        Fate::NeverNoted(at) => t!(lang, fate.never_noted, number = at + 1),
    };
    format!("{said} {fate}")
}

pub fn rival(run: &Run, is_busy: bool, lang: Language) -> String {
    let (number, total) = (run.steps.last().map_or(0, |step| step.chat + 1) + 1, run.chats.len());
    match (run.is_finished(), is_busy) {
        (true, _) => t!(lang, rival.finished).into(),
        (_, true) if run.has_read_all() => t!(lang, rival.answering).into(),
        (_, true) => t!(lang, rival.reading, number, total),
        _ => t!(lang, rival.waiting, size = PAD_CHARACTERS),
    }
}
