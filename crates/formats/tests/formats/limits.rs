//! Past each limit on a table comes a refusal that names it.

use palimpsest_formats::*;

const HEADER: &str = "subject,predicate,object,valid_from\n";

fn refusal(text: &str) -> Cause {
    let table = Table::read(text.as_bytes(), Schema::FACTS, &UnicodeTables);
    table.and_then(|table| read_records(&table, &Reading::default())).unwrap_err().remove(0).cause
}

#[test]
fn too_many_rows_or_cells() {
    for text in [
        format!("{HEADER}{}", "a\n".repeat(2_000_001)),
        "{}".repeat(2_000_001),
        ",".repeat(40_000_001),
    ] {
        assert_eq!(refusal(&text), Cause::TooLarge { million_rows: 2, million_cells: 40 });
    }
}

#[test]
fn too_many_field_names() {
    let text = String::from_iter((0..501).map(|name| format!("{{\"f{name}\": 1}}\n")));
    assert_eq!(refusal(&text), Cause::TooManyFields(500));
}

#[test]
fn no_depth_of_json_overflows_the_stack() {
    let deep = "[".repeat(200_000) + &"]".repeat(200_000);
    assert_eq!(refusal(&deep), Cause::NotAnObject);
    let row = format!(
        r#"{{"subject": {deep}, "predicate": "p", "object": "o", "valid_from": "2024-01-01"}}"#
    );
    assert_eq!(refusal(&row), Cause::Nested(Field::Subject));
}
