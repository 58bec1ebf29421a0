//! Reads a Chat Completions request, and writes its reply.

use deeds_evidence::Message;
use serde_json::{Value, json};

use crate::wire::incoming::{Incoming, arguments, call, keep_tools, message, one_or_many, remove, result, role, text};
use crate::{Reply, Stop};

pub(in crate::wire) fn read(body: &mut Value, incoming: &mut Incoming) -> Result<(), String> {
    // Only the first of several choices would be recorded.
    remove(body, &["web_search_options", "plugins", "models", "n"]);
    keep_tools(body, |tool| tool["function"].is_object());
    if incoming.stream {
        // Budgets need the token counts.
        body["stream_options"] = json!({"include_usage": true});
    }
    for turn in one_or_many(&body["messages"]) {
        let calls = one_or_many(&turn["tool_calls"]).iter();
        let calls = calls.map(|one| call(&one["id"], &one["function"]["name"], &one["function"]["arguments"]));
        incoming.push(match turn["role"].as_str() {
            Some("tool") => result(&turn["tool_call_id"], &turn["content"], false)?,
            _ => Message { calls: calls.collect(), ..message(role(&turn["role"]), &turn["content"])? },
        });
    }
    for function in one_or_many(&body["tools"]).iter().map(|tool| &tool["function"]) {
        incoming.add_tool(text(&function["name"]), &function["description"], &function["parameters"]);
    }
    incoming.choose(&body["tool_choice"], &body["tool_choice"]["function"]["name"]);
    incoming.sample(&body["temperature"], &body["top_p"], &body["stop"]);
    incoming.schema = body["response_format"]["json_schema"].get("schema").cloned();
    Ok(())
}

pub(in crate::wire) fn write(incoming: &Incoming, reply: &Reply, number: usize) -> (Value, Vec<Value>) {
    let Reply { message, stop, usage } = reply;
    let mut said = json!({"role": "assistant", "content": message.content});
    if !message.calls.is_empty() {
        let calls = message.calls.iter().enumerate().map(|(index, call)| {
            let function = json!({"name": call.tool, "arguments": arguments(call)});
            json!({"index": index, "id": call.id, "type": "function", "function": function})
        });
        said["tool_calls"] = calls.collect();
    }
    let finish = match stop {
        Stop::Length => "length",
        Stop::Blocked => "content_filter",
        Stop::Finished if message.calls.is_empty() => "stop",
        Stop::Finished => "tool_calls",
    };
    let usage = json!({
        "prompt_tokens": usage.input, "completion_tokens": usage.output, "total_tokens": usage.total(),
        "prompt_tokens_details": {"cached_tokens": usage.cached},
    });
    let wrap = |object: &str, choice: Value, usage: &Value| {
        json!({
            "id": format!("chatcmpl-{number}"), "object": object, "created": 0, "model": incoming.model,
            "choices": [choice], "usage": usage,
        })
    };
    let events = vec![
        wrap("chat.completion.chunk", json!({"index": 0, "delta": said, "finish_reason": null}), &Value::Null),
        wrap("chat.completion.chunk", json!({"index": 0, "delta": {}, "finish_reason": finish}), &usage),
    ];
    (wrap("chat.completion", json!({"index": 0, "message": said, "finish_reason": finish}), &usage), events)
}
