use palimpsest_text::{end_of_part, estimate_tokens, sentences};

#[test]
fn a_sentence_ends_at_a_stop_or_a_line_but_not_at_an_abbreviation() {
    let text = "Mr. Ash said \"at 6 p.m. sharp.\" Why?\n이사했어요";
    let expected = ["Mr. Ash said \"at 6 p.m. sharp.\"", "Why?", "이사했어요"];
    assert_eq!(Vec::from_iter(sentences(text)), expected);
}

#[test]
fn a_part_fits_its_room_and_ends_between_words() {
    let text = "벌통이 여섯 개 있어요 ".repeat(20);
    let part = &text[..end_of_part(&text, 100)];
    assert!(part.ends_with(' ') && (50..=100).contains(&estimate_tokens(part)));
}
