//! What a whole file decides for itself, and what it has to be asked.

use palimpsest_formats::*;
use palimpsest_memory::{Instant, Retention};
use palimpsest_text::Zone;

const HEADER: &str = "subject,predicate,object,valid_from";

/// The facts, such as `a b tea 2024-01-01..2024-02-01; …`, or the first problem with its line.
fn facts_under(text: &str, choose: impl Fn(&mut Reading)) -> Result<String, (usize, Cause)> {
    let mut reading = Reading::default();
    choose(&mut reading);
    let read = Table::read(text.as_bytes(), Schema::FACTS, &UnicodeTables)
        .and_then(|it| read_records(&it, &reading));
    let (records, _) =
        read.map_err(|mut found| found.remove(0)).map_err(|it| (it.line, it.cause))?;
    let listed = |records: &[Record]| {
        let memory = replay(records, Retention::Bitemporal).unwrap();
        let facts = memory.facts(Instant::FOREVER).into_iter().map(|it| {
            let [from, to] = [it.valid.from, it.valid.to].map(format_instant);
            format!(
                "{} {} {} {from}..{}",
                it.subject,
                it.predicate,
                it.object,
                to.replace("infinity", "")
            )
        });
        Vec::from_iter(facts).join("; ")
    };
    // Saving keeps every choice.
    for saved in [to_csv(&records), to_json(&records).into_bytes()] {
        let table = Table::read(&saved, Schema::FACTS, &UnicodeTables).unwrap();
        assert_eq!(listed(&read_records(&table, &Reading::default()).unwrap().0), listed(&records));
    }
    Ok(listed(&records))
}

fn facts(text: &str) -> String {
    facts_under(text, |_| ()).unwrap_or_else(|fault| panic!("{fault:?} in {text}"))
}

fn refusal(text: &str) -> (usize, Cause) {
    facts_under(text, |_| ()).unwrap_err()
}

#[test]
fn no_end_is_the_next_change_and_a_stated_open_one_is_for_ever() {
    let file = |header: &str, end: &str| {
        format!(
            "{HEADER},recorded_at{header}\na,b,new,2024-06-01,2024-06-01{end}\na,b,old,2024-01-01,2024-07-01{end}"
        )
    };
    assert_eq!(facts(&file("", "")), "a b old 2024-01-01..2024-06-01; a b new 2024-06-01..");
    for end in
        ["", ",", ",NULL", ",infinity", ",9999-01-01", ",31/12/9999 23:59:59 -05:00", ",2958465"]
    {
        assert_eq!(facts(&file(",valid_to", end)), "a b old 2024-01-01..", "{end}");
    }
}

#[test]
fn rows_recorded_together_apply_by_start_and_corrections_after_the_rows_above() {
    let batch = format!(
        "{HEADER},valid_to,recorded_at,intent\na,b,new,2024-06-01,,2024-07-01\na,b,old,2024-01-01,,2024-07-01"
    );
    assert_eq!(facts(&batch), "a b old 2024-01-01..2024-06-01; a b new 2024-06-01..");
    for recorded_at in ["", "2024-07-01"] {
        let corrected = format!("{batch}\na,b,right,2023-12-01,next,{recorded_at},correction");
        assert_eq!(facts(&corrected), "a b right 2023-12-01..2024-06-01; a b new 2024-06-01..");
    }
}

#[test]
fn the_end_column_goes_by_the_usual_words() {
    for name in [
        "valid_till",
        "effective_to",
        "Expires",
        "end_time",
        "ExpiryDate",
        "THRU",
        "lease end",
        "만료일",
    ] {
        assert_eq!(
            facts(&format!("{HEADER},{name}\na,b,c,2024-01-01,2024-02-01")),
            "a b c 2024-01-01..2024-02-01"
        );
    }
    assert_eq!(
        facts(&format!("{HEADER},reports_to,salary\na,b,c,2024-01-01,Ann,52000")),
        "a b c 2024-01-01.."
    );
}

#[test]
fn a_column_that_could_hold_ends_is_asked_about() {
    let text = format!("{HEADER},left_on\na,b,c,2024-01-01,2024-02-01\nd,b,c,2024-01-01,");
    assert_eq!(refusal(&text), (1, Cause::PossibleEnd("left_on".into())));
    assert_eq!(refusal(&format!("{text}TBD")), refusal(&text));
    let choosing =
        |column| facts_under(&text, |it| it.columns.choose(Field::ValidTo, column)).unwrap();
    assert_eq!(choosing(Some(4)), "a b c 2024-01-01..2024-02-01; d b c 2024-01-01..");
    assert_eq!(choosing(None), "a b c 2024-01-01..; d b c 2024-01-01..");
    assert_eq!(facts(&text.replace("2024-02-01", "1990-02-01")), choosing(None));
}

#[test]
fn ends_are_inclusive_only_where_the_file_shows_it() {
    let file = |first: &str, second: &str| {
        format!(
            "{HEADER},end\na,b,x,2024-01-01,{first}\na,b,y,2024-02-01,{second}\na,b,z,2024-03-01,2024-03-31"
        )
    };
    let ends = |facts: String| {
        Vec::from_iter(facts.split("; ").map(|it| it.split_once("..2024-").unwrap().1)).join(" ")
    };
    assert_eq!(ends(facts(&file("2024-01-31", "2024-02-01"))), "02-01 02-02 04-01");
    assert_eq!(ends(facts(&file("2024-01-31", "2024-03-01"))), "01-31 03-01 03-31");
    assert_eq!(ends(facts(&file("2024-01-31", "2024-02-10 00:00"))), "01-31 02-10 03-31");
    let overruled = |first, kind| {
        ends(facts_under(&file(first, "2024-02-10"), |it| it.ends = Some(kind)).unwrap())
    };
    assert_eq!(overruled("2024-01-31", Ends::Exclusive), "01-31 02-10 03-31");
    assert_eq!(overruled("2024-01-20", Ends::Inclusive), "01-21 02-11 04-01");
    assert!(matches!(refusal(&file("2024-01-20", "2024-02-01")), (3, Cause::EmptyPeriod { .. })));
}

#[test]
fn spaces_and_apostrophes_do_not_count_in_keys_and_letter_case_is_asked_about() {
    let file = |second: &str| {
        format!("{HEADER}\nO’Neil Jr,city,Cork,2024-01-01\n{second},city,York,2024-03-01")
    };
    let one = "O’Neil Jr city Cork 2024-01-01..2024-03-01; O’Neil Jr city York 2024-03-01..";
    assert_eq!(facts(&file("O'Neil\u{2009} Jr")), one);
    let text = file("o'neil jr");
    assert!(matches!(refusal(&text), (3, Cause::KeysDifferByCase { other_line: 2, .. })));
    assert_eq!(facts_under(&text, |it| it.keys = Some(Keys::Fold)).unwrap(), one);
    let two = "O’Neil Jr city Cork 2024-01-01..; o'neil jr city York 2024-03-01..";
    assert_eq!(facts_under(&text, |it| it.keys = Some(Keys::Exact)).unwrap(), two);
}

#[test]
fn two_values_from_one_start_are_asked_about_unless_something_decides() {
    let file = |more: &str| {
        format!(
            "{HEADER},confidence,strategy,intent\na,b,x,2024-01-01,0.9\na,b,y,2024-01-01,{more}"
        )
    };
    for undecided in ["", "0.5", "0.9,evidence"] {
        assert!(matches!(refusal(&file(undecided)), (3, Cause::RivalValues { other_line: 2, .. })));
    }
    for (decided, winner) in [("0.5,evidence", "x"), (",lww", "y"), (",,correction", "y")] {
        assert_eq!(facts(&file(decided)), format!("a b {winner} 2024-01-01.."));
    }
    assert_eq!(
        facts_under(&file(""), |it| it.many.push("B".into())).unwrap(),
        "a b x 2024-01-01..; a b y 2024-01-01.."
    );
    assert_eq!(
        facts_under(&file(""), |it| it.last.push("b".into())).unwrap(),
        "a b y 2024-01-01.."
    );
}

#[test]
fn times_with_no_offset_are_asked_about_only_beside_another_zone() {
    let file = |first: &str, second: &str| {
        format!("{HEADER}\na,b,x,2024-01-01{first}\nc,b,x,2024-01-01{second}")
    };
    let text = file(" 09:00", " 09:00 -05:00");
    assert!(matches!(refusal(&text), (2, Cause::MixedZones { other_line: 3, .. })));
    let zoned = facts_under(&text, |it| it.zone = Zone::parse("-0500")).unwrap();
    assert_eq!(zoned, "a b x 2024-01-01T14:00:00Z..; c b x 2024-01-01T14:00:00Z..");
    assert_eq!(facts(&file("", " 09:00 KST")), "a b x 2024-01-01..; c b x 2024-01-01..");
    assert_eq!(facts(&file(" 00:00", "T00:00Z")), "a b x 2024-01-01..; c b x 2024-01-01..");
}

#[test]
fn joined_exports_lose_no_row() {
    let first = format!("{HEADER}\na,b,x,2024-01-01\n");
    for second in [
        "Subject,Predicate,Object,Valid From,source\nc,b,y,2024-02-01,hr",
        "Second export\nExported on,2024-07-01\n\nstart,value,entity,attribute,end\n2024-02-01,y,c,b,",
        "\u{feff}\"subject\",\"predicate\",\"object\",\"valid_from\"\nc,b,y,2024-02-01",
    ] {
        assert_eq!(facts(&format!("{first}{second}")), "a b x 2024-01-01..; c b y 2024-02-01..");
        assert_eq!(facts(&format!("{second}\n{first}")), "a b x 2024-01-01..; c b y 2024-02-01..");
    }
}

#[test]
fn a_joined_export_with_another_separator_is_refused_not_dropped() {
    let commas = format!("{HEADER}\na,b,x,2024-01-01\n");
    let semicolons = format!("{HEADER},source\nc,b,y,2024-02-01,hr\n").replace(',', ";");
    for text in [
        format!("{commas}{semicolons}"),
        format!("{semicolons}{commas}"),
        format!("a,b,x,2024-01-01\n{semicolons}"),
    ] {
        assert!(matches!(refusal(&text).1, Cause::OtherSeparator { .. }), "{text}");
    }
}

#[test]
fn a_dated_row_is_never_taken_for_a_title_a_comment_or_a_total() {
    let file = format!("{HEADER}\na,b,x,2024-01-01\n");
    for above in ["c,b,y,2024-02-01", "who,what,is,when\nc,b,,45000", "2024-02-01,c,b,y"] {
        assert!(
            matches!(refusal(&format!("{above}\n{file}")).1, Cause::AboveHeader { .. }),
            "{above}"
        );
    }
    for row in ["#7,,y,2024-02-01", "Total,,y,2024-02-01"] {
        assert_eq!(refusal(&format!("{file}{row}")), (3, Cause::Missing(Field::Predicate)));
    }
}

#[test]
fn a_wide_table_has_a_predicate_in_each_column_that_is_not_bookkeeping() {
    let text = "id,tier,source,lastUpdated,effective_from,effective_to\n\
        7,gold,web,2024-01-05,2024-01-01,2024-01-31\n7,gold,,2024-02-05,2024-02-01,";
    assert_eq!(facts(text), "7 source web 2024-01-01..2024-02-01; 7 tier gold 2024-01-01..");
}

#[test]
fn a_snapshots_row_for_a_deletion_ends_its_subjects_values() {
    let text = "id,status,dbt_valid_from,dbt_valid_to,dbt_is_deleted\n1,open,2024-01-01,2024-02-01,False\n1,open,2024-02-01,,True";
    assert_eq!(facts(text), "1 status open 2024-01-01..2024-02-01");
}

#[test]
fn a_table_that_may_not_be_wide_is_asked_about() {
    let doubt = |text: &str| match refusal(text) {
        (line, Cause::MaybeWide(_, doubt)) => (line, doubt),
        other => panic!("{other:?}"),
    };
    assert_eq!(doubt("who,tier,start\nAnn,gold,2024-01-01"), (1, Doubt::NoEnd));
    assert_eq!(doubt("start,end,who\n2024-01-01,,Ann"), (1, Doubt::DatesFirst("start".into())));
    let long = "who,what,is,start,end\nAnn,tier,gold,2024-01-01,\nAnn,city,York,2024-02-01,";
    assert_eq!(doubt(long), (3, Doubt::Overlap { subject: "Ann".into(), other_line: 2 }));
    let keyed = "sk,who,tier,start,end\n1,Ann,gold,2024-01-01,2024-02-01\n2,Ann,iron,2024-02-01,";
    assert_eq!(doubt(keyed), (1, Doubt::UniqueFirst { first: "sk".into(), other: "who".into() }));
    let declared = facts_under(keyed, |it| it.columns.choose(Field::Subject, Some(1))).unwrap();
    assert!(declared.ends_with("Ann tier gold 2024-01-01..2024-02-01; Ann tier iron 2024-02-01.."));
}

#[test]
fn what_we_saved_is_read_as_written() {
    let saved = format!(
        "{HEADER},valid_to,recorded_at,intent,source,confidence,strategy\n\
        a,b,x,2024-02-01,,2024-07-01,change,,1,\na,b,y,2024-01-01,,2024-07-01,change,,1,\n\
        A,b,x,2024-01-01,2024-01-31,2024-07-01,change,,1,\nA,b,y,2024-02-01,,2024-07-01,change,,1,\n\
        A,b,z,2024-02-01,,2024-07-01,change,,1,"
    );
    assert_eq!(
        facts(&saved),
        "A b x 2024-01-01..2024-01-31; A b z 2024-02-01..; a b y 2024-01-01.."
    );
}
