//! q8_0: blocks of 32 values, each a scale in half precision and then a signed byte for each value.

use half::f16;

pub const VALUES: usize = 32;
pub const BYTES: usize = 2 + VALUES;
/// The most steps that a byte holds.
pub const FINEST: f32 = 127.0;

/// The block's largest value becomes so many `steps`.
pub fn quantise(block: &[f32], steps: f32) -> impl Iterator<Item = u8> {
    let scale = block.iter().fold(0.0, |largest, value| value.abs().max(largest)) / steps;
    let inverse = if scale > 0.0 { 1.0 / scale } else { 0.0 };
    f16::from_f32(scale)
        .to_le_bytes()
        .into_iter()
        .chain(block.iter().map(move |value| (value * inverse).round() as i8 as u8))
}

/// The values of whole blocks.
pub fn values(bytes: &[u8]) -> Vec<f32> {
    let mut values = Vec::with_capacity(bytes.len());
    for block in bytes.chunks_exact(BYTES) {
        let scale = f16::from_le_bytes([block[0], block[1]]).to_f32();
        values.extend(block[2..].iter().map(|&byte| scale * f32::from(byte as i8)));
    }
    values
}
