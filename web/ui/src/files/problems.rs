//! Problems and notices in the reader's language. The English is the binary's own.

use palimpsest_formats::{Cause, Doubt, Field, Notice, Problem};

use palimpsest_words::{ko, t};

use crate::spelling::{self, shorten};
use palimpsest_text::Language;

const PROBLEMS_SHOWN: usize = 5;
const LONGEST: usize = 400;

pub fn describe_problems(problems: &[Problem], lang: Language) -> Vec<String> {
    let describe = |Problem { line, cause }: &Problem| {
        let cause = describe_cause(cause, lang);
        t!(lang, problems.line, line, cause)
    };
    let more = problems.len().saturating_sub(PROBLEMS_SHOWN);
    let rest = (more > 0).then(|| t!(lang, problems.more, more));
    problems.iter().take(PROBLEMS_SHOWN).map(describe).chain(rest).collect()
}

pub fn describe_cause(cause: &Cause, lang: Language) -> String {
    let text = match lang {
        Language::English => cause.to_string(),
        Language::Korean => in_korean(cause),
    };
    shorten(&text, LONGEST) + "."
}

pub fn describe_notice(notice: &Notice, lang: Language) -> String {
    let korean = match notice {
        Notice::Encoding(name) => ko!(notices.encoding, name),
        Notice::Wide { subject, predicates } => {
            ko!(notices.wide, subject, predicates = predicates.join(", "))
        }
        Notice::TakenFor(field, header) => {
            ko!(notices.taken_for, header, field = spelling::field(*field, Language::Korean))
        }
        Notice::Export => ko!(notices.export).into(),
        Notice::InclusiveEnds => ko!(notices.inclusive_ends).into(),
        Notice::NoSuchPredicate(name) => ko!(notices.no_such_predicate, name),
        Notice::UnusedColumns(names) => ko!(notices.unused_columns, names = names.join(", ")),
        Notice::SkippedLines(lines) => {
            ko!(
                notices.skipped_lines,
                lines = Vec::from_iter(lines.iter().map(usize::to_string)).join(", ")
            )
        }
    };
    let mut text = lang.pick(notice.to_string(), korean);
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    shorten(&text, LONGEST) + "."
}

fn in_korean(cause: &Cause) -> String {
    let name = |field: &Field| format!("{}({field})", spelling::field(*field, Language::Korean));
    match cause {
        Cause::Empty => ko!(causes.empty).into(),
        Cause::Workbook => ko!(causes.workbook).into(),
        Cause::Database => ko!(causes.database).into(),
        Cause::DamagedExport => ko!(causes.damaged_export).into(),
        Cause::NewerExport => ko!(causes.newer_export).into(),
        Cause::NotText => ko!(causes.not_text).into(),
        Cause::NotIn(name) => ko!(causes.not_in, name),
        Cause::AboveHeader { header_line } => ko!(causes.above_header, header_line),
        Cause::OtherSeparator { header_line } => ko!(causes.other_separator, header_line),
        Cause::NoSuchColumn { header, found } => {
            ko!(causes.no_such_column, header, found = found.join(", "))
        }
        Cause::KeysDifferByCase { key, other, other_line } => {
            ko!(causes.keys_differ_by_case, key, other_line, other)
        }
        Cause::RivalValues { subject, predicate, value, other, other_line } => {
            ko!(causes.rival_values, subject, predicate, value, other_line, other)
        }
        Cause::MixedZones { local, zoned, other_line } => {
            ko!(causes.mixed_zones, local, other_line, zoned)
        }
        Cause::PossibleEnd(header) => ko!(causes.possible_end, header),
        Cause::MaybeWide(otherwise, doubt) => {
            let doubt = match doubt {
                Doubt::NoEnd => ko!(doubts.no_end).into(),
                Doubt::Overlap { subject, other_line } => ko!(doubts.overlap, subject, other_line),
                Doubt::DatesFirst(first) => ko!(doubts.dates_first, first),
                Doubt::UniqueFirst { first, other } => ko!(doubts.unique_first, first, other),
            };
            ko!(causes.maybe_wide, doubt, otherwise = in_korean(otherwise))
        }
        Cause::BrokenQuote => ko!(causes.broken_quote).into(),
        Cause::TooManyCells { found, expected } => {
            ko!(causes.too_many_cells, expected, found)
        }
        Cause::Json { column, detail } => ko!(causes.json, column, detail),
        Cause::TrailingComma(column) => ko!(causes.trailing_comma, column),
        Cause::NotAnObject => ko!(causes.not_an_object).into(),
        Cause::TooManyFields(most) => ko!(causes.too_many_fields, most),
        Cause::TooLarge { million_rows, million_cells } => {
            ko!(causes.too_large, million_rows, million_cells)
        }
        Cause::MissingColumns { missing, found } => {
            let missing = missing.iter().map(name).collect::<Vec<_>>().join(", ");
            ko!(causes.missing_columns, missing, found = found.join(", "))
        }
        Cause::RivalColumns { field, first, second } => {
            ko!(causes.rival_columns, first, second, field = name(field))
        }
        Cause::Missing(field) => ko!(causes.missing, field = name(field)),
        Cause::MissingObject => ko!(causes.missing_object).into(),
        Cause::Nested(field) => ko!(causes.nested, field = name(field)),
        Cause::BadDate { field, text } => {
            ko!(causes.bad_date, text, field = name(field))
        }
        Cause::AmbiguousDate { field, text, readings } => {
            ko!(causes.ambiguous_date, text, field = name(field), readings = readings.join(", "))
        }
        Cause::EmptyPeriod { from, to } => {
            ko!(causes.empty_period, to, from)
        }
        Cause::BadConfidence(text) => ko!(causes.bad_confidence, text),
        Cause::BadIntent(text) => ko!(causes.bad_intent, text),
        Cause::BadStrategy(text) => {
            ko!(causes.bad_strategy, text)
        }
    }
}
