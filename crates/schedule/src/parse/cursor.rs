use super::limits::MAX_COLUMNS;
use super::tokens::{Kind, Token};
use super::{Cause, Problem};

/// Where one of these stands in place of what was expected, the SQL is not wrong but beyond us.
const BEYOND_US: [&str; 9] = ["all", "as", "default", "in", "on", "only", "select", "using", "\""];

pub(super) type Parsed<T> = Result<T, Problem>;

/// A place among the tokens of one statement, which has at least one.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    next: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token<'a>]) -> Self {
        Self { text, tokens, next: 0 }
    }

    /// The statement as written.
    pub fn source(&self) -> &'a str {
        &self.text[self.tokens[0].start..self.end()]
    }

    pub fn offset(&self) -> usize {
        self.token().map_or(self.end(), |token| token.start)
    }

    /// The text from `offset` to the end of the last token taken.
    pub fn since(&self, offset: usize) -> &'a str {
        let end = self.tokens[..self.next.min(self.tokens.len())].last().map_or(0, Token::end);
        self.text.get(offset..end).unwrap_or_default()
    }

    pub fn token(&self) -> Option<&'a Token<'a>> {
        self.tokens.get(self.next)
    }

    /// The next token in lower case, or `;` at the end.
    pub fn peek(&self) -> &'a str {
        self.peek_past(0)
    }

    pub fn peek_past(&self, skipped: usize) -> &'a str {
        self.tokens.get(self.next + skipped).map_or(";", |token| &token.folded)
    }

    pub fn advance(&mut self) {
        self.next += 1;
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        self.next += usize::from(is_next);
        is_next
    }

    /// Takes all of these tokens, or none.
    pub fn eat_all(&mut self, tokens: &[&str]) -> bool {
        let are_next =
            tokens.iter().enumerate().all(|(skipped, token)| self.peek_past(skipped) == *token);
        self.next += if are_next { tokens.len() } else { 0 };
        are_next
    }

    pub fn expect(&mut self, wanted: &'static str) -> Parsed<()> {
        if self.eat(wanted) {
            Ok(())
        } else {
            self.refuse(Cause::Expected { wanted, found: self.found() })
        }
    }

    /// Takes one of a list of words with commas between them, and gives its position there.
    pub fn one_of(&mut self, options: &'static str) -> Parsed<usize> {
        options
            .split(", ")
            .position(|option| self.eat(option))
            .map_or_else(|| self.expected(options), Ok)
    }

    pub fn expected<T>(&self, options: &'static str) -> Parsed<T> {
        self.fail(Cause::ExpectedOneOf { options, found: self.found() })
    }

    pub fn int(&mut self) -> Parsed<i32> {
        let number = match (self.token().map(|token| token.kind), self.peek().parse()) {
            (Some(Kind::Number), Ok(number)) => number,
            (Some(Kind::Number), _) if self.peek().contains('.') => return self.unsupported(),
            (Some(Kind::Number), _) => return self.fail(Cause::OutOfRange),
            _ => return self.fail(Cause::ExpectedTerm(self.found())),
        };
        self.advance();
        Ok(number)
    }

    pub fn expect_end(&self) -> Parsed<()> {
        self.token().map_or(Ok(()), |_| self.unsupported())
    }

    /// Takes a name if `resolve` accepts it, and otherwise fails at that name.
    pub fn name<T>(&mut self, resolve: impl FnOnce(String) -> Result<T, Cause>) -> Parsed<T> {
        if self.token().is_none_or(|token| token.kind != Kind::Word) {
            return self.refuse(Cause::ExpectedTerm(self.found()));
        }
        let resolved = resolve(self.peek().to_owned()).or_else(|cause| self.refuse(cause))?;
        self.advance();
        Ok(resolved)
    }

    /// One or more items with commas between them.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Fails at the next item of a list that already has as many columns as it may.
    pub fn has_room_after(&self, columns: usize) -> Parsed<()> {
        if columns < MAX_COLUMNS { Ok(()) } else { self.fail(Cause::TooManyColumns(MAX_COLUMNS)) }
    }

    /// A [`Self::list`] whose items are each worked out for every row.
    pub fn columns<T>(&mut self, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut count = 0;
        self.list(|cursor| {
            cursor.has_room_after(count)?;
            count += 1;
            item(cursor)
        })
    }

    pub fn bracketed<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect("(")?;
        let inside = inside(self)?;
        self.expect(")")?;
        Ok(inside)
    }

    pub fn unsupported<T>(&self) -> Parsed<T> {
        self.fail(Cause::Unsupported(self.found()))
    }

    pub fn fail<T>(&self, cause: Cause) -> Parsed<T> {
        Err(cause.at(self.text, self.token().map_or(self.end()..self.end(), Token::span)))
    }

    fn refuse<T>(&self, cause: Cause) -> Parsed<T> {
        if BEYOND_US.contains(&self.peek()) { self.unsupported() } else { self.fail(cause) }
    }

    pub fn found(&self) -> String {
        self.token().map_or(";", |token| token.text).to_owned()
    }

    fn end(&self) -> usize {
        self.tokens.last().map_or(0, Token::end)
    }
}
