//! The checkpoint's settings and tokenizer, under llama.cpp's names.

use std::collections::HashMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::file::Value;
use crate::{Result, read};

const NORMAL_TOKEN: i32 = 1;
const CONTROL_TOKEN: i32 = 3;
const MOSTLY_Q8: u32 = 7;

#[derive(Deserialize)]
pub struct Config {
    pub num_attention_heads: u32,
    num_key_value_heads: u32,
    num_hidden_layers: u32,
    pub hidden_size: u32,
    intermediate_size: u32,
    max_position_embeddings: u32,
    vocab_size: u32,
    rms_norm_eps: f32,
    rope_theta: f32,
    bos_token_id: u32,
    eos_token_id: u32,
}

#[derive(Deserialize)]
struct Tokenizer {
    added_tokens: Vec<Added>,
    model: Vocabulary,
}

#[derive(Deserialize)]
struct Added {
    id: usize,
}

#[derive(Deserialize)]
struct Vocabulary {
    vocab: HashMap<String, usize>,
    merges: Vec<String>,
}

#[derive(Deserialize)]
struct Chat {
    chat_template: String,
}

pub struct Checkpoint {
    pub config: Config,
    tokenizer: Tokenizer,
    chat: Chat,
}

impl Checkpoint {
    pub fn read(folder: &Path) -> Result<Self> {
        Ok(Self {
            config: json(folder, "config.json")?,
            tokenizer: json(folder, "tokenizer.json")?,
            chat: json(folder, "tokenizer_config.json")?,
        })
    }

    pub fn fields(&self, name: &str) -> Result<Vec<(&'static str, Value)>> {
        let Self { config, tokenizer, chat } = self;
        let mut tokens = vec![String::new(); config.vocab_size as usize];
        for (token, &id) in &tokenizer.model.vocab {
            tokens
                .get_mut(id)
                .ok_or("tokenizer.json has more tokens than config.json says")?
                .clone_from(token);
        }
        let kind = |id| {
            if tokenizer.added_tokens.iter().any(|added| added.id == id) {
                CONTROL_TOKEN
            } else {
                NORMAL_TOKEN
            }
        };
        let text = |text: &str| Value::Text(text.to_owned());
        Ok(vec![
            ("general.architecture", text("llama")),
            ("general.name", text(name)),
            ("general.license", text("apache-2.0")),
            ("general.file_type", Value::Count(MOSTLY_Q8)),
            ("general.quantization_version", Value::Count(2)),
            ("llama.block_count", Value::Count(config.num_hidden_layers)),
            ("llama.context_length", Value::Count(config.max_position_embeddings)),
            ("llama.embedding_length", Value::Count(config.hidden_size)),
            ("llama.feed_forward_length", Value::Count(config.intermediate_size)),
            ("llama.attention.head_count", Value::Count(config.num_attention_heads)),
            ("llama.attention.head_count_kv", Value::Count(config.num_key_value_heads)),
            ("llama.attention.layer_norm_rms_epsilon", Value::Number(config.rms_norm_eps)),
            (
                "llama.rope.dimension_count",
                Value::Count(config.hidden_size / config.num_attention_heads),
            ),
            ("llama.rope.freq_base", Value::Number(config.rope_theta)),
            ("tokenizer.ggml.model", text("gpt2")),
            ("tokenizer.ggml.pre", text("smollm")),
            ("tokenizer.ggml.token_type", Value::Integers((0..tokens.len()).map(kind).collect())),
            ("tokenizer.ggml.tokens", Value::Texts(tokens)),
            ("tokenizer.ggml.merges", Value::Texts(tokenizer.model.merges.clone())),
            ("tokenizer.ggml.bos_token_id", Value::Count(config.bos_token_id)),
            ("tokenizer.ggml.eos_token_id", Value::Count(config.eos_token_id)),
            ("tokenizer.ggml.add_bos_token", Value::Flag(false)),
            ("tokenizer.chat_template", text(&chat.chat_template)),
        ])
    }
}

fn json<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<T> {
    serde_json::from_slice(&read(&folder.join(name))?)
        .map_err(|error| format!("{name}: {error}").into())
}
