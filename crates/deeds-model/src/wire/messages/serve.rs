//! Reads a Messages request, and writes its reply.

use deeds_evidence::{Message, Role};
use serde_json::{Value, json};

use crate::wire::incoming::{Incoming, call, keep_tools, message, one_or_many, remove, result, role, text};
use crate::{Reply, Stop};

/// The tools that Anthropic defines and the program runs. Their types end in a date.
const PREDEFINED: [&str; 4] = ["bash_", "text_editor_", "computer_", "memory_"];

pub(in crate::wire) fn read(body: &mut Value, incoming: &mut Incoming) -> Result<(), String> {
    let is_predefined = |tool: &Value| PREDEFINED.iter().any(|kind| text(&tool["type"]).starts_with(kind));
    remove(body, &["mcp_servers", "container"]);
    keep_tools(body, |tool| tool["type"].is_null() || tool["type"] == "custom" || is_predefined(tool));
    incoming.push(message(Role::System, &body["system"])?);
    for turn in one_or_many(&body["messages"]) {
        let of_type = |kind| one_or_many(&turn["content"]).iter().filter(move |block| block["type"] == kind);
        for block in of_type("tool_result") {
            incoming.push(result(&block["tool_use_id"], &block["content"], block["is_error"] == true)?);
        }
        let calls = of_type("tool_use").map(|block| call(&block["id"], &block["name"], &block["input"])).collect();
        incoming.push(Message { calls, ..message(role(&turn["role"]), &turn["content"])? });
    }
    for tool in one_or_many(&body["tools"]) {
        if is_predefined(tool) {
            incoming.untranslatable = Some(text(&tool["type"]));
        }
        incoming.add_tool(text(&tool["name"]), &tool["description"], &tool["input_schema"]);
    }
    incoming.choose(&body["tool_choice"]["type"], &body["tool_choice"]["name"]);
    incoming.sample(&body["temperature"], &body["top_p"], &body["stop_sequences"]);
    incoming.schema = body["output_config"]["format"].get("schema").cloned();
    Ok(())
}

pub(in crate::wire) fn write(incoming: &Incoming, reply: &Reply, number: usize) -> (Value, Vec<Value>) {
    let Reply { message, stop, usage } = reply;
    // Each block whole, as it starts in a stream, and the delta that fills it.
    let text = (!message.content.is_empty()).then(|| {
        let block = |text: &str| json!({"type": "text", "text": text});
        (block(&message.content), block(""), json!({"type": "text_delta", "text": message.content}))
    });
    let calls = message.calls.iter().map(|call| {
        let block = |input: Value| json!({"type": "tool_use", "id": call.id, "name": call.tool, "input": input});
        let delta = json!({"type": "input_json_delta", "partial_json": json!(call.args).to_string()});
        (block(json!(call.args)), block(json!({})), delta)
    });
    let stop = match stop {
        Stop::Length => "max_tokens",
        Stop::Blocked => "refusal",
        Stop::Finished if message.calls.is_empty() => "end_turn",
        Stop::Finished => "tool_use",
    };
    let usage = json!({
        "input_tokens": usage.input.saturating_sub(usage.cached), "cache_read_input_tokens": usage.cached,
        "output_tokens": usage.output,
    });
    let mut whole = json!({
        "id": format!("msg_{number}"), "type": "message", "role": "assistant", "model": incoming.model,
        "content": [], "stop_reason": null, "stop_sequence": null, "usage": usage,
    });
    let mut events = vec![json!({"type": "message_start", "message": whole})];
    let mut content = Vec::new();
    for (index, (block, start, delta)) in text.into_iter().chain(calls).enumerate() {
        content.push(block);
        events.push(json!({"type": "content_block_start", "index": index, "content_block": start}));
        events.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
        events.push(json!({"type": "content_block_stop", "index": index}));
    }
    events
        .push(json!({"type": "message_delta", "delta": {"stop_reason": stop, "stop_sequence": null}, "usage": usage}));
    events.push(json!({"type": "message_stop"}));
    whole["content"] = content.into();
    whole["stop_reason"] = stop.into();
    (whole, events)
}
