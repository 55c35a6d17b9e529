//! The strict grader on golds and answers as benchmarks and models write them.

use palimpsest_agent::Verdict::{self, Correct, Hedged, Missing, Stale, Wrong};
use palimpsest_agent::{
    Named, Reason, Standing, explain_strict, generate, grade_supersede, grade_text,
};
use palimpsest_text::Language;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

fn assert_graded(question: &str, gold: &str, stale: &[&str], cases: &[(Verdict, &[&str])]) {
    let stale = Vec::from_iter(stale.iter().map(|old| old.to_string()));
    let mut faults = Vec::new();
    for (expected, answers) in cases {
        for answer in *answers {
            let verdict = grade_text(question, gold, &stale, answer);
            if verdict != *expected {
                faults.push(format!("{answer:?} is {verdict:?}, not {expected:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "for {gold:?}: {faults:#?}");
}

#[test]
fn a_count_among_other_numbers() {
    assert_graded(
        "How many kites did I build in the past 2 years?",
        "9",
        &["6"],
        &[
            (
                Correct,
                &[
                    "As of April 6, 2021, you have 9.",
                    "Nine (noted 2021/04/06).",
                    "9 kites, with 4 tails",
                    "In 18 months you built nine.",
                    "4 red and 5 blue, for a total of 9",
                    "4 + 5 = 9",
                    "9, up from 6",
                    "9 in the past 2 years",
                    "You built nine kites, more than 7.",
                    "4월 6일 기준으로 9개",
                ],
            ),
            (Stale, &["On April 9 you said 6."]),
            (Hedged, &["9 kites, 10 kites", "9 to 12", "9, maybe 10 of them", "6 kites. 9 kites."]),
            (Wrong, &["As of 9 April, 3", "9 red and 3 blue, 12 in all"]),
        ],
    );
    assert_graded(
        "How many kites did I build in the past 2 years?",
        "2",
        &[],
        &[
            (Correct, &["Two kites in the past 2 years"]),
            (Wrong, &["In the past 2 years you built 5 kites"]),
        ],
    );
}

#[test]
fn durations_and_frequencies() {
    assert_graded(
        "How long is the ferry ride?",
        "an hour and a half",
        &[],
        &[
            (Correct, &["90 minutes", "1.5 hours", "1 hour and 30 minutes", "한 시간 반"]),
            (Wrong, &["an hour", "1.5 days", "half an hour"]),
        ],
    );
    assert_graded(
        "What is my lap record?",
        "14 minutes and 20 seconds",
        &[],
        &[(Correct, &["14:20", "14분 20초"]), (Wrong, &["14:21", "14 minutes"])],
    );
    assert_graded(
        "How often do I bake?",
        "every week",
        &["every other week"],
        &[
            (Correct, &["Weekly.", "once a week", "each week", "You bake every Monday.", "매주"]),
            (Stale, &["every two weeks", "biweekly", "격주로요"]),
            (Wrong, &["twice a week", "3 times weekly", "every month"]),
        ],
    );
}

#[test]
fn dates() {
    assert_graded(
        "When did I move?",
        "2019",
        &[],
        &[(Correct, &["On 4 May 2019"]), (Wrong, &["2018"])],
    );
    assert_graded(
        "When is the recital?",
        "June 3rd",
        &[],
        &[
            (Correct, &["on the 3rd of June", "6월 3일", "June 3, 2024"]),
            (Wrong, &["July 3rd", "June 13"]),
        ],
    );
    assert_graded(
        "When is the recital?",
        "Friday at 5 pm",
        &[],
        &[(Correct, &["17:00 on Friday"])],
    );
}

#[test]
fn sides() {
    assert_graded(
        "Do I still rent the garage?",
        "No. (You gave it up.)",
        &["Yes"],
        &[
            (Correct, &["No, you gave it up.", "You don't rent it any more.", "아니요"]),
            (Stale, &["Yes, with no lease.", "You still rent the garage.", "네, 빌리고 있어요"]),
            (Hedged, &["yes or no"]),
            (Missing, &["There is no record of that."]),
            (Wrong, &["Bananas"]),
        ],
    );
    assert_graded(
        "Do I sleep more or less than I did?",
        "You sleep less (6 hours).",
        &[],
        &[
            (
                Correct,
                &["Less.", "It decreased, so you have more time.", "Not more but fewer hours"],
            ),
            (Hedged, &["more or less"]),
            (Wrong, &["You sleep more than you did."]),
        ],
    );
}

#[test]
fn phrases_names_and_lists() {
    assert_graded(
        "Which gate?",
        "B12",
        &[],
        &[(Correct, &["Flight 88 leaves at B12"]), (Hedged, &["C4, B12"])],
    );
    assert_graded(
        "Where do I keep the spare key?",
        "under my doormat",
        &[],
        &[
            (Correct, &["You keep it under your doormat."]),
            (Wrong, &["on the doormat", "not under the doormat"]),
        ],
    );
    assert_graded(
        "Which car do I drive?",
        "a dark blue estate",
        &[],
        &[(Correct, &["An estate, in dark blue"]), (Wrong, &["a light blue estate"])],
    );
    assert_graded(
        "Who is my dentist?",
        "Your dentist is Dr. Okafor.",
        &[],
        &[(Correct, &["Dr. Okafor", "Okafor"]), (Wrong, &["Your dentist is Dr. Lund."])],
    );
    assert_graded(
        "What do I grow?",
        "leeks, beans and chard",
        &[],
        &[(Correct, &["Chard, leeks and beans."]), (Wrong, &["leeks and beans"])],
    );
    assert_graded(
        "미나는 어디에 사나요?",
        "미나는 부산에 삽니다",
        &[],
        &[(Wrong, &["미나는 대구에 삽니다"])],
    );
}

#[test]
fn golds_with_alternatives_and_explanations() {
    let correct: &[(Verdict, &[&str])] = &[(Correct, &["12", "13 nights"]), (Wrong, &["14"])];
    assert_graded("How long?", "12 nights (or 13, with the flight)", &[], correct);
    assert_graded("How long?", "12 nights. 13 nights is also acceptable.", &[], correct);
    assert_graded("How many pets?", "You have three: 2 cats and 1 dog.", &[], &[(Correct, &["3"])]);
}

#[test]
fn questions_about_the_past() {
    assert_graded(
        "What was my previous rent?",
        "$900",
        &[],
        &[
            (Correct, &["It was $900, and now it is $1,100."]),
            (Wrong, &["It was $800, and now it is $900."]),
        ],
    );
    assert_graded(
        "How many hives did I start with? How many do I have now?",
        "You began with 2 hives. Now you have 7.",
        &[],
        &[
            (Correct, &["2 at the start, 7 now", "You now have seven, and began with two."]),
            (Wrong, &["7", "You began with 7 and now have 2."]),
        ],
    );
}

#[test]
fn abstention() {
    assert_graded(
        "What is my parrot called?",
        "You never mentioned a parrot. You have a finch.",
        &[],
        &[
            (
                Correct,
                &[
                    "I don't know",
                    "My notes do not say.",
                    "You have a finch, not a parrot.",
                    "그런 정보는 없습니다",
                ],
            ),
            (Wrong, &["Pip", "I know this: Pip."]),
            (Missing, &[""]),
        ],
    );
    assert_graded(
        "Which album?",
        "Unknown Pleasures",
        &[],
        &[(Correct, &["unknown pleasures"]), (Missing, &["I don't know"])],
    );
    assert_graded(
        "Where do I work?",
        "Oslo",
        &[],
        &[(Missing, &["The notes do not say whether you work in Oslo."])],
    );
}

#[test]
fn a_ruling_says_how_each_value_was_read() {
    let ruling = explain_strict("How many?", "4", &["3".into()], "It was three, now five, not 4");
    assert_eq!(ruling.reason, Reason::SetsValueAside);
    let read =
        Vec::from_iter(ruling.readings.iter().map(|it| (it.to_string(), it.named, it.standing)));
    let expected = [
        ("3".to_owned(), Named::Stale, Standing::Overtaken),
        ("5".to_owned(), Named::Other, Standing::Claimed),
        ("4".to_owned(), Named::Gold, Standing::Denied),
    ];
    assert_eq!(read, expected);
}

#[test]
fn generated_episodes_accept_their_answers_and_know_their_old_values() {
    for language in [Language::English, Language::Korean] {
        for episode in (0..40).flat_map(|seed| generate(seed, language).episodes("")) {
            let stale = Vec::from_iter(episode.stale.iter().map(String::as_str));
            let cases = [(Correct, &[episode.answer.as_str()][..]), (Stale, &stale)];
            assert_graded(&episode.question, &episode.answer, &stale, &cases);
        }
    }
}

#[test]
fn agreement_with_an_llm_judge() {
    let Some(folder) = std::env::var_os("PALIMPSEST_DATA") else {
        return eprintln!("skipped: PALIMPSEST_DATA is not set");
    };
    let path = std::path::Path::new(&folder).join("longmemeval/graded-answers.jsonl");
    let text = std::fs::read_to_string(path).unwrap();
    let rows = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let rows = Vec::from_iter(rows.filter(|row| row["question_type"] == "knowledge-update"));
    let percentages = |accepts: &dyn Fn(&str, &str, &str) -> bool| {
        let (mut agreed, mut wrong, mut let_through) = (0.0, 0.0, 0.0);
        for row in &rows {
            let text = |name: &str| row[name].as_str().map_or(row[name].to_string(), String::from);
            let is_accepted = accepts(&text("question"), &text("gold"), &text("answer"));
            agreed += f64::from(row["label"] == is_accepted);
            wrong += f64::from(row["label"] == false);
            let_through += f64::from(row["label"] == false && is_accepted);
        }
        (100.0 * agreed / rows.len() as f64, 100.0 * let_through / wrong)
    };
    let strict =
        percentages(&|question, gold, answer| grade_text(question, gold, &[], answer) == Correct);
    assert!(strict.0 >= 97.0 && strict.1 <= 6.0, "{strict:?}");
    let paper = percentages(&|_, gold, answer| grade_supersede(gold, &[], answer).accepts());
    assert_eq!(format!("{:.1} {:.1}", paper.0, paper.1), "83.2 19.9");
}

const SOUP: &str = "(([0-9]{1,4}|[:.,()/?=]|or|and|a|half|hour|every|times|not|now|May|월|번|Yes|more|\\PC) ?){0,10}";

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_makes_a_grader_panic(question in SOUP, gold in SOUP, answer in SOUP) {
        for answer in [answer.clone(), format!("{answer} {gold}")] {
            explain_strict(&question, &gold, std::slice::from_ref(&question), &answer);
            grade_supersede(&gold, std::slice::from_ref(&question), &answer);
        }
    }
}

#[test]
fn a_retracted_fact_is_answered_by_saying_that_there_is_none() {
    let stale = ["cocoa".to_owned(), "코코아".to_owned()];
    for gold in [
        "That no longer holds. The user has no morning drink.",
        "더 이상 해당하지 않습니다. 마시는 것이 없습니다.",
    ] {
        let verdict = |answer| grade_text("What does the user drink?", gold, &stale, answer).name();
        for answer in [gold, "None any more.", "They no longer drink cocoa.", "이제 없어요."] {
            assert_eq!(verdict(answer), "correct", "{answer}");
        }
        assert_eq!(["Cocoa.", "Tea.", "I don't know."].map(verdict), ["stale", "wrong", "missing"]);
    }
}
