//! The one matrix product that the encoder needs, and where nearly all its time goes.

/// Each row of `left` times each row of `right`: `left` × `right`ᵀ. Rows have `width` numbers.
#[cfg(not(target_arch = "wasm32"))]
pub fn row_products(left: &[f32], right: &[f32], width: usize) -> Vec<f32> {
    let [left, right] = [left, right].map(|rows| {
        ndarray::ArrayView2::from_shape((rows.len() / width, width), rows).expect("whole rows")
    });
    let mut product = ndarray::Array2::zeros((left.nrows(), right.nrows()));
    ndarray::linalg::general_mat_mul(1.0, &left, &right.t(), 0.0, &mut product);
    product.into_raw_vec_and_offset().0
}

#[cfg(target_arch = "wasm32")]
pub use simd::row_products;

/// ndarray uses SIMD only if the whole build does, which would make every widget require it.
#[cfg(target_arch = "wasm32")]
mod simd {
    use std::arch::wasm32::{f32x4, f32x4_add, f32x4_extract_lane, f32x4_mul, f32x4_splat, v128};

    /// Rows taken at once from each side, so that a load serves several sums.
    const TILE: usize = 3;

    #[target_feature(enable = "simd128")]
    pub fn row_products(left: &[f32], right: &[f32], width: usize) -> Vec<f32> {
        let (rows, columns) = (left.len() / width, right.len() / width);
        let mut product = vec![0.0; rows * columns];
        for column in (0..columns).step_by(TILE) {
            let right = tile(right, width, column);
            for row in (0..rows).step_by(TILE) {
                let sums = tile_products(tile(left, width, row), right);
                for (sums, row) in sums.iter().zip(row..rows) {
                    for (&sum, column) in sums.iter().zip(column..columns) {
                        product[row * columns + column] = sum;
                    }
                }
            }
        }
        product
    }

    /// Past the end, the last row is repeated.
    fn tile(matrix: &[f32], width: usize, first: usize) -> [&[f32]; TILE] {
        std::array::from_fn(|at| {
            &matrix[((first + at) * width).min(matrix.len() - width)..][..width]
        })
    }

    #[target_feature(enable = "simd128")]
    fn tile_products(left: [&[f32]; TILE], right: [&[f32]; TILE]) -> [[f32; TILE]; TILE] {
        let fours = left[0].len() / 4;
        let [a, b] = [left, right].map(|rows| rows.map(|row| &row.as_chunks::<4>().0[..fours]));
        let mut sums = [[f32x4_splat(0.0); TILE]; TILE];
        for at in 0..fours {
            for i in 0..TILE {
                for j in 0..TILE {
                    sums[i][j] = f32x4_add(sums[i][j], f32x4_mul(load(a[i][at]), load(b[j][at])));
                }
            }
        }
        let rest = |i: usize, j: usize| -> f32 {
            left[i][fours * 4..].iter().zip(&right[j][fours * 4..]).map(|(a, b)| a * b).sum()
        };
        std::array::from_fn(|i| std::array::from_fn(|j| total(sums[i][j]) + rest(i, j)))
    }

    #[target_feature(enable = "simd128")]
    fn load([a, b, c, d]: [f32; 4]) -> v128 {
        f32x4(a, b, c, d)
    }

    #[target_feature(enable = "simd128")]
    fn total(lanes: v128) -> f32 {
        (f32x4_extract_lane::<0>(lanes) + f32x4_extract_lane::<1>(lanes))
            + (f32x4_extract_lane::<2>(lanes) + f32x4_extract_lane::<3>(lanes))
    }
}
