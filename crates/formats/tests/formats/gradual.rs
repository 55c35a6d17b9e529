use std::pin::pin;
use std::task::{Context, Poll, Waker};

use palimpsest_formats::{
    Progress, Reading, Schema, Table, UnicodeTables, read_records, read_records_gradually,
};

#[test]
fn a_gradual_reading_pauses_often_and_gives_the_same_records() {
    // Only the last row says that the day comes first.
    let rows = (0..5000).map(|n| format!("s{n},p,o,{}/02/2024\n", if n == 4999 { 13 } else { 1 }));
    let csv = "subject,predicate,object,valid_from\n".to_owned() + &String::from_iter(rows);
    let (progress, reading) = (Progress::default(), Reading::default());
    let mut reader = pin!(async {
        let table = Table::read_gradually(csv.as_bytes(), Schema::FACTS, &UnicodeTables, &progress);
        read_records_gradually(&table.await?, &reading, &progress).await
    });
    let mut percents = Vec::new();
    let gradual = loop {
        match reader.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => break result.unwrap(),
            Poll::Pending => percents.push(progress.percent()),
        }
    };
    assert!(percents.len() > 100 && percents.is_sorted(), "{percents:?}");
    assert!((90..100).contains(percents.last().unwrap()));
    let table = Table::read(csv.as_bytes(), Schema::FACTS, &UnicodeTables).unwrap();
    assert_eq!(gradual, read_records(&table, &reading).unwrap());
    assert_eq!(gradual.0[0].text(palimpsest_formats::Field::ValidFrom), "2024-02-01");
}

#[test]
fn a_wrapped_list_in_json_pauses_between_its_passes_over_the_file() {
    let progress = Progress::default();
    let json = br#"{"facts": [{"subject": "s"}]}"#;
    let mut reader = pin!(Table::read_gradually(json, Schema::FACTS, &UnicodeTables, &progress));
    let mut pauses = 0;
    while reader.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
        pauses += 1;
    }
    assert!(pauses >= 5, "{pauses}");
}
