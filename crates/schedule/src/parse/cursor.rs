use std::cell::RefCell;
use std::rc::Rc;

use super::limits::MAX_COLUMNS;
use super::reserved::is_reserved;
use super::tokens::{Kind, Token};
use super::{Cause, Hint, Problem};

pub(super) type Parsed<T> = Result<T, Problem>;

/// A place among the tokens of one statement, which has at least one.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    next: usize,
    /// The tokens that were taken as names although PostgreSQL reserves them.
    reserved_names: Rc<RefCell<Vec<usize>>>,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token<'a>]) -> Self {
        Self { text, tokens, next: 0, reserved_names: Rc::default() }
    }

    /// The statement as written.
    pub fn source(&self) -> &'a str {
        &self.text[self.tokens[0].start..self.end()]
    }

    /// The statement as PostgreSQL would take it, with its reserved names in quotes.
    pub fn sql(&self) -> String {
        let (mut sql, mut copied) = (String::new(), self.tokens[0].start);
        let mut names = self.reserved_names.borrow_mut();
        names.sort_unstable();
        names.dedup();
        for name in names.iter().map(|&at| &self.tokens[at]) {
            sql += &format!("{}\"{}\"", &self.text[copied..name.start], name.folded);
            copied = name.end();
        }
        sql + &self.text[copied..self.end()]
    }

    /// How many tokens have been taken.
    pub fn position(&self) -> usize {
        self.next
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

    pub fn kind(&self) -> Option<Kind> {
        self.token().map(|token| token.kind)
    }

    /// Whether the next token is a number that goes on, as in `1e3` or `1_000`.
    pub fn is_glued_to_a_word(&self) -> bool {
        let glued = self
            .tokens
            .get(self.next + 1)
            .filter(|next| Some(next.start) == self.token().map(Token::end));
        glued.is_some_and(|next| next.kind == Kind::Word && !is_reserved(next.text))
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

    /// Passes a token, or brackets with all that is in them.
    pub fn skip(&mut self) {
        let mut depth = 0;
        while self.token().is_some() {
            depth += i32::from(self.peek() == "(") - i32::from(self.peek() == ")");
            self.advance();
            if depth <= 0 {
                break;
            }
        }
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        self.next += usize::from(is_next);
        is_next
    }

    /// Takes all of these tokens, which have spaces between them, or none.
    pub fn eat_all(&mut self, tokens: &str) -> bool {
        let tokens = || tokens.split(' ');
        let are_next =
            tokens().enumerate().all(|(skipped, token)| self.peek_past(skipped) == token);
        self.next += if are_next { tokens().count() } else { 0 };
        are_next
    }

    pub fn expect(&mut self, wanted: &'static str) -> Parsed<()> {
        if self.eat(wanted) {
            Ok(())
        } else {
            self.refuse(Cause::Expected { wanted, found: self.found() })
        }
    }

    /// Takes one of a list of phrases with commas between them, and gives its position there.
    pub fn one_of(&mut self, options: &'static str) -> Parsed<usize> {
        options
            .split(", ")
            .position(|option| self.eat_all(option))
            .map_or_else(|| self.expected(options), Ok)
    }

    pub fn expected<T>(&self, options: &'static str) -> Parsed<T> {
        self.fail(Cause::ExpectedOneOf { options, found: self.found() })
    }

    pub fn int(&mut self) -> Parsed<i32> {
        let number = match (self.kind(), self.peek().parse()) {
            (Some(Kind::Number), Ok(number)) => number,
            (Some(Kind::Number), _) if self.peek().contains('.') => {
                return self.instead(Hint::Write("42"));
            }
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
        let Some(name) = self.token().and_then(Token::name) else {
            return self.refuse(Cause::ExpectedTerm(self.found()));
        };
        let resolved = resolve(name).or_else(|cause| self.fail(cause))?;
        if is_reserved(self.peek()) {
            self.reserved_names.borrow_mut().push(self.next);
        }
        self.advance();
        Ok(resolved)
    }

    /// A word outside SQL, in the letter case that it was written in.
    pub fn word(&mut self) -> Parsed<String> {
        let word = self.found();
        if self.kind() != Some(Kind::Word) {
            return self.fail(Cause::ExpectedTerm(word));
        }
        self.advance();
        Ok(word)
    }

    /// A name after `as`, or one with no `as` that cannot be the start of the next clause.
    pub fn alias(&mut self) -> Parsed<Option<String>> {
        let is_name = self.token().and_then(Token::name).is_some();
        let is_free = !is_reserved(self.peek())
            && !matches!((self.peek(), self.peek_past(1)), ("set", _) | ("lock", "in"));
        if (is_name && is_free) || self.eat("as") { self.name(Ok).map(Some) } else { Ok(None) }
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
        self.instead(Hint::in_place_of(self.peek()).unwrap_or(Hint::LeaveOut))
    }

    /// Fails because the next token is not supported.
    pub fn instead<T>(&self, hint: Hint) -> Parsed<T> {
        Err(self.problem(Cause::Unsupported(self.found())).hinting(Some(hint)))
    }

    pub fn fail<T>(&self, cause: Cause) -> Parsed<T> {
        Err(self.problem(cause))
    }

    /// Where a word that we know of stands in place of what was expected, the SQL is not wrong but
    /// beyond us.
    pub fn refuse<T>(&self, cause: Cause) -> Parsed<T> {
        Hint::in_place_of(self.peek()).map_or_else(|| self.fail(cause), |hint| self.instead(hint))
    }

    pub fn problem(&self, cause: Cause) -> Problem {
        self.problem_at(self.next, cause)
    }

    pub fn problem_at(&self, position: usize, cause: Cause) -> Problem {
        cause.at(self.text, self.tokens.get(position).map_or(self.end()..self.end(), Token::span))
    }

    pub fn found(&self) -> String {
        self.token().map_or(";", |token| token.text).to_owned()
    }

    fn end(&self) -> usize {
        self.tokens.last().map_or(0, Token::end)
    }
}
