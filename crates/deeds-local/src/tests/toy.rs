//! A toy model with random weights and a token for each byte. It talks nonsense, which tests its constraints well.

use std::fs;
use std::path::Path;

use safetensors::Dtype;
use safetensors::tensor::TensorView;
use serde_json::{Map, Value, json};
use tempfile::TempDir;
use tokenizers::pre_tokenizers::byte_level::ByteLevel;

pub const END: u32 = 256;
pub const CONTEXT: usize = 600;

const TEMPLATE: &str = "{% for tool in tools or [] %}<tool_call>{{ tool.function.name }}{% endfor %}\
                        {% for message in messages %}{{ message.content }}<|end|>{% endfor %}";

/// A folder with the model, its weights in two shards.
pub fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, value: Value| fs::write(folder.path().join(name), value.to_string()).unwrap();
    write(
        "config.json",
        json!({"model_type": "llama", "vocab_size": 260, "max_position_embeddings": CONTEXT, "hidden_size": 48,
               "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 10, "num_key_value_heads": 2,
               "head_dim": 32, "rms_norm_eps": 1e-5}),
    );
    write("tokenizer_config.json", json!({"eos_token": "<|end|>"}));
    fs::write(folder.path().join("chat_template.jinja"), TEMPLATE).unwrap();
    let mut letters = Vec::from_iter(ByteLevel::alphabet());
    letters.sort_unstable();
    let vocab: Map<_, _> = letters.iter().zip(0..).map(|(letter, id)| (letter.to_string(), json!(id))).collect();
    let bytes = json!({"type": "ByteLevel", "add_prefix_space": false, "trim_offsets": false, "use_regex": false});
    let end = json!({"id": END, "content": "<|end|>", "special": true, "single_word": false, "lstrip": false,
                     "rstrip": false, "normalized": false});
    write(
        "tokenizer.json",
        json!({"added_tokens": [end], "pre_tokenizer": bytes, "decoder": bytes,
               "model": {"type": "BPE", "vocab": vocab, "merges": []}}),
    );

    let mut shapes = vec![
        ("model.embed_tokens".to_owned(), vec![260, 48]),
        ("lm_head".to_owned(), vec![260, 48]),
        ("model.norm".to_owned(), vec![48]),
    ];
    for layer in 0..2 {
        let parts: [(&str, &[usize]); 9] = [
            ("input_layernorm", &[48]),
            ("self_attn.q_proj", &[320, 48]),
            ("self_attn.k_proj", &[64, 48]),
            ("self_attn.v_proj", &[64, 48]),
            ("self_attn.o_proj", &[48, 320]),
            ("post_attention_layernorm", &[48]),
            ("mlp.gate_proj", &[64, 48]),
            ("mlp.up_proj", &[64, 48]),
            ("mlp.down_proj", &[48, 64]),
        ];
        shapes.extend(parts.map(|(part, shape)| (format!("model.layers.{layer}.{part}"), shape.to_vec())));
    }
    let mut random = fastrand::Rng::with_seed(1);
    let mut index = Map::new();
    for (shapes, file) in shapes.chunks(11).zip(["a.safetensors", "b.safetensors"]) {
        let mut number = || ((random.f32() - 0.5) * 1.5).to_le_bytes().into_iter().skip(2);
        let data: Vec<Vec<u8>> =
            shapes.iter().map(|(_, shape)| (0..shape.iter().product()).flat_map(|_| number()).collect()).collect();
        let tensors = shapes.iter().zip(&data).map(|((name, shape), data)| {
            index.insert(format!("{name}.weight"), json!(file));
            (format!("{name}.weight"), TensorView::new(Dtype::BF16, shape.clone(), data).unwrap())
        });
        fs::write(folder.path().join(file), safetensors::serialize(tensors, None).unwrap()).unwrap();
    }
    write("model.safetensors.index.json", json!({"weight_map": index}));
    folder
}

/// Sets a key of the model's `config.json`.
pub fn configure(folder: &Path, key: &str, value: Value) {
    let mut config: Value = crate::error::read_json(&folder.join("config.json")).unwrap();
    config[key] = value;
    fs::write(folder.join("config.json"), config.to_string()).unwrap();
}
