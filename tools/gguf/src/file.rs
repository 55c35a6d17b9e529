//! The GGUF container, version 3.

const ALIGNMENT: usize = 32;

pub enum Value {
    Count(u32),
    Number(f32),
    Flag(bool),
    Text(String),
    Texts(Vec<String>),
    Integers(Vec<i32>),
}

#[derive(Clone, Copy)]
pub enum Encoding {
    F32 = 0,
    Q8 = 8,
}

pub struct Tensor {
    pub name: String,
    /// Outermost first, as PyTorch has it.
    pub shape: Vec<usize>,
    pub encoding: Encoding,
    pub data: Vec<u8>,
}

pub fn encode(fields: &[(&str, Value)], tensors: &[Tensor]) -> Vec<u8> {
    let mut out = Out(b"GGUF".to_vec());
    out.word(3).length(tensors.len()).length(fields.len());
    for (key, value) in fields {
        out.text(key).value(value);
    }
    let mut offset = 0;
    for Tensor { name, shape, encoding, data } in tensors {
        out.text(name).word(shape.len() as u32);
        shape
            .iter()
            .rev()
            .fold(&mut out, |out, &size| out.length(size))
            .word(*encoding as u32)
            .length(offset);
        offset += data.len().next_multiple_of(ALIGNMENT);
    }
    tensors.iter().fold(out.align(), |out, tensor| out.bytes(&tensor.data).align());
    out.0
}

struct Out(Vec<u8>);

impl Out {
    fn value(&mut self, value: &Value) -> &mut Self {
        match value {
            Value::Count(count) => self.word(4).word(*count),
            Value::Number(number) => self.word(6).word(number.to_bits()),
            Value::Flag(flag) => self.word(7).bytes(&[u8::from(*flag)]),
            Value::Text(text) => self.word(8).text(text),
            Value::Texts(texts) => texts
                .iter()
                .fold(self.word(9).word(8).length(texts.len()), |out, text| out.text(text)),
            Value::Integers(all) => {
                all.iter().fold(self.word(9).word(5).length(all.len()), |out, one| {
                    out.bytes(&one.to_le_bytes())
                })
            }
        }
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.length(text.len()).bytes(text.as_bytes())
    }

    fn word(&mut self, word: u32) -> &mut Self {
        self.bytes(&word.to_le_bytes())
    }

    fn length(&mut self, length: usize) -> &mut Self {
        self.bytes(&(length as u64).to_le_bytes())
    }

    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    fn align(&mut self) -> &mut Self {
        self.0.resize(self.0.len().next_multiple_of(ALIGNMENT), 0);
        self
    }
}
