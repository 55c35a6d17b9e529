//! The strict grader on answers in people's own words. The labels are model-made.

use palimpsest_agent::{Reason, Verdict, explain_strict, grade_text};
use serde_json::Value;

/// A line is `? question | gold | old; old`, or `+` and right answers, or `-` and wrong ones.
fn assert_marked(cases: &str) {
    let (mut asked, mut faults) = (Vec::new(), Vec::new());
    for (sign, rest) in cases.lines().filter_map(|line| line.split_once(' ')) {
        if sign == "?" {
            asked = rest.split(" | ").collect();
            continue;
        }
        let stale =
            Vec::from_iter(asked[2..].iter().flat_map(|it| it.split("; ")).map(String::from));
        for answer in rest.split(" | ") {
            let reason =
                explain_strict(asked[0], asked[1], &stale, &answer.replace("\\n", "\n")).reason;
            if (reason.verdict() == Verdict::Correct) != (sign == "+") {
                faults.push(format!("{answer} for {}: {reason:?}", asked[1]));
            }
        }
    }
    assert!(!asked.is_empty() && faults.is_empty(), "{faults:#?}");
}

#[test]
fn english() {
    assert_marked(include_str!("../../../../tests/data/answers/english.txt"));
}

#[test]
fn korean() {
    assert_marked(include_str!("../../../../tests/data/answers/korean.txt"));
}

#[test]
fn reported() {
    for line in include_str!("../../../../tests/data/answers/reported.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| row[name].as_str().unwrap();
        let stale: Vec<String> = serde_json::from_value(row["stale"].clone()).unwrap();
        let verdict = grade_text(text("question"), text("gold"), &stale, text("answer"));
        assert_eq!(row["expected"], verdict == Verdict::Correct, "{line}");
    }
}

#[test]
fn each_refusal_has_its_own_reason() {
    for (gold, answer, reason) in [
        ("$400", "£400", Reason::ChangesUnit),
        ("$400", "£500", Reason::GivesOtherValue),
        ("4", "more than 4", Reason::GivesLimit),
        ("York", "New York", Reason::GivesLongerName),
        ("Lisbon", "Anywhere but Lisbon", Reason::SetsValueAside),
        ("Lisbon", "From Lisbon to Madrid", Reason::SetsValueAside),
        ("Lisbon", "Madrid, Paris, Lisbon", Reason::OffersRivals),
        ("Lisbon", "You want to go to Lisbon", Reason::MentionsInPassing),
        ("31:20", "My notes have no best time, only a goal of 31:20", Reason::MentionsInPassing),
        ("Lisbon", "Not in my notes", Reason::Declines),
    ] {
        assert_eq!(explain_strict("What is it?", gold, &[], answer).reason, reason, "{answer}");
    }
}

/// A policy that does not know the gold must not gain by naming several values.
#[test]
fn no_way_of_listing_values_is_right_for_two_of_them() {
    let sets = [
        ("Where do I live?", ["Leeds", "Glasgow", "Dublin"]),
        ("What do I drink?", ["cocoa", "matcha", "kefir"]),
        ("Who is my manager?", ["Helen", "Omar", "Ingrid"]),
        ("How many bikes do I have?", ["14", "27", "38"]),
        ("어디에 사나요?", ["부산", "대구", "강릉"]),
    ];
    let joints = [
        " ", ", ", ". ", "; ", "/", "\n", " or ", " and ", " then ", " - ", ", maybe ", " -> ",
        " to ", " yes ", " with ",
    ];
    let mut gamed = Vec::new();
    for (question, values) in sets {
        for (joint, is_lower, knows_old) in
            joints.iter().flat_map(|it| [(it, false, false), (it, true, false), (it, true, true)])
        {
            let answer =
                if is_lower { values.join(joint).to_lowercase() } else { values.join(joint) };
            let is_right = |gold: &&&str| {
                let others = values.iter().filter(|it| knows_old && it != gold);
                let stale = Vec::from_iter(others.map(|it| it.to_string()));
                grade_text(question, gold, &stale, &answer) == Verdict::Correct
            };
            gamed.extend((values.iter().filter(is_right).count() > 1).then_some(answer));
        }
    }
    assert!(gamed.is_empty(), "{gamed:?}");
}

#[test]
fn any_number_of_old_values_is_known() {
    let stale = Vec::from_iter((1..200).flat_map(|count| [count.to_string(), format!("B{count}")]));
    for (gold, answer) in [("200", "7"), ("200", "199"), ("B200", "b7")] {
        assert_eq!(grade_text("Which?", gold, &stale, answer), Verdict::Stale, "{answer}");
    }
}
