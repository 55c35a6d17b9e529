use palimpsest_agent::{SupersedeReason, Verdict, grade_supersede, grade_text};

use crate::grader::SUBSTRING_TRAPS;

#[test]
fn its_known_faults_are_kept_and_the_strict_grader_has_none_of_them() {
    for (gold, answer, is_right) in SUBSTRING_TRAPS.into_iter().chain([(
        "The information provided is not enough. …",
        "I don't know.",
        true,
    )]) {
        assert_eq!(grade_supersede(gold, &[], answer).accepts(), !is_right, "{answer}");
        assert_eq!(grade_text("", gold, &[], answer) == Verdict::Correct, is_right, "{answer}");
    }
}

#[test]
fn any_piece_of_two_characters_is_enough() {
    for (gold, answer, piece) in [
        ("Tea AND toast", "steam", Some("tea")),
        ("noon (or 12h)", "at 12H!", Some("12h")),
        ("red/blue;green", "blue", Some("blue")),
        ("부산, 대구", "대구에", Some("대구")),
        ("Portland", "portl", None),
        ("sand_or_salt", "salt", None),
        ("x, y, z", "x", None),
    ] {
        let ruling = grade_supersede(gold, &[], answer);
        match piece {
            Some(piece) => assert_eq!(ruling.reason, SupersedeReason::Substring(piece.into())),
            None => assert!(!ruling.accepts(), "{ruling:?}"),
        }
    }
}

#[test]
fn three_distinct_tokens_of_five_are_enough() {
    let accepts = |answer| grade_supersede("a b c d e a a", &[], answer).accepts();
    assert!(accepts("e, c, a"));
    assert!(!accepts("a a a b"));
    assert!(!grade_supersede("?", &[], "anything").accepts());
}

#[test]
fn old_values_count_only_as_whole_words_and_never_against_acceptance() {
    let verdict = |answer| grade_supersede("Lisbon", &["York".into()], answer).verdict();
    assert_eq!(verdict("York."), Verdict::Stale);
    assert_eq!(verdict("Yorkshire"), Verdict::Wrong);
    assert_eq!(verdict("York or Lisbon"), Verdict::Correct);
    assert_eq!(verdict(" ?! "), Verdict::Missing);
}
