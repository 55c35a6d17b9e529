//! Leaves out of a message what its writer only passes on or makes up.

use palimpsest_text::sentences;

const QUOTES: [(char, char); 5] = [('"', '"'), ('“', '”'), ('「', '」'), ('«', '»'), ('`', '`')];
/// A longer quotation is taken for speech, and a shorter one for a title or a name.
const LONGEST_TITLE: usize = 5;
const SPEAKERS: &str = "i i'm im i've my we we're we've our 나는 난 내 저는 제 제가 내가";
/// Stands where a quotation was, so that the words around it do not join up.
const GAP: &str = "(…)";

/// From a sentence that opens with one of these on, the message is material or make-believe.
const FRAMES: &str = "translate, proofread, rewrite, rephrase, paraphrase, reword, summarise, \
    summarize, pretend, imagine, suppose, assume, hypothetically, roleplay, role-play, role play, \
    act as, let's pretend, let's imagine, let's say, let's play, let's roleplay, let's role-play, \
    let's assume, what if, fix the grammar, correct this, correct the, edit this, for example, \
    in this game, in this story, in this scenario, you are a, you're a";
const COURTESIES: &str = "please ok okay now so can could would will you kindly just";
/// These do the same from anywhere in a sentence.
const MAKE_BELIEVE: &str = "in character, my character, first person, first-person, 번역, 영작, 역할극, \
    상황극, 가정해, 가정하, 상상해, 교정해, 맞춤법";
/// A colon after one of these does not hand over to somebody else.
const OWN_HEADINGS: &str = "update news note fyi btw correction me myself context background info \
    facts remember ps reminder question way edit thing know 참고 정정";
const JOKES: &str = "just kidding, only kidding, i'm kidding, just joking, only joking, i'm joking, \
    jk, that was a lie, that's a lie, i wish, yeah right, 농담, 뻥이";

/// One sentence to a line.
pub fn own_words(message: &str) -> String {
    let prose = Vec::from_iter(message.split("```").step_by(2)).join("\n");
    let lines = prose.lines().filter(|line| !line.trim_start().starts_with('>'));
    let text = without_speech(&Vec::from_iter(lines).join("\n"));
    let mut own = Vec::new();
    for sentence in sentences(&text) {
        let plain = plain(sentence);
        if opens_with(&plain, FRAMES) || has(&plain, MAKE_BELIEVE) {
            break;
        } else if let Some(lead) = before_a_handover(sentence) {
            own.push(lead);
            break;
        } else if !is_a_joke(&plain) {
            own.push(sentence);
        } else if opens_with(&plain, JOKES) {
            own.pop();
        }
    }
    own.join("\n")
}

/// Lower-case words with a space before and after each.
fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace('’', "'");
    let words = text.split(|c: char| !c.is_alphanumeric() && !"'-".contains(c));
    let words = words.map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty());
    format!(" {} ", Vec::from_iter(words).join(" "))
}

/// A Korean word may carry any ending.
fn spaced(phrase: &str) -> String {
    format!(" {phrase}{}", if phrase.is_ascii() { " " } else { "" })
}

fn has(plain: &str, phrases: &str) -> bool {
    phrases.split(", ").any(|phrase| plain.contains(&spaced(phrase)))
}

fn opens_with(mut plain: &str, phrases: &str) -> bool {
    loop {
        if phrases.split(", ").any(|phrase| plain.starts_with(&spaced(phrase))) {
            return true;
        }
        let Some(word) = COURTESIES.split(' ').find(|word| plain.starts_with(&spaced(word))) else {
            return false;
        };
        plain = &plain[1 + word.len()..];
    }
}

/// "I wish" is one only at the end, where it has no clause of its own.
fn is_a_joke(plain: &str) -> bool {
    let is_said = |joke: &str| match joke {
        "i wish" => plain.ends_with(" i wish "),
        _ => plain.contains(&spaced(joke)),
    };
    JOKES.split(", ").any(is_said)
}

/// What comes before a colon that brings in a letter, a draft or another speaker.
fn before_a_handover(sentence: &str) -> Option<&str> {
    let lead = sentence.split_once(": ").map(|(lead, _)| lead).or(sentence.strip_suffix(':'))?;
    let is_own = OWN_HEADINGS.split(' ').any(|word| plain(lead).ends_with(&format!(" {word} ")));
    (!is_own).then_some(lead)
}

fn without_speech(mut rest: &str) -> String {
    let mut kept = String::new();
    while let Some((start, inner, end)) = next_quotation(rest) {
        let words = plain(inner);
        let is_title = words.split_whitespace().count() <= LONGEST_TITLE
            && !inner.ends_with(['.', '!', '?', '요', '다'])
            && !SPEAKERS.split(' ').any(|word| words.contains(&format!(" {word} ")));
        kept.extend(if is_title { [&rest[..end], ""] } else { [&rest[..start], GAP] });
        if !is_title && inner.ends_with(['.', '!', '?']) {
            kept.push('.');
        }
        rest = &rest[end..];
    }
    kept + rest
}

/// Where it starts, its words, and where it ends. One that is never closed runs to the end.
fn next_quotation(text: &str) -> Option<(usize, &str, usize)> {
    let opens = |(at, c): (usize, char)| {
        let is_single =
            "'‘".contains(c) && text[at + c.len_utf8()..].starts_with(char::is_alphabetic);
        let close = QUOTES.iter().find(|it| it.0 == c).map(|it| it.1).or(is_single.then_some('\''));
        close.filter(|_| !text[..at].ends_with(char::is_alphanumeric)).map(|it| (at, c, it))
    };
    let (start, open, close) = text.char_indices().find_map(opens)?;
    let rest = &text[start + open.len_utf8()..];
    let closes = |&(at, c): &(usize, char)| match close {
        '\'' => {
            let after = &rest[at + c.len_utf8()..];
            "'’".contains(c) && !after.starts_with(|c: char| c.is_ascii_alphanumeric())
        }
        _ => c == close,
    };
    let (length, mark) =
        rest.char_indices().find(closes).map_or((rest.len(), 0), |(at, c)| (at, c.len_utf8()));
    Some((start, &rest[..length], start + open.len_utf8() + length + mark))
}
