use std::ops::Range;

use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::stream::Location;
use winnow::token::{any, take_till, take_until, take_while};
use winnow::{LocatingSlice, Parser};

use super::label::is_among;

const BEFORE_A_VALUE: &str =
    "select where and or not by when then else between like having on returning";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    Text,
    /// A name in double quotes.
    Quoted,
    /// A colon and a name.
    Variable,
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

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is_code(&self) -> bool {
        !matches!(self.kind, Kind::Comment | Kind::LineEnd)
    }

    /// The name that it spells, if it is one.
    pub fn name(&self) -> Option<String> {
        match self.kind {
            Kind::Word => Some(self.folded.clone()),
            Kind::Quoted => Some(self.text[1..self.text.len() - 1].to_owned()),
            _ => None,
        }
    }

    /// The content of a [`Kind::Text`].
    pub fn unquoted(&self) -> String {
        self.text[1..self.text.len() - 1].replace("''", "'")
    }
}

type Input<'a> = LocatingSlice<&'a str>;

/// Never fails: a character that fits nothing is a mark, which the parser then refuses in place.
pub(super) fn tokenize(text: &str) -> Vec<Token<'_>> {
    let is_space = |c: char| (c.is_whitespace() && c != '\n') || c == '\u{feff}';
    let last_closer = text.rfind("*/").unwrap_or(0);
    let kind = |input: &mut Input| kind(input, text, last_closer);
    let mut token = preceded(take_while(0.., is_space), kind.with_span()).map(|(kind, span)| {
        let start = span.start;
        let text = &text[span];
        Token { kind, text, folded: text.to_ascii_lowercase(), start }
    });
    let mut input = Input::new(text);
    std::iter::from_fn(|| token.parse_next(&mut input).ok()).collect()
}

fn kind(input: &mut Input, text: &str, last_closer: usize) -> Result<Kind, EmptyError> {
    // Two quotes in a row stand for one, which reads as two quoted runs side by side.
    let quoted = repeat::<_, _, (), _, _>(1.., ('\'', take_till(0.., ['\'', '\n']), '\''));
    let word = || take_while(1.., |c: char| c.is_alphanumeric() || c == '_');
    // A Markdown fence and a command to psql count as comments, so that a block can be pasted whole.
    let line_comment = (alt(("--", "```", "\\")), take_till(0.., '\n'));
    // Otherwise each of many unclosed comments would search all the rest of the text.
    let may_close = input.current_token_start() < last_closer;
    let block_comment = ("/*".verify(|_: &str| may_close), take_until(0.., "*/"), "*/");
    let comment = alt((line_comment.void(), block_comment.void()));
    // In `T1:begin` the colon belongs to the label.
    let before = &text[..input.current_token_start()];
    let ends_label = input.starts_with(':') && {
        let glued = &before[before.trim_end_matches(char::is_alphanumeric).len()..];
        !glued.is_empty() && !is_among(BEFORE_A_VALUE, glued)
    };
    alt((
        '\n'.value(Kind::LineEnd),
        comment.value(Kind::Comment),
        quoted.value(Kind::Text),
        ('"', take_till(1.., ['"', '\n']), '"').value(Kind::Quoted),
        (digit1, opt(('.', digit1))).value(Kind::Number),
        word().value(Kind::Word),
        alt(("<=", ">=", "<>", "!=", "::", "||")).value(Kind::Mark),
        (':'.verify(|_| !ends_label), word()).value(Kind::Variable),
        any.value(Kind::Mark),
    ))
    .parse_next(input)
}
