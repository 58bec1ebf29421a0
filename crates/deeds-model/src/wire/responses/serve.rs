//! Reads a Responses request, and writes its reply.

use deeds_evidence::{Call, Message, Role};
use serde_json::{Value, json};

use crate::wire::incoming::{
    Incoming, RareTool, arguments, call, keep_tools, message, one_or_many, remove, result, role, text,
};
use crate::{Reply, Stop};

fn is_programs(tool: &Value) -> bool {
    match tool["type"].as_str() {
        Some("function" | "custom" | "namespace" | "local_shell" | "apply_patch" | "tool_search") => true,
        Some("shell") => tool["environment"].is_null() || tool["environment"]["type"] == "local",
        _ => false,
    }
}

fn flat_name(namespace: Option<&str>, name: &Value) -> String {
    namespace.map_or_else(|| text(name), |namespace| format!("{}__{}", namespace.trim_end_matches('_'), text(name)))
}

pub(in crate::wire) fn read(body: &mut Value, incoming: &mut Incoming) -> Result<(), String> {
    let stored = ["previous_response_id", "conversation", "prompt"];
    if let Some(name) = stored.into_iter().find(|name| !body[name].is_null()) {
        return Err(format!("{name} is not supported: send the whole conversation"));
    }
    remove(body, &["background"]);
    keep_tools(body, is_programs);
    incoming.push(message(Role::System, &body["instructions"])?);
    let mut tools = one_or_many(&body["tools"]).to_vec();
    for item in one_or_many(&body["input"]) {
        let called = |args: &Value| {
            let tool = flat_name(item["namespace"].as_str(), &item["name"]).into();
            Message::assistant("", vec![call(&item["call_id"], &tool, args)])
        };
        let added = one_or_many(&item["tools"]);
        if !added.iter().all(is_programs) {
            return Err("a tool that the provider runs cannot be added to a conversation".into());
        }
        tools.extend_from_slice(added);
        incoming.push(match item["type"].as_str() {
            None if item.is_string() => message(Role::User, item)?,
            None | Some("message") => message(role(&item["role"]), &item["content"])?,
            Some("function_call") => called(&item["arguments"]),
            Some("custom_tool_call") => called(&json!({"input": item["input"]})),
            Some("function_call_output" | "custom_tool_call_output") => {
                result(&item["call_id"], &item["output"], false)?
            }
            Some(kind) if kind.ends_with("_call_output") => {
                message(Role::Tool, &item["output"])?;
                result(&item["call_id"], &text(&item["output"]).into(), false)?
            }
            Some(_) => continue,
        });
    }
    tools.iter().for_each(|tool| add_tool(incoming, tool, None));
    incoming.choose(&body["tool_choice"], &body["tool_choice"]["name"]);
    incoming.sample(&body["temperature"], &body["top_p"], &Value::Null);
    incoming.schema = body["text"]["format"].get("schema").cloned();
    Ok(())
}

fn add_tool(incoming: &mut Incoming, tool: &Value, namespace: Option<&str>) {
    let (flat, is_custom) = (flat_name(namespace, &tool["name"]), tool["type"] == "custom");
    match tool["type"].as_str() {
        Some("function") => incoming.add_tool(flat.clone(), &tool["description"], &tool["parameters"]),
        Some("custom") => {
            let input = json!({"type": "string", "description": text(&tool["format"]["definition"])});
            let parameters = json!({"type": "object", "properties": {"input": input}, "required": ["input"]});
            incoming.add_tool(flat.clone(), &tool["description"], &parameters);
        }
        Some("namespace") => {
            return one_or_many(&tool["tools"])
                .iter()
                .for_each(|inner| add_tool(incoming, inner, tool["name"].as_str()));
        }
        _ => incoming.untranslatable = Some(text(&tool["type"])),
    }
    if is_custom || namespace.is_some() {
        let (name, namespace) = (text(&tool["name"]), namespace.map(str::to_owned));
        incoming.rare_tools.push(RareTool { flat, name, namespace, is_custom });
    }
}

fn call_item(incoming: &Incoming, call: &Call) -> Value {
    let rare = incoming.rare_tools.iter().find(|tool| tool.flat == call.tool);
    let mut item = match rare {
        Some(tool) if tool.is_custom => {
            json!({"type": "custom_tool_call", "input": call.args.get("input").map_or_else(|| arguments(call), text)})
        }
        _ => json!({"type": "function_call", "arguments": arguments(call)}),
    };
    item["id"] = format!("fc_{}", call.id).into();
    item["call_id"] = call.id.as_str().into();
    item["name"] = rare.map_or(&call.tool, |tool| &tool.name).as_str().into();
    item["status"] = "completed".into();
    if let Some(namespace) = rare.and_then(|tool| tool.namespace.as_deref()) {
        item["namespace"] = namespace.into();
    }
    item
}

pub(in crate::wire) fn write(incoming: &Incoming, reply: &Reply, number: usize) -> (Value, Vec<Value>) {
    let Reply { message, stop, usage } = reply;
    let part = |text: &str| json!({"type": "output_text", "text": text, "annotations": []});
    let said = (!message.content.is_empty() || message.calls.is_empty()).then(|| {
        let (id, content) = (format!("msg_{number}"), [part(&message.content)]);
        json!({"type": "message", "id": id, "role": "assistant", "status": "completed", "content": content})
    });
    let items: Vec<Value> =
        said.into_iter().chain(message.calls.iter().map(|call| call_item(incoming, call))).collect();
    let mut whole = json!({
        "id": format!("resp_{number}"), "object": "response", "created_at": 0, "model": incoming.model,
        "status": "in_progress", "output": [], "tools": [], "tool_choice": "auto", "parallel_tool_calls": true,
    });
    let mut events = vec![json!({"type": "response.created", "response": whole})];
    for (index, item) in items.iter().enumerate() {
        let mut start = item.clone();
        let filling = if item["type"] == "message" {
            start["content"] = json!([]);
            vec![
                json!({"type": "response.content_part.added", "content_index": 0, "part": part("")}),
                json!({"type": "response.output_text.delta", "content_index": 0, "delta": message.content}),
            ]
        } else if item["type"] == "function_call" {
            start["arguments"] = "".into();
            vec![json!({"type": "response.function_call_arguments.delta", "delta": item["arguments"]})]
        } else {
            Vec::new()
        };
        events.push(json!({"type": "response.output_item.added", "output_index": index, "item": start}));
        for mut event in filling {
            (event["item_id"], event["output_index"]) = (item["id"].clone(), index.into());
            events.push(event);
        }
        events.push(json!({"type": "response.output_item.done", "output_index": index, "item": item}));
    }
    let (status, reason) = match stop {
        Stop::Finished => ("completed", None),
        Stop::Length => ("incomplete", Some("max_output_tokens")),
        Stop::Blocked => ("incomplete", Some("content_filter")),
    };
    whole["status"] = status.into();
    whole["incomplete_details"] = reason.map(|reason| json!({"reason": reason})).into();
    whole["output"] = items.into();
    whole["usage"] = json!({
        "input_tokens": usage.input, "output_tokens": usage.output, "total_tokens": usage.total(),
        "input_tokens_details": {"cached_tokens": usage.cached}, "output_tokens_details": {"reasoning_tokens": 0},
    });
    events.push(json!({"type": format!("response.{status}"), "response": whole}));
    for (sequence, event) in events.iter_mut().enumerate() {
        event["sequence_number"] = sequence.into();
    }
    (whole, events)
}
