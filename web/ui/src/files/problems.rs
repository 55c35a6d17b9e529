//! Problems and notices in the reader's language. A field goes by its label on screen, and the rest of
//! the English is the binary's own.

use palimpsest_formats::{Cause, Doubt, Field, Notice, Problem};

use palimpsest_words::{ko, t};

use crate::spelling::{self, shorten};
use palimpsest_text::Language;

const PROBLEMS_SHOWN: usize = 5;
const LONGEST: usize = 400;
const LONGEST_CELL: usize = 40;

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
    shorten(&told(cause, lang), LONGEST) + "."
}

pub fn describe_notice(notice: &Notice, lang: Language) -> String {
    let mut text = match notice {
        Notice::TakenFor(field, header) => {
            t!(lang, notices.taken_for, header, field = spelling::field(*field, lang))
        }
        _ if lang == Language::English => notice.to_string(),
        Notice::Encoding(name) => ko!(notices.encoding, name),
        Notice::Wide { subject, predicates } => {
            ko!(notices.wide, subject, predicates = predicates.join(", "))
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
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    shorten(&text, LONGEST) + "."
}

fn told(cause: &Cause, lang: Language) -> String {
    let name = |field: &Field| spelling::field(*field, lang);
    match cause {
        Cause::MaybeWide(otherwise, doubt) => {
            t!(
                lang,
                causes.maybe_wide,
                doubt = doubted(doubt, lang),
                otherwise = told(otherwise, lang)
            )
        }
        Cause::MissingColumns { missing, found } => {
            let missing = Vec::from_iter(missing.iter().map(name)).join(t!(lang, causes.or));
            t!(lang, causes.missing_columns, missing, found = found.join(", "))
        }
        Cause::RivalColumns { field, first, second } => {
            t!(lang, causes.rival_columns, first, second, field = name(field))
        }
        Cause::Missing(field) => t!(lang, causes.missing, field = name(field)),
        Cause::MissingObject => t!(lang, causes.missing_object).into(),
        Cause::Nested(field) => t!(lang, causes.nested, field = name(field)),
        Cause::BadDate { field, text } => {
            t!(lang, causes.bad_date, text = shorten(text, LONGEST_CELL), field = name(field))
        }
        Cause::AmbiguousDate { field, text, readings } => {
            let readings = readings.join(t!(lang, causes.or));
            t!(lang, causes.ambiguous_date, text, readings, field = name(field))
        }
        Cause::EmptyPeriod { from, to } => t!(lang, causes.empty_period, to, from),
        Cause::BadConfidence(text) => {
            t!(lang, causes.bad_confidence, text = shorten(text, LONGEST_CELL))
        }
        _ if lang == Language::English => cause.to_string(),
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
        Cause::BadIntent(text) => ko!(causes.bad_intent, text),
        Cause::BadStrategy(text) => {
            ko!(causes.bad_strategy, text)
        }
    }
}

fn doubted(doubt: &Doubt, lang: Language) -> String {
    match doubt {
        _ if lang == Language::English => doubt.to_string(),
        Doubt::NoEnd => ko!(doubts.no_end).into(),
        Doubt::Overlap { subject, other_line } => ko!(doubts.overlap, subject, other_line),
        Doubt::DatesFirst(first) => ko!(doubts.dates_first, first),
        Doubt::UniqueFirst { first, other } => ko!(doubts.unique_first, first, other),
    }
}
