//! Keeps `js/types.ts` and `js/protocol.ts` equal to the Rust types that they describe.

use palimpsest_memory::Operator;
use ts_rs::{Config, TS};

use crate::{commands, engine, failure, input, model, output, reading, recall, settings};

const HEADING: &str = "// Generated from crates/js-engine. To renew it: UPDATE_TYPES=1 cargo test -p palimpsest-js-engine\n";
const RULE: &str = r#"/** The first rule that applies and tells the two sides apart decides. With no predicate it applies to all. */
export type Rule = { predicate?: string | null, prefer: "recency" | "confidence" | { authority: string[] } };"#;

fn declaration<T: TS>() -> String {
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&Config::default()))
}

fn assert_current(path: &str, parts: &[String]) {
    let generated = format!("{HEADING}\n{}", parts.join("\n").replace(" \n", "\n"));
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &generated).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap().replace('\r', "") == generated, "{HEADING}");
}

#[test]
fn the_public_types_are_current() {
    let operators = Vec::from_iter(
        Operator::TOKI
            .into_iter()
            .chain([Operator::Judge])
            .map(|operator| format!("{:?}", operator.name())),
    );
    let parts = [
        format!("export type Operator = {};\n", operators.join(" | ")),
        format!("{RULE}\n"),
        declaration::<input::Time>(),
        declaration::<input::Strategy>(),
        declaration::<input::Claim>(),
        declaration::<commands::PastClaim>(),
        declaration::<input::Key>(),
        declaration::<input::Query>(),
        declaration::<input::Selection>(),
        declaration::<input::Declaration>(),
        declaration::<input::Appeal>(),
        declaration::<input::Erasure>(),
        declaration::<recall::TableOptions>(),
        declaration::<reading::ImportOptions>(),
        declaration::<commands::RememberOptions>(),
        declaration::<output::Receipt>(),
        declaration::<output::Affected>(),
        declaration::<output::Imported>(),
        declaration::<commands::Remembered>(),
        declaration::<output::Answer>(),
        declaration::<output::Fact>(),
        declaration::<output::Candidate>(),
        declaration::<output::Write>(),
        declaration::<output::Row>(),
        declaration::<output::Audit>(),
        declaration::<output::History>(),
        declaration::<output::Explanation>(),
        declaration::<output::Question>(),
        declaration::<output::LogEntry>(),
        declaration::<output::Pending>(),
        declaration::<recall::Scope>(),
        declaration::<recall::Note>(),
        declaration::<recall::Search>(),
        declaration::<recall::Lists<()>>(),
        declaration::<recall::StoredNote>(),
        declaration::<recall::Scored>(),
        declaration::<recall::Hit>(),
        declaration::<recall::QuotedHit>(),
        declaration::<recall::AnsweringHit>(),
        declaration::<recall::Found>(),
    ];
    assert_current("../../js/types.ts", &parts);
}

#[test]
fn the_private_types_are_current() {
    let public = "Affected, Appeal, Claim, Declaration, Erasure, Imported, ImportOptions, \
        PastClaim, Question, Receipt, Remembered, RememberOptions, Rule, Strategy";
    let parts = [
        format!("import type {{ {public} }} from \"./types.ts\";\n"),
        declaration::<settings::Settings>(),
        declaration::<commands::Remembering>(),
        declaration::<commands::Command>(),
        declaration::<commands::OfPart>(),
        declaration::<commands::Answered>(),
        declaration::<commands::Request>(),
        declaration::<commands::Reply>(),
        declaration::<commands::Ask>(),
        declaration::<commands::Pause>(),
        declaration::<commands::Outcome>(),
        declaration::<engine::Rehearsal>(),
        declaration::<model::Received>(),
        declaration::<model::Step>(),
        declaration::<failure::Code>(),
        declaration::<failure::Failure>(),
    ];
    assert_current("../../js/protocol.ts", &parts);
}
