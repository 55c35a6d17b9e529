//! Cuts tokens into statements, and finds whose each is.

use super::tokens::{Kind, Token};

#[derive(Default)]
pub(super) struct Piece<'a> {
    /// At least one.
    pub tokens: Vec<Token<'a>>,
    /// From the comment that ends the line on which the statement ends.
    pub tag: Option<Tag<'a>>,
    /// The lines of comment above it.
    pub notes: String,
}

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    /// The digits after `T`, or `None` for `either`.
    pub number: Option<&'a str>,
    pub remark: &'a str,
    pub offset: usize,
}

/// The statements, and the lines of comment after the last.
/// A tag also ends a statement, so a semicolon before it may be left out.
pub(super) fn split<'a>(tokens: &[Token<'a>]) -> (Vec<Piece<'a>>, String) {
    let (mut pieces, mut open, mut first_on_line) = (Vec::new(), Piece::default(), 0);
    for token in tokens {
        let tag = Some(token).filter(|token| token.kind == Kind::Comment).and_then(tag);
        if (tag.is_some() || token.text == ";") && !open.tokens.is_empty() {
            pieces.push(std::mem::take(&mut open));
        }
        match token.kind {
            Kind::LineEnd => first_on_line = pieces.len(),
            Kind::Comment if first_on_line < pieces.len() => {
                pieces[first_on_line..].iter_mut().for_each(|piece: &mut Piece| piece.tag = tag);
            }
            Kind::Comment if open.tokens.is_empty() => {
                open.notes += &format!("{}\n", token.text.trim_end())
            }
            Kind::Comment => {}
            _ if token.text == ";" => {}
            _ => open.tokens.push(token.clone()),
        }
    }
    if open.tokens.is_empty() {
        return (pieces, open.notes);
    }
    pieces.push(open);
    (pieces, String::new())
}

/// Reads a comment such as `-- T1, reads the count`.
fn tag<'a>(comment: &Token<'a>) -> Option<Tag<'a>> {
    let body = comment.text.strip_prefix("--")?.trim_start_matches('-').trim_start();
    let (word, rest) =
        body.split_at(body.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(body.len()));
    let digits = word
        .strip_prefix(['T', 't'])
        .filter(|n| !n.is_empty() && n.bytes().all(|byte| byte.is_ascii_digit()));
    let remark =
        rest.trim_start_matches(|c: char| c.is_whitespace() || ",.:".contains(c)).trim_end();
    (digits.is_some() || word.eq_ignore_ascii_case("either")).then_some(Tag {
        number: digits,
        remark,
        offset: comment.start,
    })
}
