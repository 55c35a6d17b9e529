use palimpsest_mvcc::Isolation::{self, ReadCommitted, Serializable, Snapshot};
use palimpsest_schedule::{Run, Session, Writer};
use palimpsest_text::Language::{self, English, Korean};

use crate::grounds::{Grounds, serial_order};
use crate::{Playback, Scene, Story, narration, presets, words};

const SOUND: &str = "The memory is sound: T2 was aborted";

fn preset(name: &str) -> Playback {
    Playback::new(presets::named(name))
}

fn at(playback: &Playback, step: usize, lang: Language) -> Scene {
    let mut playback = playback.clone();
    playback.go_to(step, lang);
    Scene::new(playback, lang)
}

#[track_caller]
fn assert_ends(playback: &Playback, words: &str) {
    let (sentence, _) = narration::tell(&at(playback, usize::MAX, English));
    assert!(sentence.contains(words), "{sentence}");
}

/// The code of the anomaly that is drawn.
fn drawn(playback: &Playback, lang: Language) -> &'static str {
    let verdict = playback.whole_run(lang).verdict();
    playback.leading_anomaly(&verdict).map_or("", |at| verdict.anomalies[at].code.label())
}

fn latest_rows(run: &Run) -> String {
    let latest = run
        .stored_versions(0)
        .into_iter()
        .filter(|stored| !stored.superseded && !matches!(stored.writer, Writer::Pending(_)));
    let cells = latest.flat_map(|stored| stored.row.unwrap()[..3].to_vec());
    Vec::from_iter(cells.map(|cell| cell.to_string())).join(" ")
}

#[test]
fn the_races_play_to_their_ends_and_back_at_every_level() {
    let skew = "no prescription at all";
    for (name, endings, rows) in [
        ("lost-update", ["An update was lost", SOUND, SOUND], "1 penicillin 2"),
        (
            "double-supersede",
            ["two current prescriptions", SOUND, SOUND],
            "1 penicillin true 2 amoxicillin false 3 cephalexin false",
        ),
        ("write-skew", [skew, skew, SOUND], "1 penicillin true 2 amoxicillin true"),
    ] {
        let mut playback = preset(name);
        assert_eq!(latest_rows(&playback.whole_run(English)), rows);
        for (level, ending) in Isolation::REAL.into_iter().zip(endings) {
            playback.isolation = level;
            assert_ends(&playback, ending);
            let steps = 0..=playback.whole_run(English).events().len();
            let mut tell = |step| {
                playback.go_to(step, English);
                narration::tell(&Scene::new(playback.clone(), English))
            };
            let forwards = Vec::from_iter(steps.clone().map(&mut tell));
            assert!(steps.rev().map(tell).eq(forwards.into_iter().rev()));
        }
    }
}

#[test]
fn the_verdict_comes_from_the_run_and_not_from_the_story() {
    let story = |second: &str, words: &str| {
        let json = format!(
            r#"{{{words}, "script": [
                "create table t (n int); insert into t values (1);",
                "begin; select n from t; -- T1",
                "{second}; -- T2",
                "select n from t; commit; -- T1"
            ]}}"#
        );
        Playback::new(Story::read(json.as_bytes(), English).unwrap().into())
    };
    let ending = |playback| narration::tell(&at(&playback, usize::MAX, English)).0;
    let (update, harm) = ("update t set n = 2", r#""harm": "It moved!""#);
    assert_eq!(ending(story("select n from t", harm)), "The memory is sound.");
    assert_eq!(ending(story(update, harm)), "It moved!");
    let mislabelled = story(update, r#""anomaly": "P4", "harm": "Lost!""#);
    assert_eq!(ending(mislabelled), "This run shows P2 fuzzy read.");

    let verdict = story(update, harm).whole_run(English).verdict();
    assert_eq!(words::anomaly(verdict.anomalies[0].code, English), "P2 fuzzy read");
    let grounds = Grounds::new(&verdict, &verdict.anomalies[0].edges);
    assert_eq!(Vec::from_iter(grounds.arrows().map(|(_, label)| label)), ["1 · rw", "2 · wr"]);
    let [read, saw] = [0, 1].map(|at| words::edge(&grounds.marked[at], English));
    assert!(read.starts_with("T1 read ") && read.contains(" without seeing T2’s change"), "{read}");
    assert!(saw.starts_with("T1 saw what T2 did"), "{saw}");
}

#[test]
fn each_new_anomaly_does_its_harm_until_its_defence_is_on() {
    for (name, code, harm, effect) in [
        ("n1", "N1", "pharmacy was told amoxicillin", "finds its verdict in the log"),
        ("n1-race", "N1", "two verdicts on one question", "only the first verdict"),
        ("n2", "N2", "its own evidence says sulfa", "makes one agent give way"),
        ("n3", "N3", "ever took penicillin", "the audit row tells"),
    ] {
        let mut playback = preset(name);
        assert_ends(&playback, harm);
        assert_eq!(drawn(&playback, English), code);
        playback.defend(true, English);
        assert_ends(&playback, effect);
        assert_eq!(drawn(&playback, English), "");
        assert!(!serial_order(&playback.whole_run(English).verdict()).is_empty());
    }
}

#[test]
fn a_defence_gets_no_credit_for_what_the_level_did() {
    let mut playback = preset("n2");
    playback.isolation = Serializable;
    playback.defend(true, English);
    assert_ends(&playback, "sound: T2 was aborted, tried again and committed");
}

#[test]
fn a_mended_n2_reads_as_mended() {
    let mut playback = preset("n2");
    playback.defend(true, English);
    let (_, detail) = narration::tell(&at(&playback, usize::MAX, English));
    assert_eq!(detail, "The memory is sound: T2 was aborted, tried again and committed.");
}

#[test]
fn a_storys_ending_is_not_told_of_an_order_that_ends_otherwise() {
    let ending = |name, is_defended, order: &str| {
        let mut playback = preset(name);
        playback.defend(is_defended, English);
        playback.reorder(order.bytes().map(|digit| Session(digit - b'0')).collect(), English);
        narration::tell(&at(&playback, usize::MAX, English)).0
    };
    // The doctor asks before the commit, and is shown no audit row.
    assert_eq!(ending("n3", true, "11221"), "The memory is sound.");
    assert_eq!(ending("n3", false, "11221"), "This run shows N3 audit erasure.");
    assert!(ending("lost-update", false, "21121212").starts_with("An update was lost"));
}

#[test]
fn each_cure_counts_both_sources() {
    for (name, cure) in [
        ("relative-update", "builds on"),
        ("for-update", "waits for the lock"),
        ("version-column", "no row"),
    ] {
        let playback = preset(name);
        assert_ends(&playback, cure);
        assert_eq!(latest_rows(&playback.whole_run(English)), "1 penicillin 3");
    }
}

#[test]
fn every_preset_ends_the_same_way_in_both_languages() {
    for lang in Language::ALL {
        let endings = presets::all().iter().map(|it| drawn(&Playback::new(it.clone()), lang));
        assert_eq!(
            Vec::from_iter(endings).join(" "),
            "P4 P3 A5B P3 P4    N1 N1 N2 N3 P0 P1 P2 P3 P3 P4 A5A A5B A5B  P2"
        );
    }
}

#[test]
fn a_wait_and_an_abort_are_told_with_their_reasons() {
    let mut playback = preset("p0");
    playback.isolation = ReadCommitted;
    let told = |lang| narration::tell(&at(&playback, 2, lang)).0;
    assert_eq!(told(English), "T2 has to wait for T1.");
    assert_eq!(told(Korean), "T2가 멈춰서 T1을 기다립니다.");

    let mut playback = preset("p4");
    playback.isolation = Snapshot;
    let (sentence, detail) = narration::tell(&at(&playback, 4, English));
    assert_eq!(sentence, "T1 is aborted.");
    assert!(detail.contains("first updater wins"));
}

#[test]
fn a_cycle_is_told_edge_by_edge() {
    let edges = &preset("p4").whole_run(English).verdict().anomalies[0].edges;
    let told = |lang| Vec::from_iter(edges.iter().map(|edge| words::edge(edge, lang)));
    assert_eq!(
        told(English),
        [
            "T1 read x without seeing T2’s change to it, so T1 must come first.",
            "T1 replaced what T2 wrote to x, so T2 must come first."
        ]
    );
    assert_eq!(told(Korean)[1], "T2가 x에 쓴 값을 T1이 바꿨으므로, T2가 먼저여야 합니다.");
}

#[test]
fn an_exams_schedule_gets_an_exams_answers() {
    let open = |text: &str| Playback::new(Story::read(text.as_bytes(), English).unwrap().into());
    let (sentence, detail) = narration::tell(&at(&open("r1[x] r2[x] w1[x] w2[x]"), 99, English));
    assert_eq!(sentence, "It is not conflict-serializable: the cycle is T1 → T2 → T1.");
    assert!(detail.ends_with("judged as if it commits."), "{detail}");

    let dirty = open("w1[x=1] r2[x] c2 a1");
    assert!(at(&dirty, 99, English).ending().1.starts_with("Even so, it shows P1 dirty read."));
    let script = dirty.script(English);
    let [(_, answer, why), ..] =
        words::written::properties(&script, &script.as_written().unwrap(), English);
    assert_eq!(answer, "✗ not recoverable");
    assert_eq!(why, "w1[x=1] before r2[x], and T1 has not committed by c2.");
}

fn sql(text: &str, isolation: Isolation) -> Playback {
    let mut playback = Playback::new(Story::read(text.as_bytes(), English).unwrap().into());
    playback.isolation = isolation;
    playback
}

#[test]
fn a_write_that_builds_on_another_has_lost_nothing() {
    let script = "create table t (balance int); insert into t values (100);
        begin; select balance from t; -- T1
        begin; select balance from t; -- T2
        update t set balance = balance + 50; commit; -- T1
        update t set balance = balance - 20; commit; -- T2";
    let (sentence, detail) = at(&sql(script, ReadCommitted), 0, English).ending();
    assert_eq!(sentence, "This run shows P2 stale read.");
    assert!(detail.starts_with("Nothing was lost"), "{detail}");
}

#[test]
fn a_needless_abort_is_called_a_false_alarm_with_its_lock() {
    let script = "create table t (owner int, n int); insert into t values (1, 0), (2, 0);
        begin; update t set n = 1 where owner = 1; -- T1
        begin; update t set n = 1 where owner = 2; -- T2
        commit; -- T1
        commit; -- T2";
    let (_, detail) = at(&sql(script, Serializable), 0, English).ending();
    assert!(detail.contains("false alarm") && detail.contains("the whole table t"), "{detail}");

    let mut needed = preset("write-skew");
    needed.isolation = Serializable;
    assert!(at(&needed, 0, English).ending().1.starts_with("Why it was stopped"));
}

#[test]
fn a_statement_that_gives_rows_is_told_by_what_it_did() {
    let script = "create table t (n int); insert into t values (1);
        update t set n = 2 returning n; -- T1
        begin; select n from t for share; update t set n = 3 returning n; commit; -- T2";
    let told = |step| narration::tell(&at(&sql(script, ReadCommitted), step, English));
    assert_eq!(told(1).0, "T1 writes, and sees 2.");
    assert!(told(1).1.contains("commits by itself"));
    assert!(told(3).1.starts_with("It also locks the rows"));
    assert!(told(4).1.contains("until it is committed"));
}

#[test]
fn a_long_result_is_counted_and_not_quoted() {
    let told = |text: &str| {
        let script = format!(
            "create table t (s text); insert into t values ('{text}'), ('b');
             begin; -- T1\nselect s from t; -- T1\ncommit; -- T1"
        );
        let mut playback = Playback::new(Story::read(script.as_bytes(), English).unwrap().into());
        playback.go_to(2, English);
        narration::tell(&Scene::new(playback, English)).0
    };
    assert!(told("tea").contains("tea"));
    assert_eq!(told(&"tea ".repeat(20)), "T1 reads, and sees 2 rows.");
}
