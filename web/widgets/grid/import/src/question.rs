//! What the reader is asked about a file that has two honest readings.

use palimpsest_formats::{Cause, DateOrder, Ends, Field, Keys, Reading, Table};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

/// With more columns than this, the subject is chosen in the column picker.
const MOST_ANSWERS: usize = 8;

pub struct Choice {
    pub text: String,
    /// Each with the reading that follows from it.
    pub answers: Vec<(String, Reading)>,
}

impl Choice {
    /// `None` if no list of answers would settle this cause.
    pub fn about(cause: &Cause, table: &Table, reading: &Reading, lang: Language) -> Option<Self> {
        let answer = |text: &str, change: &dyn Fn(&mut Reading)| {
            let mut reading = reading.clone();
            change(&mut reading);
            (text.to_owned(), reading)
        };
        let (text, answers) = match cause {
            Cause::AmbiguousDate { .. } => {
                let orders = t!(lang, questions.date_orders).into_iter().zip(DateOrder::ALL);
                let answers =
                    orders.map(|(name, order)| answer(name, &|it| it.date_order = Some(order)));
                (t!(lang, questions.date_order).into(), answers.collect())
            }
            Cause::KeysDifferByCase { .. } => (
                t!(lang, questions.letter_case).into(),
                vec![
                    answer(t!(lang, questions.same_key), &|it| it.keys = Some(Keys::Fold)),
                    answer(t!(lang, questions.different_keys), &|it| it.keys = Some(Keys::Exact)),
                ],
            ),
            Cause::RivalValues { predicate, .. } => (
                t!(lang, questions.many_values, name = shorten(predicate, 60)),
                vec![
                    answer(t!(lang, questions.both_hold), &|it| it.many.push(predicate.clone())),
                    answer(t!(lang, questions.later_wins), &|it| it.last.push(predicate.clone())),
                ],
            ),
            Cause::PossibleEnd(header) => {
                let ends =
                    |text, column| answer(text, &|it| it.columns.choose(Field::ValidTo, column));
                let column = table.header().iter().position(|it| it == header);
                (
                    t!(lang, questions.possible_end, name = shorten(header, 60)),
                    vec![
                        ends(t!(lang, questions.are_ends), column),
                        ends(t!(lang, questions.leave_out), None),
                    ],
                )
            }
            Cause::EmptyPeriod { from, to } if from == to => (
                t!(lang, questions.inclusive_ends).into(),
                vec![answer(t!(lang, questions.are_inclusive), &|it| {
                    it.ends = Some(Ends::Inclusive)
                })],
            ),
            Cause::MaybeWide(..) => {
                let dates = [Field::ValidFrom, Field::ValidTo]
                    .map(|it| reading.columns.find(table, it).ok().flatten());
                let columns = table.header().iter().enumerate();
                let columns =
                    columns.filter(|&(at, name)| !name.is_empty() && !dates.contains(&Some(at)));
                let choose = |(at, name): (usize, &String)| {
                    answer(&shorten(name, 30), &|it| it.columns.choose(Field::Subject, Some(at)))
                };
                (
                    t!(lang, questions.wide_subject).into(),
                    columns.take(MOST_ANSWERS).map(choose).collect(),
                )
            }
            _ => return None,
        };
        Some(Self { text, answers })
    }
}
