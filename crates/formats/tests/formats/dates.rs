use palimpsest_formats::{Cause, DateOrder, Field, format_instant, parse_instant};
use palimpsest_memory::Instant;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> Result<String, Cause> {
    parse_instant(Field::Valid, text, None).map(format_instant)
}

#[test]
fn spellings_of_one_day() {
    for text in [
        "2024-03-15",
        "2024/3/15",
        "2024.03.15",
        "2024. 3. 15.",
        "20240315",
        "2024년 3월 15일",
        "2024년3월15일",
        "24년 3월 15일",
        "2024년 3월 15일 금요일",
        "2024-03-15 (금)",
        "2024年3月15日",
        "15 March 2024",
        "15-Mar-24",
        "March 15th, 2024",
        "Mar. 15, 2024",
        "Friday, March 15, 2024",
        "15/03/2024",
        "3/15/2024",
        "3/15/24",
        "15.03.2024",
        "２０２４－０３－１５",
        "45366",
        "45366.0",
        "1710460800",
        "1710460800000",
        "2024-03-15 00:00:00",
        "2024-03-15 12:00 AM",
        "2024-03-15 오전 12:00:00",
        "2024-03-15T09:00+09:00",
        "2024-03-14 24:00",
    ] {
        assert_eq!(read(text).as_deref(), Ok("2024-03-15"), "{text}");
    }
}

#[test]
fn spellings_of_one_moment() {
    for text in [
        "2024-03-18T14:30:00Z",
        "2024-03-18 14:30",
        "2024-03-18 2:30 p.m.",
        "2024-03-18 14:30:00.000 UTC",
        "2024. 3. 18. 오후 2:30:00",
        "2024년 3월 18일 (월) 오후 2시 30분",
        "2024년 3월 18일 월요일 14시 30분",
        "2024-03-18 23:30 KST",
        "2024-03-18T20:00:00+05:30",
        "2024-03-18 10:30:00-0400",
        "2024-03-18 23:30:00+09",
        "20240318T143000Z",
        "Mon, 18 Mar 2024 14:30:00 GMT",
        "45369.604166667",
    ] {
        assert_eq!(read(text).as_deref(), Ok("2024-03-18T14:30:00Z"), "{text}");
    }
}

#[test]
fn what_is_not_one_date_is_refused() {
    for text in [
        "",
        "soon",
        "2024",
        "2024-03",
        "March 2024",
        "Mar-24",
        "2023-02-29",
        "2024-13-01",
        "2024-03-15 25:00",
        "2024-03-15 13:00 PM",
        "2024-03-15 10:00 CST",
        "-2024-03-15",
        "2024-03-15 or so",
        "2024031510",
        "240315",
        "202403",
        "1032024",
        "2958466",
    ] {
        assert!(matches!(read(text), Err(Cause::BadDate { .. })), "{text}: {:?}", read(text));
    }
}

#[test]
fn an_ambiguous_date_names_its_readings_and_obeys_a_given_order() {
    let message = read("03/04/2024").unwrap_err().to_string();
    assert!(message.contains("2024-03-04 or 2024-04-03"), "{message}");
    assert_eq!(read("04/04/2024").as_deref(), Ok("2024-04-04"));
    let ordered =
        DateOrder::ALL.map(|order| parse_instant(Field::Valid, "03/04/05", Some(order)).unwrap());
    assert_eq!(ordered.map(format_instant), ["2005-04-03", "2005-03-04", "2003-04-05"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_read_is_written_back_faithfully(text in "([0-9]{1,4}[-/.:T +년월일시]?){1,7}(Z|pm)?") {
        if let Ok(instant) = parse_instant(Field::Valid, &text, None) {
            prop_assert_eq!(parse_instant(Field::Valid, &format_instant(instant), None), Ok(instant));
        }
    }

    #[test]
    fn every_instant_of_four_digit_years_round_trips(micros in -62_135_596_800_000_000i64..253_402_300_800_000_000) {
        prop_assert_eq!(parse_instant(Field::Valid, &format_instant(Instant(micros)), None), Ok(Instant(micros)));
    }
}
