//! Reads an adapter as `training/recipe/export.py` writes it: PEFT's names, half precision, and a scale of 1.

use half::f16;
use safetensors::{Dtype, SafeTensors};

use crate::{Error, layout};

/// What is added to one matrix: `up` times `down`.
pub struct Update {
    /// As llama.cpp has it.
    pub name: String,
    pub rank: usize,
    /// `rank` rows, as wide as the matrix.
    pub down: Vec<f32>,
    /// A row of `rank` for each of the matrix.
    pub up: Vec<f32>,
}

pub fn read(bytes: &[u8]) -> Result<Vec<Update>, Error> {
    let file =
        SafeTensors::deserialize(bytes).map_err(|error| Error::Adapter(error.to_string()))?;
    let halves = |name: String| {
        let tensor = file.tensor(&name).ok().filter(|it| it.dtype() == Dtype::F16);
        let tensor = tensor.filter(|it| it.shape().len() == 2 && !it.data().is_empty());
        let tensor = tensor.ok_or(Error::Adapter(format!("it has no {name} in half precision")))?;
        let value = |pair: &[u8]| f16::from_le_bytes([pair[0], pair[1]]).to_f32();
        Ok((tensor.shape()[0], tensor.data().chunks_exact(2).map(value).collect()))
    };
    let update = |stem: &str| {
        let (rank, down) = halves(format!("{stem}.lora_A.weight"))?;
        let (_, up) = halves(format!("{stem}.lora_B.weight"))?;
        let name = layout::renamed(stem.trim_start_matches("base_model.model.")) + ".weight";
        Ok(Update { name, rank, down, up })
    };
    let stems = file.names().into_iter().filter_map(|name| name.strip_suffix(".lora_A.weight"));
    let updates: Vec<Update> = stems.map(update).collect::<Result<_, Error>>()?;
    if updates.is_empty() {
        Err(Error::Adapter("it has no LoRA matrix".into()))
    } else {
        Ok(updates)
    }
}
