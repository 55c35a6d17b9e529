//! A file of notes, read at once, and what is wrong with one that cannot be read.

use palimpsest_chats::{Unreadable, read_records};
use palimpsest_formats::Reading;
#[cfg(test)]
use palimpsest_formats::UnicodeTables as Normalizer;
use palimpsest_recall::Record;
use palimpsest_text::Language;
#[cfg(not(test))]
use palimpsest_ui::BrowserUnicode as Normalizer;
use palimpsest_ui::describe_problems;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::t;

pub fn records_in(bytes: &[u8], lang: Language) -> Result<Vec<Record>, String> {
    let read = read_records(bytes, &Reading::default(), &Normalizer);
    read.map(|read| read.records).map_err(|fault| describe(&fault, lang).join(" "))
}

pub fn describe(fault: &Unreadable, lang: Language) -> Vec<String> {
    match fault {
        Unreadable::Table(problems) => describe_problems(problems, lang),
        Unreadable::Chats(problem) => {
            let cause = shorten(&palimpsest_chats_view::explain(problem, lang), 400);
            vec![t!(lang, files.line, line = problem.line, cause)]
        }
    }
}
