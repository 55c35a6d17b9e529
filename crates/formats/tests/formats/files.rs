//! A file saved in any ordinary way gives the clean file's records, or a message with its line.

use palimpsest_formats::*;
use palimpsest_memory::{Claim, End, Instant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "\
subject,predicate,object,valid_from,valid_to,confidence
민수,음식,똠얌꿍,2024-03-01,,0.9
Jun,city,\"Paris TX\",2024-04-13,2024-05-02,0.5
Jun,city,,2024-06-01,next,
";

fn read_with(
    bytes: impl AsRef<[u8]>,
    reading: &Reading,
) -> Result<(Vec<Record>, Vec<Notice>), Vec<Problem>> {
    let decoded = to_utf8(bytes.as_ref(), None, false).map_err(|problem| vec![problem])?;
    read_records(&Table::read(&decoded.bytes, Schema::FACTS, &UnicodeTables)?, reading)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Record>, Vec<Problem>> {
    read_with(bytes, &Reading::default()).map(|(records, _)| records)
}

fn complaints(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes).unwrap_err().iter().map(|problem| format!("{}: {problem}", problem.line)).collect()
}

fn with_object(object: &str) -> String {
    format!("subject,predicate,object,valid_from\na,b,{object},2024-01-01\n")
}

#[test]
fn the_clean_file_is_read_as_written() {
    let records = read(CLEAN).unwrap();
    let row = |record: &Record| {
        Schema::FACTS.fields.iter().map(|&f| record.text(f)).collect::<Vec<_>>().join("|")
    };
    assert_eq!(
        records.iter().map(row).collect::<Vec<_>>(),
        [
            "민수|음식|똠얌꿍|2024-03-01||2024-03-01|change||0.9|",
            "Jun|city|Paris TX|2024-04-13|2024-05-02|2024-04-13|change||0.5|",
            "Jun|city||2024-06-01|next|2024-06-01|change||1|",
        ]
    );
}

#[test]
fn encodings() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{CLEAN}");
    for bytes in [
        marked.as_bytes().to_vec(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::EUC_KR.encode(CLEAN).0.to_vec(),
        CLEAN.replace("민", "\u{1106}\u{1175}\u{11ab}").into_bytes(),
    ] {
        assert_eq!(read(bytes), read(CLEAN));
    }
}

fn decoded(bytes: &[u8], chosen: &str, for_korean: bool) -> (String, Option<&'static str>) {
    let Decoded { bytes, guessed } = to_utf8(bytes, Encoding::named(chosen), for_korean).unwrap();
    (String::from_utf8(bytes.into()).unwrap(), guessed)
}

#[test]
fn a_legacy_encoding_is_guessed_and_named() {
    use encoding_rs::*;
    for (encoding, object) in [
        (WINDOWS_1252, "PRODUÇÃO"),
        (WINDOWS_1252, "São João"),
        (WINDOWS_1251, "Москва"),
        (SHIFT_JIS, "東京都のすし"),
        (EUC_KR, "서울특별시 강남구에 삽니다"),
    ] {
        let text = with_object(object);
        assert_eq!(decoded(&encoding.encode(&text).0, "", false), (text, Some(encoding.name())));
    }
}

#[test]
fn a_word_of_cp949_is_read_for_a_korean_reader_or_by_choice() {
    for object in ["똠", "가", "서울", "A동"] {
        let text = with_object(object);
        let bytes = encoding_rs::EUC_KR.encode(&text).0;
        assert_eq!(decoded(&bytes, "", true), (text.clone(), Some("EUC-KR")));
        assert_eq!(decoded(&bytes, "CP949", false), (text.clone(), None));
    }
}

#[test]
fn what_is_not_text_is_refused() {
    let mut damaged = format!("\u{feff}{}", with_object("서울특별시?")).into_bytes();
    damaged.iter_mut().filter(|byte| **byte == b'?').for_each(|byte| *byte = 0xFF);
    assert_eq!(complaints(damaged), ["2: this line is not valid UTF-8"]);
    for text in [CLEAN, &with_object("tea")] {
        let unmarked = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        assert!(complaints(unmarked)[0].contains("UTF-16 without a byte-order mark"));
    }
    assert!(complaints(b"PK\x03\x04rest")[0].contains("save the sheet as CSV"));
}

#[test]
fn layouts() {
    let (header, rows) = CLEAN.split_once('\n').unwrap();
    for text in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , "),
        CLEAN.replace(',', " | "),
        CLEAN.replace(',', ";").replace("0.", "0,"),
        CLEAN.replace("0.9", "90%"),
        CLEAN.replace("01,,", "01,Infinity,"),
        CLEAN.replace("01,,", "01,NULL,"),
        CLEAN.replace('\n', ",\n,,,,\n\n"),
        CLEAN.replace("2024-03-01", "01/03/2024").replace("2024-04-13", "13/04/2024"),
        format!("sep=;\n{}", CLEAN.replace(',', ";")),
        format!("[Draft] Facts, by subject\nExported,2024-07-01\n\n{CLEAN}"),
        format!("```csv\n{CLEAN}```\n"),
        format!("{CLEAN}{header}\n# the end\nTotal,,,,,1.4\n"),
        format!(" Subject ,PREDICATE,Object,Valid From,valid-to,Confidence\n{rows}"),
        format!("주어,술어,목적어,유효 시작,유효 종료,신뢰도\n{rows}"),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

#[test]
fn json_shapes() {
    let objects = [
        r#"{"subject": "\u1106\u1175\u11ab수", "predicate": "음식", "object": "똠얌꿍", "valid_from": "2024-03-01", "valid_to": null, "confidence": 9e-1}"#,
        r#"{"Subject": "Jun", "predicate": "city", "object": "Paris TX", "validFrom": 20240413, "valid_to": "2024-05-02", "confidence": "0.5"}"#,
        r#"{"subject": "Jun", "predicate": "city", "object": null, "valid_from": "2024-06-01", "valid_to": "next", "tags": []}"#,
    ];
    let list = format!("[\n{}\n]", objects.join(",\n"));
    for text in [
        objects.join("\n\n"),
        format!("// facts\n{list}"),
        format!(r#"{{"facts": {list}}}"#),
        format!(r#"{{"count": 3, "rows": {list}}}"#),
        format!("[{}]\n\u{feff}{{\"facts\": [{}]}}", objects[0], objects[1..].join(",")),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
    assert_eq!(read(objects[0]).unwrap(), read(CLEAN).unwrap()[..1]);
    assert_eq!(read("[]"), Ok(vec![]));
}

#[test]
fn every_problem_is_told_with_its_line() {
    let text = "Title\r\n\r\nsubject,predicate,object,valid_from,valid_to,intent,confidence\r\n\
        a,b,\"two\r\nlines\",03/04/2024\r\n\r\n,b,c,someday\r\na,b,c,2024-02-01,2024-01-31,oops,90\r\na,b\r\n";
    let expected = [
        "4: valid_from \"03/04/2024\" is ambiguous",
        "7: subject is missing",
        "7: valid_from \"someday\" is not a date",
        "8: valid_to 2024-01-31 is not after",
        "8: intent \"oops\"",
        "8: confidence \"90\"",
        "9: object is missing",
        "9: valid_from is missing",
    ];
    let told = complaints(text);
    assert_eq!(told.len(), expected.len(), "{told:#?}");
    told.iter().zip(expected).for_each(|(told, start)| assert!(told.starts_with(start), "{told}"));
}

#[test]
fn broken_structure_is_refused_with_its_line() {
    let object = r#"{"subject": "a", "predicate": "b", "object": "c", "valid_from": "2024-01-01"}"#;
    for (text, start) in [
        (" \n".to_owned(), "1: the file is empty"),
        (with_object("Paris, TX"), "2: the row has 5 cells"),
        (with_object("\"Paris"), "2: a quoted cell"),
        (with_object("\"Paris") + "a,b,\"Rome\",2024-01-02", "2: a quoted cell"),
        ("subject,Subject,predicate,object,valid_from".to_owned(), "1: both"),
        (format!("{object}\n{{oops}}"), "2: invalid JSON at column 2"),
        (format!("[{object},\n]"), "2: JSON allows no comma after the last item"),
        ("{\"한글\": oops}".to_owned(), "1: invalid JSON at column 8"),
        (format!("[{object},\n7]"), "2: expected a JSON object"),
        (format!("{object}\n{}", object.replace("object", "objcet")), "2: object is missing"),
        (object.replace("\"c\"", "[1]"), "1: object holds a list"),
    ] {
        assert!(complaints(&text)[0].starts_with(start), "{text}: {:?}", complaints(&text));
    }
}

#[test]
fn unknown_or_absent_headers_are_mapped_by_choice() {
    let rows = CLEAN.split_once('\n').unwrap().1;
    let mut reading = Reading::default();
    for (column, &field) in Schema::FACTS.fields[..5].iter().chain(&[Field::Confidence]).enumerate()
    {
        reading.columns.choose(field, Some(column));
    }
    for text in [
        format!("Staff list\nwho,what,is,when,gone,sure\n{rows}").replace(',', ";"),
        rows.to_owned(),
    ] {
        assert!(complaints(&text)[0].contains("no column is named subject, predicate"));
        assert_eq!(read_with(&text, &reading).map(|(records, _)| records), read(CLEAN));
    }
}

#[test]
fn what_is_left_out_is_noticed() {
    let text =
        "subject,predicate,object,valid_from,updated_at\na,b,c,2024-01-01,2024-02-01\n# note\n";
    let (_, notices) = read_with(text, &Reading::default()).unwrap();
    assert_eq!(
        notices,
        [Notice::UnusedColumns(vec!["updated_at".into()]), Notice::SkippedLines(vec![3])]
    );
}

#[test]
fn saved_csv_runs_no_formula() {
    let saved = String::from_utf8(to_csv(&read(with_object("=1+1")).unwrap())).unwrap();
    assert!(saved.contains(",'=1+1,"), "{saved}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_saved_reads_back_the_same(
        texts in prop::array::uniform3("[a가#'\"=@,;|{-]([a가'\"=, \t\n;|]{0,6}[a가'\"=,;])?"),
        from in 0..2_000_000_000_000_000i64,
        confidence in 0.0..=1.0f64,
        is_many_valued: bool,
    ) {
        let claim = Claim::new(&texts[0], &texts[1], &texts[2], Instant(from));
        let claim = Claim { valid_to: End::At(Instant(from + 1)), source: Some(texts[2].clone()), confidence, ..claim };
        let records = vec![Record { claim, recorded_at: Instant(from / 2), is_many_valued }];
        prop_assert_eq!(&read(to_csv(&records)).unwrap(), &records);
        prop_assert_eq!(&read(to_json(&records)).unwrap(), &records);
    }

    #[test]
    fn a_damaged_file_gives_usable_records_or_a_problem_on_one_of_its_lines(
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"\",\n{[;\0\xff9-"[..])), 1..5),
        as_json in any::<bool>(),
    ) {
        let mut bytes = if as_json { to_json(&read(CLEAN).unwrap()) } else { CLEAN.to_owned() }.into_bytes();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        let lines = 1..=bytes.split(|&byte| byte == b'\n').count();
        match read(&bytes) {
            Ok(records) => prop_assert!(replay(&records, Default::default()).is_ok()),
            Err(problems) => prop_assert!(lines.contains(&problems[0].line)),
        }
    }
}
