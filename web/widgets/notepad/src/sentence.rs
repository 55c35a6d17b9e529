//! Where the game stands, and what became of each fact.

use palimpsest_agent::{Fate, Game, Holding, PAD_CHARACTERS, Review, Slip, Stage, Verdict};
use palimpsest_model_view::words;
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

/// A figure has no line under its sentence, so the first one gives the rules.
pub fn of_figure(game: &Game, lang: Language) -> String {
    match game.stage() {
        Stage::Reading(0) => t!(lang, figure.first, size = PAD_CHARACTERS),
        Stage::Answering => t!(lang, figure.answering).into(),
        _ => headline(game, lang).0,
    }
}

pub fn count_right(reviews: &[Review]) -> usize {
    reviews.iter().filter(|review| review.is_right()).count()
}

fn score(reviews: &[Review], lang: Language) -> (String, &'static str) {
    let (asked, right) = (reviews.len(), count_right(reviews));
    let kept = reviews.iter().filter(|review| review.fate == Fate::Kept).count();
    let stale = reviews.iter().filter(|review| matches!(review.fate, Fate::Stale(_))).count();
    let is_remembered = |review: &Review| review.is_right() && review.fate != Fate::Kept;
    let lesson = if reviews.iter().any(is_remembered) {
        t!(lang, sentence.remembered)
    } else {
        t!(lang, sentence.replay)
    };
    let points = match reviews.iter().filter(|review| review.is_overruled).count() {
        0 => t!(lang, sentence.score, right, asked),
        count => t!(lang, sentence.own_score, right, asked, count),
    };
    let pad = t!(lang, sentence.last_pad, kept, stale, missing = asked - kept - stale);
    (format!("{points} {pad}"), lesson)
}

/// The tone and the text of a question's chip.
pub fn mark(review: &Review, lang: Language) -> (&'static str, &'static str) {
    match (review.is_overruled, review.is_right()) {
        (true, true) => ("is-current", t!(lang, mark.own_right)),
        (true, false) => ("is-fault", t!(lang, mark.own_wrong)),
        (false, _) => words::verdict(review.verdict, lang),
    }
}

/// What pressing the button beside a mark does.
pub fn overrule(review: &Review, lang: Language) -> &'static str {
    match (review.is_overruled, review.is_right()) {
        (true, _) => t!(lang, mark.restore),
        (false, true) => t!(lang, mark.count_wrong),
        (false, false) => t!(lang, mark.count_right),
    }
}

pub fn fact(review: &Review, lang: Language) -> String {
    let (answer, gold) = (review.answer.trim(), review.gold());
    let said = match (&review.slip, review.verdict) {
        _ if answer.is_empty() => t!(lang, replay.gold, gold),
        (_, verdict) if review.is_overruled => {
            let (_, verdict) = words::verdict(verdict, lang);
            t!(lang, replay.said_overruled, answer, gold, verdict)
        }
        (Some(Slip { meant, .. }), _) => t!(lang, replay.said_slip, answer, meant),
        (_, Verdict::Correct) => t!(lang, replay.said_right, answer),
        (_, Verdict::Hedged) => t!(lang, replay.said_hedged, answer, gold),
        _ => t!(lang, replay.said_wrong, answer, gold),
    };
    let fate = match review.fate {
        Fate::Kept => t!(lang, fate.kept).into(),
        // The pad may have had nothing of it for a while, before the old value came back.
        Fate::Stale(at) => {
            let rest = review.holdings[at..].iter().rposition(|&held| held != Holding::Stale);
            t!(lang, fate.stale, number = at + rest.map_or(0, |last| last + 1) + 1)
        }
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
