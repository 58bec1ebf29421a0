use std::fs;
use std::path::Path;

use serde_json::json;

use super::toy;
use crate::load;

async fn error_after(damage: impl FnOnce(&Path)) -> String {
    let folder = toy::folder();
    damage(folder.path());
    load(folder.path().to_str().unwrap()).await.err().unwrap().to_string()
}

#[tokio::test]
async fn a_model_that_would_run_wrongly_is_refused_with_the_reason() {
    for (key, value, expected) in [
        ("model_type", json!("gpt2"), "config.json: the embedded engine does not support the architecture \"gpt2\""),
        ("model_type", json!("granitemoehybrid"), "Mamba layers"),
        ("rope_scaling", json!({"rope_type": "llama3"}), "RoPE scaling"),
        ("attention_bias", json!(true), "biases"),
        ("head_dim", json!(40), "multiple of 32"),
        ("num_attention_heads", json!(0), "a size is zero"),
        ("num_key_value_heads", json!(0), "do not divide"),
        ("hidden_size", json!(64), "has the shape [260, 48], but config.json implies [260, 64]"),
        ("num_hidden_layers", json!(3), "no tensor `model.layers.2."),
        ("vocab_size", json!(256), "the model knows only 256"),
    ] {
        let error = error_after(|folder| toy::configure(folder, key, value)).await;
        assert!(error.contains(expected), "{error}");
    }
}

#[tokio::test]
async fn a_missing_or_cut_file_is_named() {
    for name in ["config.json", "tokenizer.json", "tokenizer_config.json", "b.safetensors"] {
        let missing = error_after(|folder| fs::remove_file(folder.join(name)).unwrap()).await;
        let cut = error_after(|folder| {
            let bytes = fs::read(folder.join(name)).unwrap();
            fs::write(folder.join(name), &bytes[..bytes.len() - 1]).unwrap();
        })
        .await;
        assert!(missing.contains(name) && cut.contains(name), "{missing}\n{cut}");
    }
}
