//! Cuts tokens into statements, each with the comments and the prefix that stand around it.

use std::ops::Range;

use super::label::{self, Mention, is_among};
use super::tokens::{Kind, Token};

/// What a statement in SQL or an agent's step begins with.
const VERBS: &str = "begin start commit end rollback abort savepoint release set select insert \
    update delete create drop alter analyze vacuum lock truncate with show table read write ask callback \
    confidence weigh resolve audit crash replay";
/// The most tokens in a prefix, as in `=== Session # 1 ===`.
const LONGEST_PREFIX: usize = 24;

#[derive(Default)]
pub(super) struct Piece<'a> {
    /// At least one.
    pub tokens: Vec<Token<'a>>,
    /// The comments and prefixes since the statement before.
    pub before: Vec<Aside<'a>>,
    /// The comment that ends the line on which the statement ends.
    pub after: Option<Aside<'a>>,
}

/// Text beside a statement, which may say whose it is.
#[derive(Clone)]
pub(super) struct Aside<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    pub is_comment: bool,
    pub mention: Option<Mention<'a>>,
}

impl<'a> Aside<'a> {
    fn comment(token: &Token<'a>) -> Self {
        let mention = label::tag(token.text).or_else(|| label::mention(token.text));
        Self { text: token.text, span: token.span(), is_comment: true, mention }
    }

    pub fn is_tag(&self) -> bool {
        label::tag(self.text).is_some()
    }

    fn is_plain_label(&self) -> bool {
        self.mention.as_ref().is_some_and(|mention| mention.is_explicit && mention.stands_apart)
    }
}

impl Piece<'_> {
    pub fn starts_with(&self, verbs: &str) -> bool {
        is_among(verbs, self.tokens[0].text)
    }
}

/// The comments among `asides`, a line each.
pub(super) fn notes<'a>(asides: impl IntoIterator<Item = &'a Aside<'a>>) -> String {
    let comments = asides.into_iter().filter(|aside| aside.is_comment);
    comments.map(|comment| format!("{}\n", comment.text.trim_end())).collect()
}

/// The statements, and the lines of comment after the last.
/// A label also ends a statement, so a semicolon before it may be left out.
pub(super) fn split<'a>(text: &'a str, tokens: &[Token<'a>]) -> (Vec<Piece<'a>>, String) {
    let (mut pieces, mut open) = (Vec::<Piece>::new(), Piece::default());
    let (mut first_on_line, mut line_start, mut at) = (0, 0, 0);
    while let Some(token) = tokens.get(at) {
        let mut close = |open: &mut Piece<'a>| {
            if !open.tokens.is_empty() {
                pieces.push(std::mem::take(open));
            }
        };
        let starts_line = at == line_start;
        at += 1;
        match token.kind {
            Kind::LineEnd => (first_on_line, line_start) = (pieces.len(), at),
            Kind::Comment => {
                let (aside, next) = (Aside::comment(token), tokens.get(at));
                let is_between = || {
                    let next = tokens[at..].iter().find(|token| token.is_code());
                    next.is_none_or(|next| next.text == ";" || starts_statement(next))
                };
                if aside.is_tag() || (aside.is_plain_label() && is_between()) {
                    close(&mut open);
                }
                // In `/* A */ begin; /* B */ begin;` each comment is about what follows it.
                let leads = (starts_line && !aside.is_tag())
                    || (tokens[line_start].kind == Kind::Comment
                        && next.is_some_and(Token::is_code));
                if first_on_line < pieces.len() && !leads {
                    for piece in &mut pieces[first_on_line..] {
                        if aside.is_tag()
                            || piece.after.as_ref().is_none_or(|it| it.mention.is_none())
                        {
                            piece.after = Some(aside.clone());
                        }
                    }
                } else if open.tokens.is_empty() {
                    open.before.push(aside);
                }
            }
            _ if token.text == ";" => close(&mut open),
            _ => {
                let is_open = !open.tokens.is_empty();
                match prefix(text, &tokens[at - 1..], is_open).filter(|_| starts_line || !is_open) {
                    Some((aside, length)) => {
                        close(&mut open);
                        open.before.push(aside);
                        at += length - 1;
                    }
                    None => open.tokens.push(token.clone()),
                }
            }
        }
    }
    if open.tokens.is_empty() {
        return (pieces, notes(&open.before));
    }
    pieces.push(open);
    (pieces, String::new())
}

/// `set` is left out because it also carries an `update` on.
fn starts_statement(token: &Token) -> bool {
    is_among(VERBS, token.text) && token.folded != "set"
}

/// A label or a shell's prompt at the head of `tokens`, and how many of them it takes:
/// `T1:`, `A>`, `[S1]`, `bank=#`, or a line such as `Session 1`.
fn prefix<'a>(text: &'a str, tokens: &[Token], is_open: bool) -> Option<(Aside<'a>, usize)> {
    let is_verb = |token: &Token| is_among(VERBS, token.text);
    let ends = |token: &Token| !token.is_code() || token.text == ";" || is_verb(token);
    let length = tokens.iter().take(LONGEST_PREFIX).position(ends).filter(|&length| length > 0)?;
    let (last, next) = (&tokens[length - 1], &tokens[length]);
    let span = tokens[0].start..last.end();
    let written = &text[span.clone()];
    let is_prompt = written.ends_with(['#', '>']) && written.contains('=');
    let mention =
        label::mention(written).filter(|it| it.stands_apart && (it.is_explicit || !is_prompt));
    let is_explicit = mention.as_ref().is_some_and(|mention| mention.is_explicit);
    let is_name = mention.as_ref().is_some_and(|mention| mention.remark.is_empty());
    let is_marked = written.ends_with([':', '：', '>', ']', ')', '#', '|']);
    let is_one_word = tokens[..length].iter().filter(|token| token.kind != Kind::Mark).count() == 1;
    let is_prefix = match (is_open, is_verb(next)) {
        // A line of a condition may begin `evidence > confidence`.
        (true, true) if last.text == ">" => {
            !written.ends_with(" >")
                && is_among("begin select insert update delete commit rollback", next.text)
                && (is_explicit || is_name)
        }
        (true, true) => written.ends_with([':', ']']) && (is_explicit || is_name),
        (true, false) => written.ends_with(':') && is_explicit,
        (false, _) => next.text != ";" && (is_explicit || (is_marked && (is_one_word || is_name))),
    };
    is_prefix.then_some((Aside { text: written, span, is_comment: false, mention }, length))
}
