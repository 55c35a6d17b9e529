//! Where llama.cpp's layout differs from Hugging Face's.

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

/// llama.cpp's name for a tensor.
pub fn renamed(name: &str) -> String {
    NAMES.iter().fold(name.to_owned(), |name, (theirs, ours)| name.replace(theirs, ours))
}

/// The rows of the matrix that llama.cpp calls `name`, in its order. Hugging Face rotates row i of a
/// head with row i + half, and llama.cpp rotates neighbouring rows.
pub fn reordered(name: &str, values: Vec<f32>, width: usize, rows_in_a_head: usize) -> Vec<f32> {
    if !matches!(name.rsplit('.').nth(1), Some("attn_q" | "attn_k")) {
        return values;
    }
    let mut rows = Vec::with_capacity(values.len());
    for head in values.chunks_exact(width * rows_in_a_head) {
        let (first, second) = head.split_at(head.len() / 2);
        first
            .chunks_exact(width)
            .zip(second.chunks_exact(width))
            .for_each(|(a, b)| rows.extend(a.iter().chain(b)));
    }
    rows
}
