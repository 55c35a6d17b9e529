//! Renames, reorders and quantises one weight.

use half::bf16;
use palimpsest_weights::{layout, q8};
use safetensors::Dtype;
use safetensors::tensor::TensorView;

use crate::Result;
use crate::file::{Encoding, Tensor};
use crate::metadata::Config;

pub fn convert(name: &str, view: &TensorView, config: &Config) -> Result<Tensor> {
    if view.dtype() != Dtype::BF16 {
        return Err(format!("{name} is not in bfloat16").into());
    }
    let values: Vec<f32> = view
        .data()
        .chunks_exact(2)
        .map(|pair| bf16::from_le_bytes([pair[0], pair[1]]).to_f32())
        .collect();
    let name = layout::renamed(name);
    let (encoding, data) = match *view.shape() {
        [_] => (Encoding::F32, values.iter().flat_map(|value| value.to_le_bytes()).collect()),
        [_, width] if width % q8::VALUES == 0 => {
            let rows_in_a_head = (config.hidden_size / config.num_attention_heads) as usize;
            let values = layout::reordered(&name, values, width, rows_in_a_head);
            let blocks = values.chunks_exact(q8::VALUES);
            (Encoding::Q8, blocks.flat_map(|block| q8::quantise(block, q8::FINEST)).collect())
        }
        _ => return Err(format!("{name} has a shape that cannot be quantised").into()),
    };
    Ok(Tensor { name, shape: view.shape().to_vec(), encoding, data })
}
