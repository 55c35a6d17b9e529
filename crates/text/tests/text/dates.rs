use palimpsest_text::{Clock, Moment, Zone, read_date};

#[test]
fn reads_the_date_that_a_text_begins_with() {
    for text in [
        "2023/05/25 (Thu) 20:21",
        "2023-05-25T20:21:59.325754Z",
        "2023-05-26T05:21:00+09:00",
        "2023-05-26T05:21:00+0900",
        "2023-05-26 05:21 KST",
        "25 May 2023, 20:21: the trip",
        "2023-5-25 8:21 pm",
        "2023. 5. 25. 오후 8:21",
        "2023년 5월 25일 20:21",
    ] {
        let moment = Moment::parse(text).unwrap();
        assert_eq!(moment.longmemeval(), "2023/05/25 (Thu) 20:21", "{text}");
        assert_eq!(moment.iso(), "2023-05-25 20:21");
    }
    for text in ["05/06/2023", "2023-02-30", "2023 plans", "45366 steps", "1.1.45", "In March", ""]
    {
        assert_eq!(Moment::parse(text), None, "{text}");
    }
}

#[test]
fn a_named_zone_counts_when_moments_are_compared() {
    let at = |text| Moment::parse(text).unwrap();
    assert!(at("2024-03-02 08:00 KST") < at("2024-03-01 23:30 UTC"));
    assert_eq!(at("2024/03/02 (Sat) 08:00 KST: breakfast"), at("2024-03-01 23:00"));
    assert_eq!(at("2024년 3월 2일 오전 8시 (KST)"), at("2024-03-01 23:00"));
}

#[test]
fn only_a_time_without_an_offset_is_local() {
    let seoul = Zone::parse("KST").unwrap();
    let (local, clock) = read_date("2024-03-02 08:00", seoul).unwrap();
    assert_eq!(clock, Clock::Local);
    assert_eq!(read_date("2024-03-01T23:00Z", seoul), Some((local, Clock::In(Zone::UTC))));
    assert_eq!(read_date("2024-03-02", seoul), read_date("2024-03-02", Zone::UTC));
}
