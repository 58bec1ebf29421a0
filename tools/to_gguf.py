#!/usr/bin/env python3
"""Turn a Hugging Face folder of ibm-granite/granite-4.0-350m into a Q8_0 GGUF file.

Usage: to_gguf.py FOLDER OUT

The tests against a real llama-server need a model, and its packages ship no converter.
Needs `gguf` and `numpy` from PyPI.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

Config = dict[str, Any]
Tensor = NDArray[np.float32]

NAMES = {
    "embed_tokens": "token_embd",
    "norm": "output_norm",
    "input_layernorm": "attn_norm",
    "post_attention_layernorm": "ffn_norm",
    "self_attn.q_proj": "attn_q",
    "self_attn.k_proj": "attn_k",
    "self_attn.v_proj": "attn_v",
    "self_attn.o_proj": "attn_output",
    "shared_mlp.input_linear": "ffn_gate_up",
    "shared_mlp.output_linear": "ffn_down",
}


def read_tensors(path: Path) -> Iterator[tuple[str, Tensor]]:
    """Read a safetensors file by hand, since numpy has no bfloat16."""
    data = np.memmap(path, dtype=np.uint8, mode="r")
    body = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:body].tobytes())
    header.pop("__metadata__", None)
    for name, entry in header.items():
        if entry["dtype"] != "BF16":
            raise ValueError(f"{path}: {name} is {entry['dtype']}, not BF16")
        start, end = entry["data_offsets"]
        # A bfloat16 is the upper half of a float32.
        halves = data[body + start : body + end].view("<u2").astype(np.uint32)
        yield name, (halves << 16).view(np.float32).reshape(entry["shape"])


def interleave(weight: Tensor, heads: int) -> Tensor:
    """Reorder each head's rows: llama.cpp rotates neighbours, Transformers halves."""
    halves = weight.reshape(heads, 2, -1, weight.shape[1])
    return halves.swapaxes(1, 2).reshape(weight.shape)


def convert(name: str, weight: Tensor, config: Config) -> Iterator[tuple[str, Tensor]]:
    """Yield the GGUF tensors that one Hugging Face tensor becomes."""
    stem = name.removeprefix("model.").removesuffix(".weight")
    block = ""
    if stem.startswith("layers."):
        _, layer, stem = stem.split(".", 2)
        block = f"blk.{layer}."
    kind = NAMES[stem]
    if kind == "ffn_gate_up":
        gate, up = np.split(weight, 2)
        yield f"{block}ffn_gate.weight", gate
        yield f"{block}ffn_up.weight", up
        return
    if kind == "attn_q":
        weight = interleave(weight, config["num_attention_heads"])
    elif kind == "attn_k":
        weight = interleave(weight, config["num_key_value_heads"])
    yield f"{block}{kind}.weight", weight


def add_shape(writer: gguf.GGUFWriter, config: Config) -> None:
    heads = config["num_attention_heads"]
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["shared_intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_attention_scale(config["attention_multiplier"])
    writer.add_embedding_scale(config["embedding_multiplier"])
    writer.add_residual_scale(config["residual_multiplier"])
    writer.add_logit_scale(config["logits_scaling"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: Config) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    tokens = {number: text for text, number in tokenizer["model"]["vocab"].items()}
    types = dict.fromkeys(tokens, gguf.TokenType.NORMAL)
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        types[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    numbers = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    # llama.cpp's name for the pattern that splits Granite's text.
    writer.add_tokenizer_pre("dbrx")
    writer.add_token_list([tokens[number] for number in numbers])
    writer.add_token_types([types[number] for number in numbers])
    writer.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_pad_token_id(config["pad_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template((folder / "chat_template.jinja").read_text("utf-8"))


def write(folder: Path, out: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    if set(config.get("layer_types", [])) != {"attention"} or config.get("num_local_experts"):
        raise ValueError(f"{folder}: not a dense, attention-only Granite 4 model")
    writer = gguf.GGUFWriter(out, "granite")
    add_shape(writer, config)
    add_tokenizer(writer, folder, config)
    q8 = gguf.GGMLQuantizationType.Q8_0
    for source, original in read_tensors(folder / "model.safetensors"):
        for name, weight in convert(source, original, config):
            if weight.ndim == 1:
                writer.add_tensor(name, weight)
            else:
                writer.add_tensor(name, gguf.quantize(weight, q8), raw_dtype=q8)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit("usage: to_gguf.py FOLDER OUT")
    try:
        write(Path(sys.argv[1]), Path(sys.argv[2]))
    except KeyError as error:
        sys.exit(f"error: {sys.argv[1]} is not laid out as Granite 4 is: {error}")
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
