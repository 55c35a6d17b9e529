//! The encoder. Every matrix is a slice of rows, and the hidden state has one row for each token.

use crate::DIMENSIONS;
use crate::product::row_products;

const HEAD_WIDTH: usize = 32;
const NORM_EPSILON: f32 = 1e-12;

pub struct Bert {
    pub words: Vec<f32>,
    pub positions: Vec<f32>,
    pub segments: Vec<f32>,
    pub norm: Norm,
    pub layers: Vec<Layer>,
}

pub struct Layer {
    pub query: Linear,
    pub key: Linear,
    pub value: Linear,
    pub mix: Linear,
    pub attention_norm: Norm,
    pub widen: Linear,
    pub narrow: Linear,
    pub output_norm: Norm,
}

pub struct Linear {
    /// One row for each output.
    pub weight: Vec<f32>,
    pub bias: Vec<f32>,
}

pub struct Norm {
    pub scale: Vec<f32>,
    pub shift: Vec<f32>,
}

impl Bert {
    pub fn encode(&self, tokens: &[usize]) -> Vec<f32> {
        let word = |&token: &usize| &self.words[token * DIMENSIONS..][..DIMENSIONS];
        let mut hidden: Vec<f32> = tokens.iter().flat_map(word).copied().collect();
        add(&mut hidden, &self.positions);
        hidden.chunks_exact_mut(DIMENSIONS).for_each(|row| add(row, &self.segments));
        self.norm.apply(&mut hidden);
        for layer in &self.layers {
            layer.apply(&mut hidden);
        }
        hidden
    }
}

impl Layer {
    fn apply(&self, hidden: &mut [f32]) {
        add(hidden, &self.mix.apply(&self.attend(hidden)));
        self.attention_norm.apply(hidden);
        let mut wide = self.widen.apply(hidden);
        wide.iter_mut().for_each(|number| *number = gelu(*number));
        add(hidden, &self.narrow.apply(&wide));
        self.output_norm.apply(hidden);
    }

    fn attend(&self, hidden: &[f32]) -> Vec<f32> {
        let tokens = hidden.len() / DIMENSIONS;
        let [queries, keys, values] =
            [&self.query, &self.key, &self.value].map(|linear| linear.apply(hidden));
        let mut attended = vec![0.0; hidden.len()];
        for start in (0..DIMENSIONS).step_by(HEAD_WIDTH) {
            let columns = start..start + HEAD_WIDTH;
            let head = |matrix: &[f32]| -> Vec<f32> {
                let rows = matrix.chunks_exact(DIMENSIONS);
                rows.flat_map(|row| &row[columns.clone()]).copied().collect()
            };
            let mut attention = row_products(&head(&queries), &head(&keys), HEAD_WIDTH);
            attention.chunks_exact_mut(tokens).for_each(scaled_softmax);
            let column = |at| values[at..].iter().step_by(DIMENSIONS).copied();
            let transposed: Vec<f32> = columns.clone().flat_map(column).collect();
            let mixed = row_products(&attention, &transposed, tokens);
            for (row, part) in attended.chunks_exact_mut(DIMENSIONS).zip(mixed.chunks(HEAD_WIDTH)) {
                row[columns.clone()].copy_from_slice(part);
            }
        }
        attended
    }
}

impl Linear {
    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let mut output = row_products(input, &self.weight, self.weight.len() / self.bias.len());
        output.chunks_exact_mut(self.bias.len()).for_each(|row| add(row, &self.bias));
        output
    }
}

impl Norm {
    fn apply(&self, hidden: &mut [f32]) {
        for row in hidden.chunks_exact_mut(DIMENSIONS) {
            let mean = row.iter().sum::<f32>() / DIMENSIONS as f32;
            let squares: f32 = row.iter().map(|number| (number - mean) * (number - mean)).sum();
            let deviation = (squares / DIMENSIONS as f32 + NORM_EPSILON).sqrt();
            for ((number, scale), shift) in row.iter_mut().zip(&self.scale).zip(&self.shift) {
                *number = (*number - mean) / deviation * scale + shift;
            }
        }
    }
}

/// Adds as much of `other` as `sum` has room for.
pub fn add(sum: &mut [f32], other: &[f32]) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += other);
}

fn scaled_softmax(row: &mut [f32]) {
    let largest = row.iter().copied().fold(f32::MIN, f32::max);
    let scale = (HEAD_WIDTH as f32).sqrt().recip();
    row.iter_mut().for_each(|number| *number = ((*number - largest) * scale).exp());
    let total: f32 = row.iter().sum();
    row.iter_mut().for_each(|number| *number /= total);
}

/// With Abramowitz and Stegun's formula 7.1.28 for erf, which has no branch and so vectorises.
fn gelu(x: f32) -> f32 {
    const HIGHEST_FIRST: [f32; 7] =
        [4.30638e-5, 2.765672e-4, 1.520143e-4, 9.270527e-3, 4.228201e-2, 7.052308e-2, 1.0];
    let z = x.abs() * std::f32::consts::FRAC_1_SQRT_2;
    let base = HIGHEST_FIRST.iter().fold(0.0, |sum, coefficient| sum * z + coefficient);
    let sixteenth_power = (0..4).fold(base, |power, _| power * power);
    0.5 * (x + x.abs() * (1.0 - sixteenth_power.recip()))
}
