//! What is wrong with a field on screen, under the name that it has there.

use palimpsest_formats::Cause;
use palimpsest_text::Language;
use palimpsest_ui::describe_cause;
use palimpsest_ui::spelling::{self, shorten};
use palimpsest_words::t;

pub fn describe_typed(cause: &Cause, lang: Language) -> String {
    let label = |field: &_| spelling::field(*field, lang);
    match cause {
        Cause::BadDate { field, text } => {
            t!(lang, typed.bad_date, label = label(field), text = shorten(text, 40))
        }
        Cause::AmbiguousDate { field, text, readings } => {
            t!(
                lang,
                typed.ambiguous_date,
                label = label(field),
                text,
                readings = readings.join(", ")
            )
        }
        Cause::Missing(field) => t!(lang, typed.missing, label = label(field)),
        Cause::EmptyPeriod { from, to } => t!(lang, typed.empty_period, from, to),
        other => describe_cause(other, lang),
    }
}
