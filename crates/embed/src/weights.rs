//! Finds each part of the network in the publisher's file, and checks its shape.

use safetensors::{Dtype, SafeTensors};

use crate::bert::{Bert, Layer, Linear, Norm};
use crate::wordpiece::VOCABULARY_SIZE;
use crate::{DIMENSIONS, Error};

const LAYERS: usize = 6;
const POSITIONS: usize = 512;
const FEED_FORWARD: usize = 1536;

pub fn read(bytes: &[u8]) -> Result<Bert, Error> {
    let file = File(SafeTensors::deserialize(bytes).map_err(|_| Error::Damaged)?);
    let table = |name, rows| file.tensor(&format!("embeddings.{name}.weight"), &[rows, DIMENSIONS]);
    // A deeper model has all the same tensors, and would give nonsense from its first six layers.
    let surplus = format!("encoder.layer.{LAYERS}.output.dense.bias");
    if file.0.tensor(&surplus).is_ok() {
        return Err(Error::OtherModel("the encoder".into()));
    }
    Ok(Bert {
        words: table("word_embeddings", VOCABULARY_SIZE)?,
        positions: table("position_embeddings", POSITIONS)?,
        segments: table("token_type_embeddings", 2)?,
        norm: file.norm("embeddings")?,
        layers: (0..LAYERS).map(|number| file.layer(number)).collect::<Result<_, _>>()?,
    })
}

struct File<'a>(SafeTensors<'a>);

impl File<'_> {
    fn layer(&self, number: usize) -> Result<Layer, Error> {
        let name = |part| format!("encoder.layer.{number}.{part}");
        let square = |part| self.linear(&name(part), DIMENSIONS, DIMENSIONS);
        Ok(Layer {
            query: square("attention.self.query")?,
            key: square("attention.self.key")?,
            value: square("attention.self.value")?,
            mix: square("attention.output.dense")?,
            attention_norm: self.norm(&name("attention.output"))?,
            widen: self.linear(&name("intermediate.dense"), DIMENSIONS, FEED_FORWARD)?,
            narrow: self.linear(&name("output.dense"), FEED_FORWARD, DIMENSIONS)?,
            output_norm: self.norm(&name("output"))?,
        })
    }

    fn linear(&self, name: &str, inputs: usize, outputs: usize) -> Result<Linear, Error> {
        Ok(Linear {
            weight: self.tensor(&format!("{name}.weight"), &[outputs, inputs])?,
            bias: self.tensor(&format!("{name}.bias"), &[outputs])?,
        })
    }

    fn norm(&self, name: &str) -> Result<Norm, Error> {
        let part = |part| self.tensor(&format!("{name}.LayerNorm.{part}"), &[DIMENSIONS]);
        Ok(Norm { scale: part("weight")?, shift: part("bias")? })
    }

    fn tensor(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, Error> {
        let tensor = self.0.tensor(name).ok();
        let tensor = tensor.filter(|found| found.dtype() == Dtype::F32 && found.shape() == shape);
        let bytes = tensor.ok_or_else(|| Error::OtherModel(name.into()))?.data();
        Ok(bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number)).collect())
    }
}
