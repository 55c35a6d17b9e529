use half::f16;
use palimpsest_weights::{Error, Merge, q8};
use safetensors::Dtype;
use safetensors::tensor::TensorView;

const WIDTH: usize = 256;
const HEIGHT: usize = 64;

fn weights() -> Vec<f32> {
    (0..WIDTH * HEIGHT).map(|at| (at as f32 * 12.9898).sin()).collect()
}

/// One matrix, in heads of four rows.
fn model(name: &str) -> Vec<u8> {
    let long = |number: usize| (number as u64).to_le_bytes().to_vec();
    let word = |number: u32| number.to_le_bytes().to_vec();
    let text = |text: &str| [long(text.len()), text.into()].concat();
    let mut file = [
        [b"GGUF".to_vec(), word(3), long(1), long(2)].concat(),
        [text("tokens"), word(9), word(8), long(2), text("a"), text("bc")].concat(),
        [text("llama.rope.dimension_count"), word(4), word(4)].concat(),
        [text(name), word(2), long(WIDTH), long(HEIGHT), word(8), long(0)].concat(),
    ]
    .concat();
    file.resize(file.len().next_multiple_of(32), 0);
    file.extend(weights().chunks(q8::VALUES).flat_map(|block| q8::quantise(block, q8::FINEST)));
    file
}

/// Adds `up[row]` to every weight of that row.
fn adapter(matrix: &str, up: &[f32]) -> Vec<u8> {
    let halves =
        |all: &[f32]| Vec::from_iter(all.iter().flat_map(|&it| f16::from_f32(it).to_le_bytes()));
    let (down, up) = (halves(&[1.0; WIDTH]), halves(up));
    let tensors = [("A", vec![1, WIDTH], &down), ("B", vec![up.len() / 2, 1], &up)].map(
        |(part, shape, data)| {
            let name = format!("base_model.model.model.layers.0.{matrix}.lora_{part}.weight");
            (name, TensorView::new(Dtype::F16, shape, data).unwrap())
        },
    );
    safetensors::serialize(tensors, None).unwrap()
}

/// The mean change of each row.
fn changes(name: &str, adapter: &[u8]) -> Vec<f32> {
    let (before, mut after) = (model(name), model(name));
    let merge = Merge::new(&before, before.len(), adapter).unwrap();
    merge.apply(&mut after);
    let place = merge.places().next().unwrap();
    assert_eq!((&before[..place.start], place.end), (&after[..place.start], before.len()));
    let [before, after] = [before, after].map(|file| q8::values(&file[place.clone()]));
    let sum = |row: &[f32]| row.iter().sum::<f32>();
    before
        .chunks(WIDTH)
        .zip(after.chunks(WIDTH))
        .map(|(old, new)| (sum(new) - sum(old)) / WIDTH as f32)
        .collect()
}

#[test]
fn only_the_rows_of_queries_and_keys_are_reordered() {
    let up = Vec::from_iter((0..HEIGHT).map(|row| row as f32 / 16.0));
    let order = |name, matrix| {
        Vec::from_iter(
            changes(name, &adapter(matrix, &up))[..8].iter().map(|it| (it * 16.0).round() as u8),
        )
    };
    assert_eq!(order("blk.0.ffn_up.weight", "mlp.up_proj"), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(order("blk.0.attn_k.weight", "self_attn.k_proj"), [0, 2, 1, 3, 4, 6, 5, 7]);
}

#[test]
fn an_update_of_a_fifth_of_a_step_is_kept_on_average() {
    let small = 0.2 / q8::FINEST;
    let rows = changes("blk.0.ffn_up.weight", &adapter("mlp.up_proj", &[small; HEIGHT]));
    let kept = rows.iter().sum::<f32>() / HEIGHT as f32 / small;
    assert!((0.8..1.2).contains(&kept), "{kept}");
}

#[test]
fn a_cut_file_and_another_model_are_refused() {
    let (file, good) = (model("blk.0.ffn_up.weight"), adapter("mlp.up_proj", &[0.1; HEIGHT]));
    let fault = |file: &[u8], adapter: &[u8]| Merge::new(file, file.len(), adapter).err();
    for length in (0..200).chain([file.len() - 1]) {
        assert_eq!(fault(&file[..length], &good), Some(Error::NotGguf), "{length}");
    }
    assert!(matches!(fault(&file, &good[..good.len() - 1]), Some(Error::Adapter(_))));
    let misfit = |name: &str| Some(Error::Misfit(name.into()));
    assert_eq!(fault(&file, &adapter("mlp.up_proj", &[0.1; 8])), misfit("blk.0.ffn_up.weight"));
    assert_eq!(
        fault(&file, &adapter("mlp.gate_proj", &[0.1; HEIGHT])),
        misfit("blk.0.ffn_gate.weight")
    );
}
