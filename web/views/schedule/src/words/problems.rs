//! A script's problems in the reader's language. The English is the parser's own.

use palimpsest_schedule::{Cause, Problem};
use palimpsest_text::Language;
use palimpsest_words::{ko, t};

use super::outcomes;

const MOST_LISTED: usize = 5;

pub fn problems(problems: &[Problem], lang: Language) -> Vec<String> {
    let describe = |Problem { line, column, cause, .. }: &Problem| {
        let cause = lang.pick(cause.to_string(), in_korean(cause));
        t!(lang, problems.place, line, column, cause)
    };
    let more = problems.len().saturating_sub(MOST_LISTED);
    let rest = (more > 0).then(|| t!(lang, problems.more, more));
    problems.iter().take(MOST_LISTED).map(describe).chain(rest).collect()
}

fn in_korean(cause: &Cause) -> String {
    match cause {
        Cause::Expected { wanted, found } => {
            ko!(causes.expected, wanted, found)
        }
        Cause::ExpectedTerm(found) => {
            ko!(causes.expected_term, found)
        }
        Cause::Unsupported(found) => ko!(causes.unsupported, found),
        Cause::UnclosedQuote => ko!(causes.unclosed_quote).into(),
        Cause::UnknownTable(name) => ko!(causes.unknown_table, name),
        Cause::UnknownColumn(name) => ko!(causes.unknown_column, name),
        Cause::Repeated(name) => ko!(causes.repeated, name),
        Cause::WrongType { wanted, found } => {
            ko!(causes.wrong_type, wanted, found)
        }
        Cause::WrongCount { wanted, found } => {
            ko!(causes.wrong_count, wanted, found)
        }
        Cause::OutOfRange => ko!(causes.out_of_range).into(),
        Cause::TooComplex => ko!(causes.too_complex).into(),
        Cause::Untagged => ko!(causes.untagged).into(),
        Cause::NoSteps => ko!(causes.no_steps).into(),
        Cause::DoubtfulLabel(label) => ko!(causes.doubtful_label, label),
        Cause::TwoLabels([one, other]) => ko!(causes.two_labels, one, other),
        Cause::BadSession(last) => ko!(causes.bad_session, last),
        Cause::TooLong(most) => ko!(causes.too_long, most),
        Cause::TooLarge(most) => ko!(causes.too_large, most),
        Cause::TooManyRows(most) => ko!(causes.too_many_rows, most),
        Cause::TooManyColumns(most) => ko!(causes.too_many_columns, most),
        Cause::LongText(most) => ko!(causes.long_text, most),
        Cause::TooManyReplays(most) => ko!(causes.too_many_replays, most),
        Cause::ExpectedOneOf { options, found } => {
            ko!(causes.expected_one_of, options, found)
        }
        Cause::UnknownVariable(name) => ko!(causes.unknown_variable, name),
        Cause::BadOperation(found) => {
            ko!(causes.bad_operation, found)
        }
        Cause::Mixed => ko!(causes.mixed).into(),
        Cause::NothingAsked => ko!(causes.nothing_asked).into(),
        Cause::BadConfidence => ko!(causes.bad_confidence).into(),
        Cause::Setup(failure) => {
            let failure = outcomes::failure(*failure, Language::Korean).trim_end_matches('.');
            ko!(causes.setup, failure)
        }
    }
}
