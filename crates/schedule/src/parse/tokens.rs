use winnow::ascii::{digit1, till_line_ending};
use winnow::combinator::{alt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::token::{any, take_till, take_while};
use winnow::{LocatingSlice, Parser};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    Text,
    Mark,
    Comment,
    LineEnd,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// `text` in lower case, since SQL ignores the case of words.
    pub folded: String,
    pub start: usize,
}

type Input<'a> = LocatingSlice<&'a str>;

/// Never fails: a character that fits nothing is a mark, which the parser then refuses in place.
pub(super) fn tokenize(text: &str) -> Vec<Token<'_>> {
    let is_space = |c: char| (c.is_whitespace() && c != '\n') || c == '\u{feff}';
    let mut token = preceded(take_while(0.., is_space), kind.with_span()).map(|(kind, span)| {
        let start = span.start;
        let text = &text[span];
        Token { kind, text, folded: text.to_ascii_lowercase(), start }
    });
    let mut input = Input::new(text);
    std::iter::from_fn(|| token.parse_next(&mut input).ok()).collect()
}

fn kind(input: &mut Input) -> Result<Kind, EmptyError> {
    // Two quotes in a row stand for one, which reads as two quoted runs side by side.
    let quoted = repeat::<_, _, (), _, _>(1.., ('\'', take_till(0.., ['\'', '\n']), '\''));
    alt((
        '\n'.value(Kind::LineEnd),
        ("--", till_line_ending).value(Kind::Comment),
        quoted.value(Kind::Text),
        digit1.value(Kind::Number),
        take_while(1.., |c: char| c.is_alphanumeric() || c == '_').value(Kind::Word),
        alt(("<=", ">=", "<>", "!=")).value(Kind::Mark),
        any.value(Kind::Mark),
    ))
    .parse_next(input)
}
