//! Endless episodes for training and evaluation, as hard as is asked.

use palimpsest_text::{Language, Moment};

use super::book::Book;
use super::dice::Dice;
use super::phrasebook::Exchange;
use super::weaver::{Course, Fact, Weaver};
use crate::{Chat, Difficulty, DifficultyError, Episode, Turn};

/// 2022-01-01, in days since 1970 began.
const FIRST_DAY: usize = 18_993;
/// About how long an episode lasts: long enough to move house twice.
const SPAN_DAYS: usize = 720;

/// Generates an episode. A seed gives the same one on every platform. Fails if [`Difficulty::check`] does.
///
/// ```
/// use palimpsest_agent::{Difficulty, generate_episode};
/// use palimpsest_text::Language;
///
/// let difficulty = Difficulty { conversations: Some(48), plans: true, ..Difficulty::default() };
/// let episode = generate_episode(7, Language::Korean, &difficulty)?;
/// assert_eq!(episode.chats.len(), 48);
/// # Ok::<(), palimpsest_agent::DifficultyError>(())
/// ```
pub fn generate_episode(
    seed: u32,
    language: Language,
    difficulty: &Difficulty,
) -> Result<Episode, DifficultyError> {
    difficulty.check()?;
    let mut book = Book::load(language);
    let mut dice = Dice::new(seed);
    let usual = (dice.within(6..9) as u32).max(difficulty.fewest_conversations());
    let scenes = vec![Vec::new(); difficulty.conversations.unwrap_or(usual) as usize];

    let mut asked = dice.draw(&mut book.topics);
    let question =
        std::mem::take(if difficulty.past { &mut asked.past } else { &mut asked.question });
    // Another topic's sentence may happen to name a value, as "my first Friday" names a day.
    book.topics.iter_mut().for_each(|topic| topic.avoid(&asked.values));
    let others = difficulty.facts - u32::from(!difficulty.unanswerable);
    let others: Vec<_> = (0..others).map(|_| dice.draw(&mut book.topics)).collect();

    let mut weaver = Weaver { difficulty, dice, scenes };
    let fact = weaver.weave(asked, course(difficulty));
    for topic in others {
        weaver.weave(topic, Course::Lasting);
    }
    weaver.bury(std::mem::take(&mut book.small_talk));

    let Weaver { mut dice, scenes, .. } = weaver;
    let (answer, stale) = gold(fact, difficulty.past, &book);
    let mut dates = dates(scenes.len() + 1, &mut dice);
    let asked_on = dates.pop().unwrap_or_default();
    let chat = |(scene, date)| chat(scene, date, &book.replies, &mut dice);
    let code = language.tag();
    Ok(Episode {
        id: format!("{code}-{seed}{}", if difficulty.unanswerable { "_abs" } else { "" }),
        kind: if difficulty.past { "temporal-reasoning" } else { "knowledge-update" }.into(),
        question,
        answer,
        stale,
        asked_on,
        chats: scenes.into_iter().zip(dates).map(chat).collect(),
    })
}

fn course(difficulty: &Difficulty) -> Course {
    match (difficulty.unanswerable, difficulty.retractions) {
        (true, _) => Course::Untold,
        (false, true) => Course::Retracted,
        (false, false) => Course::Lasting,
    }
}

/// The answer, and the fact's other values.
fn gold(Fact { history, ending }: Fact, past: bool, book: &Book) -> (String, Vec<String>) {
    let answer = match (&history[..], ending, past) {
        ([.., _], Some(ending), false) => format!("{} {ending}", book.withdrawn),
        ([.., value], Some(_), true)
        | ([.., value, _], None, true)
        | ([.., value], None, false) => value.clone(),
        _ => book.unknown.clone(),
    };
    let mut stale = Vec::new();
    for value in history {
        if value != answer && !stale.contains(&value) {
            stale.push(value);
        }
    }
    (answer, stale)
}

/// Each on a later day than the last, in waking hours.
fn dates(count: usize, dice: &mut Dice) -> Vec<String> {
    let gap = SPAN_DAYS / count;
    let mut day = FIRST_DAY + dice.within(0..365);
    let next = |_| {
        day += dice.within(gap / 2..gap * 3 / 2);
        Moment(day as i64 * Moment::DAY + dice.within(8 * 60..23 * 60) as i64).longmemeval()
    };
    (0..count).map(next).collect()
}

fn chat(scene: Vec<Exchange>, date: String, replies: &[String], dice: &mut Dice) -> Chat {
    let mut turns = Vec::new();
    for (said, reply) in scene {
        let stock = || replies[dice.within(0..replies.len())].clone();
        let reply = Some(reply).filter(|reply| !reply.is_empty()).unwrap_or_else(stock);
        turns.extend([Turn::User(said), Turn::Assistant(reply)]);
    }
    Chat { date, turns, ..Chat::default() }
}
