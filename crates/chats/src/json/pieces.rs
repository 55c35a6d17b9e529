//! Cuts JSON into its outermost values as it arrives: the items of a list, or the lines of JSON Lines.

use std::io::Read;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::limits::MAX_HELD_BYTES;
use crate::{Cause, Problem};

const CHUNK_BYTES: usize = 256 << 10;
/// An error this near the end of what has arrived may be a number or a word that was cut in two.
const MARGIN_BYTES: usize = 64;

pub struct Pieces<'a> {
    reader: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// Where in `buffer` the unread part begins, and its line and column in the file.
    at: usize,
    line: usize,
    column: usize,
    place: Place,
    /// How much must be waiting before it is worth another try.
    wanted: usize,
    is_drained: bool,
    pub bytes_read: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    AfterBracket,
    AfterItem,
    AfterComma,
}

pub enum Step<'a> {
    Value {
        bytes: &'a [u8],
        line: usize,
        is_listed: bool,
    },
    EndOfList,
    /// More has been read, and there is nothing to show for it yet.
    Wait,
    End,
}

impl<'a> Pieces<'a> {
    pub fn new(reader: Box<dyn Read + 'a>) -> Self {
        Self {
            reader,
            buffer: Vec::new(),
            at: 0,
            line: 1,
            column: 1,
            place: Place::Outside,
            wanted: 1,
            is_drained: false,
            bytes_read: 0,
        }
    }

    pub fn step(&mut self) -> Result<Step<'_>, Problem> {
        use Place::{AfterBracket, AfterComma, AfterItem, Outside};
        loop {
            if self.waiting().len() < self.wanted && !self.is_drained {
                return self.fill().map(|()| Step::Wait);
            }
            self.wanted = 1;
            let Some(&mark) = self.waiting().first() else {
                return match self.place {
                    Outside => Ok(Step::End),
                    _ => Err(Cause::Truncated.at(self.line)),
                };
            };
            self.place = match (self.place, mark) {
                (place, b' ' | b'\t' | b'\r' | b'\n') => place,
                // A byte-order mark, and the padding of old tools.
                (Outside, 0xEF | 0xBB | 0xBF | 0 | 0x1A) => {
                    self.at += 1;
                    continue;
                }
                (Outside, b'[') => AfterBracket,
                (AfterItem, b',') => AfterComma,
                (AfterBracket | AfterItem, b']') => {
                    self.advance(1);
                    self.place = Outside;
                    return Ok(Step::EndOfList);
                }
                (AfterComma, b']') => return Err(Cause::TrailingComma(self.column).at(self.line)),
                (AfterItem, _) => return Err(self.fault(0, "expected `,` or `]`")),
                _ => return self.value(),
            };
            self.advance(1);
        }
    }

    fn waiting(&self) -> &[u8] {
        &self.buffer[self.at..]
    }

    fn fill(&mut self) -> Result<(), Problem> {
        self.buffer.drain(..std::mem::take(&mut self.at));
        let read = (&mut self.reader).take(CHUNK_BYTES as u64).read_to_end(&mut self.buffer);
        let count = read.map_err(|error| Cause::from(error).at(self.line))?;
        self.is_drained = count < CHUNK_BYTES;
        self.bytes_read += count as u64;
        Ok(())
    }

    fn advance(&mut self, length: usize) {
        let passed = &self.buffer[self.at..][..length];
        let lines = passed.iter().filter(|&&byte| byte == b'\n').count();
        let last_line = passed.iter().rev().take_while(|&&byte| byte != b'\n');
        let characters = last_line.filter(|&&byte| byte & 0xC0 != 0x80).count();
        self.column = characters + if lines == 0 { self.column } else { 1 };
        self.line += lines;
        self.at += length;
    }

    fn value(&mut self) -> Result<Step<'_>, Problem> {
        let waiting = self.waiting();
        let mut values = Deserializer::from_slice(waiting).into_iter::<IgnoredAny>();
        let Some(Err(error)) = values.next() else {
            let (start, line, is_listed) = (self.at, self.line, self.place != Place::Outside);
            self.advance(values.byte_offset());
            self.place = if is_listed { Place::AfterItem } else { Place::Outside };
            return Ok(Step::Value { bytes: &self.buffer[start..self.at], line, is_listed });
        };
        let offset = if error.is_eof() {
            waiting.len()
        } else {
            let above = waiting.split_inclusive(|&byte| byte == b'\n').take(error.line() - 1);
            (above.map(<[u8]>::len).sum::<usize>() + error.column()).saturating_sub(1)
        };
        if offset + MARGIN_BYTES > waiting.len() && !self.is_drained {
            if waiting.len() as u64 > MAX_HELD_BYTES {
                return Err(Cause::TooLong.at(self.line));
            }
            // Doubling keeps the tries at a long value in proportion to its length.
            self.wanted = waiting.len().saturating_mul(2).min(MAX_HELD_BYTES as usize + 1);
            return Ok(Step::Wait);
        }
        if error.is_eof() {
            return Err(Cause::Truncated.at(self.line + error.line() - 1));
        }
        Err(self.fault(offset, error.to_string().split(" at line ").next().unwrap_or_default()))
    }

    fn fault(&mut self, offset: usize, detail: &str) -> Problem {
        let (before, rest) = self.waiting().split_at(offset);
        // In some legacy encodings, half of a letter passes for a backslash.
        let is_legacy = std::str::from_utf8(before).is_err_and(|it| it.error_len().is_some());
        let is_comma = matches!(rest, [b']' | b'}', ..]) && before.trim_ascii_end().ends_with(b",");
        let rest = String::from_utf8_lossy(&rest[..rest.len().min(MARGIN_BYTES)]);
        let found = rest.chars().take_while(|c| !c.is_control()).take(12).collect();
        self.advance(offset);
        match () {
            () if is_legacy => Cause::UnknownEncoding,
            () if is_comma => Cause::TrailingComma(self.column),
            () => Cause::Json { column: self.column, found, detail: detail.into() },
        }
        .at(self.line)
    }
}
