//! Renames, reorders and quantises one weight.

use half::{bf16, f16};
use safetensors::Dtype;
use safetensors::tensor::TensorView;

use crate::Result;
use crate::file::{Encoding, Tensor};
use crate::metadata::Config;

const BLOCK: usize = 32;
const NAMES: [(&str, &str); 12] = [
    ("model.embed_tokens", "token_embd"),
    ("model.norm", "output_norm"),
    ("model.layers", "blk"),
    ("post_attention_layernorm", "ffn_norm"),
    ("input_layernorm", "attn_norm"),
    ("self_attn.q_proj", "attn_q"),
    ("self_attn.k_proj", "attn_k"),
    ("self_attn.v_proj", "attn_v"),
    ("self_attn.o_proj", "attn_output"),
    ("mlp.gate_proj", "ffn_gate"),
    ("mlp.up_proj", "ffn_up"),
    ("mlp.down_proj", "ffn_down"),
];

pub fn convert(name: &str, view: &TensorView, config: &Config) -> Result<Tensor> {
    if view.dtype() != Dtype::BF16 {
        return Err(format!("{name} is not in bfloat16").into());
    }
    let values: Vec<f32> = view
        .data()
        .chunks_exact(2)
        .map(|pair| bf16::from_le_bytes([pair[0], pair[1]]).to_f32())
        .collect();
    let name =
        NAMES.iter().fold(name.to_owned(), |name, (theirs, ours)| name.replace(theirs, ours));
    let (encoding, data) = match *view.shape() {
        [_] => (Encoding::F32, values.iter().flat_map(|value| value.to_le_bytes()).collect()),
        [_, width] if width % BLOCK == 0 => {
            let values = match name.rsplit('.').nth(1) {
                Some("attn_q") => interleave(&values, width, config.num_attention_heads as usize),
                Some("attn_k") => interleave(&values, width, config.num_key_value_heads as usize),
                _ => values,
            };
            (Encoding::Q8, values.chunks_exact(BLOCK).flat_map(quantise).collect())
        }
        _ => return Err(format!("{name} has a shape that cannot be quantised").into()),
    };
    Ok(Tensor { name, shape: view.shape().to_vec(), encoding, data })
}

/// Hugging Face rotates row i of a head with row i + half. llama.cpp rotates neighbouring rows.
fn interleave(values: &[f32], width: usize, heads: usize) -> Vec<f32> {
    let mut rows = Vec::with_capacity(values.len());
    for head in values.chunks_exact(values.len() / heads) {
        let (first, second) = head.split_at(head.len() / 2);
        first
            .chunks_exact(width)
            .zip(second.chunks_exact(width))
            .for_each(|(a, b)| rows.extend(a.iter().chain(b)));
    }
    rows
}

/// A scale in half precision, and then each value as a signed byte.
fn quantise(block: &[f32]) -> impl Iterator<Item = u8> {
    let scale = block.iter().fold(0.0, |largest, value| value.abs().max(largest)) / 127.0;
    let inverse = if scale > 0.0 { 1.0 / scale } else { 0.0 };
    f16::from_f32(scale)
        .to_le_bytes()
        .into_iter()
        .chain(block.iter().map(move |value| (value * inverse).round() as i8 as u8))
}
