use palimpsest_agent::Verdict::{self, Correct, Hedged, Missing, Stale, Wrong};
use palimpsest_agent::{Key, grade};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Gold, answer and whether it is right, where looking for a substring says the opposite.
pub const SUBSTRING_TRAPS: [(&str, &str, bool); 8] = [
    ("6:00 pm", "7:00 pm", false),
    ("27 minutes and 45 seconds", "26 minutes and 30 seconds", false),
    ("$400,000", "$350,000", false),
    ("four", "not four; fourteen", false),
    ("25", "42 in all: 17 and then 25 more", false),
    ("4", "four bikes", true),
    ("seven", "7", true),
    ("Three times a week", "3 times weekly", true),
];

fn assert_graded(gold: &str, stale: &str, cases: &[(Verdict, &[&str])]) {
    for (expected, answers) in cases {
        for answer in *answers {
            let verdict =
                grade("What about the 2 of them?", &Key::new([gold]), &[Key::new([stale])], answer);
            assert_eq!(verdict, *expected, "{answer:?} for {gold:?}");
        }
    }
}

#[test]
fn answers_that_fool_a_substring_grader() {
    for (gold, answer, is_right) in SUBSTRING_TRAPS.into_iter().chain([
        ("Three times a week", "three times a month", false),
        ("$400,000", "400k", true),
        ("225", "two hundred and twenty-five", true),
    ]) {
        assert_eq!(grade("", &Key::new([gold]), &[], answer) == Correct, is_right, "{answer}");
    }
}

#[test]
fn numbers() {
    assert_graded(
        "14 guests",
        "12",
        &[
            (
                Correct,
                &[
                    "14",
                    "Fourteen.",
                    "14th",
                    "14 for the 2 of them",
                    "was 12, now 14",
                    "12 -> 14",
                    "from 12 to 14",
                    "it used to be 12 and is now 14",
                    "14, not 12",
                    "It was 14",
                    "not sure, 14?",
                    "１４",
                ],
            ),
            (Stale, &["12", "a dozen", "not 14 but 12", "was 14, now 12"]),
            (Hedged, &["12 or 14", "12/14", "13, 14, 15"]),
            (Missing, &["", " ? ", "I don’t know", "no idea"]),
            (Wrong, &["140", "4", "1.4", "not 14", "lots"]),
        ],
    );
}

#[test]
fn times_and_days() {
    assert_graded(
        "7:30 pm",
        "6 pm",
        &[
            (
                Correct,
                &["7:30", "19:30", "7.30pm", "half past seven", "저녁 7시 반", "일곱 시 30분이요"],
            ),
            (Stale, &["6", "six o'clock", "18:00", "여섯시"]),
            (Wrong, &["7:30 am", "7", "오전 7시 반"]),
        ],
    );
    assert_graded(
        "Thursday",
        "화요일",
        &[
            (Correct, &["thu", "on Thursdays", "목요일이에요", "목", "화요일에서 목요일로"]),
            (Stale, &["Tues"]),
            (Hedged, &["Thursday, Friday"]),
            (Wrong, &["Friday", "목포"]),
        ],
    );
}

#[test]
fn names() {
    assert_graded(
        "New York",
        "York",
        &[
            (Correct, &["new york", "NewYork!", "She moved from York to New York"]),
            (Stale, &["York"]),
            (Hedged, &["New York or Boston", "York, New York"]),
            (Wrong, &["New Yorker", "new", "not New York"]),
        ],
    );
    assert_graded("the Café Olé", "lilies", &[(Correct, &["cafe ole"]), (Stale, &["Lilies"])]);
}

#[test]
fn korean() {
    assert_graded(
        "부산",
        "대구",
        &[
            (
                Correct,
                &[
                    "부산",
                    "부산에 살아요",
                    "대구였는데 지금은 부산",
                    "대구 말고 부산",
                    "대구가 아니라 부산이요",
                    "대구에서 부산으로",
                    "\u{1107}\u{116e}\u{1109}\u{1161}\u{11ab}",
                ],
            ),
            (Stale, &["대구입니다", "부산이 아니라 대구"]),
            (Hedged, &["대구 아니면 부산", "부산 또는 울산"]),
            (Missing, &["모르겠어요", "기억 안 나요"]),
            (Wrong, &["울산"]),
        ],
    );
    assert_graded(
        "12명",
        "3명",
        &[
            (Correct, &["열두 명", "열두명이요", "열둘", "십이 명"]),
            (Stale, &["세 명"]),
            (Wrong, &["세탁소"]),
        ],
    );
    assert_graded(
        "155,000원",
        "15만 원",
        &[(Correct, &["15만 5천 원", "십오만오천원", "155000"]), (Stale, &["150,000"])],
    );
    assert_graded("배", "감", &[(Correct, &["배요"]), (Wrong, &["배추"])]);
}

#[test]
fn shorthand_counts_on_a_pad() {
    for (value, pad, is_noted) in [
        ("Lisbon", "trip:Lis,cake", true),
        ("Lisbon", "Li; list", false),
        ("Thursday", "dent Thu", true),
        ("7:30", "730 start", true),
        ("5", "room 20 5 ppl", true),
        ("14", "140", false),
        ("만수", "표 5000 만수", true),
        ("해운대", "숙소해운대", true),
        ("목요일", "치과 목", true),
        ("월요일", "3월 이사", false),
        ("월요일", "월 42만", false),
        ("월요일", "전주 월:42", false),
        ("월요일", "월 7시", true),
        ("Cardiff", "no car", false),
        ("Cardiff", "home cardi", true),
        ("Park Lane", "lives park", true),
        ("Wednesday", "shut Weds", true),
        ("Wednesday", "shut:weds,flour 9", true),
    ] {
        assert_eq!(Key::new([value]).is_noted_in(pad, &|_| false), is_noted, "{value} in {pad}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_text_is_right_for_a_value_that_it_lacks(text in "([0-9]{1,12}|[:.,만천시반분 ]|pm|twenty|열|구|é|\\PC){0,12}") {
        prop_assert_ne!(grade("", &Key::new(["Lisbon"]), &[Key::new([text.as_str()])], &text), Correct);
    }
}
