//! Why a file cannot be read.

use palimpsest_chats::{
    Cause, MAX_HELD_BYTES, MAX_INFLATED_BYTES, MOST_MILLION_LINES, MOST_MILLION_PARTS, Problem,
    Shape,
};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::{ko, t};

/// With its line, if it is about one.
pub fn explain(problem: &Problem, lang: Language) -> String {
    use Cause::{
        DamagedArchive, Empty, Manifest, NoConversationsFile, NoneOfThem, TooLarge,
        UnsupportedArchive,
    };
    let cause = shorten(&lang.pick(problem.to_string(), korean(&problem.cause)), 400);
    match problem.cause {
        Empty | NoneOfThem | Manifest(_) | DamagedArchive | UnsupportedArchive
        | NoConversationsFile | TooLarge => {
            let mut letters = cause.chars();
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .chain(['.'])
                .collect()
        }
        _ => t!(lang, problem.at_line, line = problem.line, cause),
    }
}

fn korean(cause: &Cause) -> String {
    match cause {
        Cause::Empty => ko!(causes.empty).into(),
        Cause::NoneOfThem => ko!(causes.none_of_them).into(),
        Cause::NoQuestions => ko!(causes.no_questions).into(),
        Cause::Manifest(names) if names.is_empty() => {
            ko!(causes.manifest, names = ko!(causes.files_of_conversations))
        }
        Cause::Manifest(names) => ko!(causes.manifest, names = names.join(", ")),
        Cause::NoSuchSpeaker(name, names) => {
            ko!(causes.no_such_speaker, name, names = names.join(", "))
        }
        Cause::Unreadable(why) => ko!(causes.unreadable, why),
        Cause::TooLong => ko!(causes.too_long, mib = MAX_HELD_BYTES >> 20),
        Cause::UnknownEncoding => ko!(causes.unknown_encoding).into(),
        Cause::Document => ko!(causes.document).into(),
        Cause::Truncated => ko!(causes.truncated).into(),
        Cause::UnknownItem => ko!(causes.unknown_item).into(),
        Cause::Mixed => ko!(causes.mixed).into(),
        Cause::DamagedArchive => ko!(causes.damaged_archive).into(),
        Cause::UnsupportedArchive => ko!(causes.unsupported_archive).into(),
        Cause::NoConversationsFile => ko!(causes.no_conversations_file).into(),
        Cause::Json { column, found, .. } => ko!(causes.json, column, found),
        Cause::TrailingComma(column) => ko!(causes.trailing_comma, column),
        Cause::Missing(field) => ko!(causes.missing, field),
        Cause::WrongShape { field, expected: Shape::Text } => ko!(causes.not_text, field),
        Cause::WrongShape { field, expected: Shape::List } => ko!(causes.not_list, field),
        Cause::WrongShape { field, expected: Shape::Object } => ko!(causes.not_object, field),
        Cause::Uneven { field, found, expected } => ko!(causes.uneven, field, found, expected),
        Cause::UnknownRole(role) => ko!(causes.unknown_role, role),
        Cause::BrokenBranch(id) => ko!(causes.broken_branch, id),
        Cause::TooLarge => ko!(causes.too_large, mib = MAX_INFLATED_BYTES >> 20),
        Cause::TooManyParts => ko!(causes.too_many_parts, millions = MOST_MILLION_PARTS),
        Cause::TooManyLines => ko!(causes.too_many_lines, millions = MOST_MILLION_LINES),
        Cause::InItem(number, cause) => ko!(causes.in_item, number, cause = korean(cause)),
        Cause::InFile(name, cause) => format!("{name}: {}", korean(cause)),
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_formats::UnicodeTables;

    use super::*;

    #[test]
    fn a_problem_is_told_in_the_readers_language() {
        for text in [
            "[]",
            "<!DOCTYPE html><p>Hi",
            "[{\"a\": 1,}]",
            "[{\"role\":",
            "[{\"subject\": 1}]",
            "{\"messages\": 5}",
            "{\"question\": \"Why?\"}",
            "[{\"role\": \"cat\", \"content\": \"Hi\"}]",
            "{\"data_files\": []}",
            "PK\x03\x04",
        ] {
            let problem = palimpsest_chats::read(text.as_bytes(), &UnicodeTables).unwrap_err();
            assert!(explain(&problem, Language::English).contains(&problem.to_string()[1..]));
            assert!(explain(&problem, Language::Korean).contains("니다"), "{problem}");
        }
    }
}
