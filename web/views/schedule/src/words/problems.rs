//! A script's problems in the reader's language. The English is the parser's own.

use palimpsest_schedule::{Cause, Hint, Problem};
use palimpsest_text::Language;
use palimpsest_words::{ko, t};

use super::outcomes;

const MOST_LISTED: usize = 5;

pub fn problems(problems: &[Problem], lang: Language) -> Vec<String> {
    let describe = |problem @ Problem { line, column, cause, hint, .. }: &Problem| {
        let korean =
            Vec::from_iter([in_korean(cause)].into_iter().chain(hint.iter().map(hint_in_korean)));
        let cause = lang.pick(problem.to_string(), korean.join(". "));
        t!(lang, problems.place, line, column, cause).replace("….", "…")
    };
    let more = problems.len().saturating_sub(MOST_LISTED);
    let rest = (more > 0).then(|| t!(lang, problems.more, more));
    problems.iter().take(MOST_LISTED).map(describe).chain(rest).collect()
}

fn hint_in_korean(hint: &Hint) -> String {
    match hint {
        Hint::Write(sql) => ko!(hints.write, sql),
        Hint::OneOf(options) => ko!(hints.one_of, options),
        Hint::LeaveOut => ko!(hints.leave_out).into(),
        Hint::MoveToSetUp => ko!(hints.move_to_set_up).into(),
    }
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
        Cause::UnknownType(name) => ko!(causes.unknown_type, name),
        Cause::Ambiguous(name) => ko!(causes.ambiguous, name),
        Cause::Ungrouped(name) => ko!(causes.ungrouped, name),
        Cause::MisplacedAggregate(name) => ko!(causes.misplaced_aggregate, name),
        Cause::CannotLock => ko!(causes.cannot_lock).into(),
        Cause::NoSuchKey(table) => ko!(causes.no_such_key, table),
        Cause::AlwaysGenerated(name) => ko!(causes.always_generated, name),
        Cause::ExpectedCount { least, most } => ko!(causes.expected_count, least, most),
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
