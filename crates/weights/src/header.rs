//! Finds the tensors of a GGUF file.

use std::collections::BTreeMap;

const USUAL_ALIGNMENT: usize = 32;
const Q8: usize = 8;

pub struct Header {
    pub rows_in_a_head: usize,
    /// Those in q8_0.
    pub matrices: BTreeMap<String, Matrix>,
}

#[derive(Clone, Copy)]
pub struct Matrix {
    pub width: usize,
    pub height: usize,
    /// In the file.
    pub start: usize,
}

impl Header {
    /// From the start of a file. `None` unless that holds all of a llama model's header.
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut rest = Cursor(file.strip_prefix(b"GGUF")?);
        let (_version, tensors, fields) = (rest.number(4)?, rest.number(8)?, rest.number(8)?);
        let mut counts = BTreeMap::new();
        for _ in 0..fields {
            let (key, kind) = (rest.text()?, rest.number(4)?);
            counts.extend(rest.value(kind)?.map(|count| (key, count)));
        }
        let mut matrices = BTreeMap::new();
        for _ in 0..tensors {
            let name = String::from_utf8_lossy(rest.text()?).into_owned();
            let shape: Vec<usize> =
                (0..rest.number(4)?).map(|_| rest.number(8)).collect::<Option<_>>()?;
            if let (&[width, height], Q8, start) = (&shape[..], rest.number(4)?, rest.number(8)?) {
                matrices.insert(name, Matrix { width, height, start });
            }
        }
        let count = |key: &str| counts.get(key.as_bytes()).copied().filter(|&count| count > 0);
        let alignment = count("general.alignment").unwrap_or(USUAL_ALIGNMENT);
        let data = (file.len() - rest.0.len()).checked_next_multiple_of(alignment)?;
        for matrix in matrices.values_mut() {
            matrix.start = matrix.start.checked_add(data)?;
        }
        Some(Self { rows_in_a_head: count("llama.rope.dimension_count")?, matrices })
    }
}

struct Cursor<'a>(&'a [u8]);

impl<'a> Cursor<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self, bytes: usize) -> Option<usize> {
        let number = self.bytes(bytes)?.iter().rfold(0, |high, &low| high << 8 | u64::from(low));
        number.try_into().ok()
    }

    fn text(&mut self) -> Option<&'a [u8]> {
        self.number(8).and_then(|length| self.bytes(length))
    }

    /// Passes over a value, and gives it if it is a 32-bit count.
    fn value(&mut self, kind: usize) -> Option<Option<usize>> {
        match kind {
            4 => return self.number(4).map(Some),
            0 | 1 | 7 => _ = self.bytes(1)?,
            2 | 3 => _ = self.bytes(2)?,
            5 | 6 => _ = self.bytes(4)?,
            10..=12 => _ = self.bytes(8)?,
            8 => _ = self.text()?,
            9 => {
                let kind = self.number(4).filter(|&inner| inner != kind)?;
                (0..self.number(8)?).try_for_each(|_| self.value(kind).map(drop))?;
            }
            _ => return None,
        }
        Some(None)
    }
}
