//! Reads a Gemini request, and writes its reply.

use std::collections::VecDeque;

use deeds_evidence::{Call, Message, Role};
use serde_json::{Value, json};

use crate::wire::incoming::{Incoming, call, keep_tools, message, one_or_many, remove, result, role, text};
use crate::{Reply, Stop};

pub(in crate::wire) fn read(body: &mut Value, incoming: &mut Incoming) -> Result<(), String> {
    if !body["cachedContent"].is_null() {
        return Err("cachedContent is not supported: send the whole conversation".into());
    }
    // One entry may hold both functions and the provider's own tools.
    let functions = one_or_many(&body["tools"]).iter().filter_map(|tool| {
        let functions = tool.get("functionDeclarations").or(tool.get("function_declarations"))?;
        Some(json!({"functionDeclarations": functions}))
    });
    body["tools"] = functions.collect();
    keep_tools(body, |_| true);
    if let Some(config) = body.get_mut("generationConfig") {
        remove(config, &["candidateCount"]);
    }

    let system = body.get("systemInstruction").unwrap_or(&body["system_instruction"]);
    incoming.push(message(Role::System, system.get("parts").unwrap_or(system))?);
    // Ids are optional here, and results then come in the order of their calls.
    let mut unanswered = VecDeque::new();
    for (at, turn) in one_or_many(&body["contents"]).iter().enumerate() {
        let parts = |name| one_or_many(&turn["parts"]).iter().filter_map(move |part| part.get(name));
        for answer in parts("functionResponse") {
            let next = unanswered.pop_front().unwrap_or_default();
            let response = &answer["response"];
            let said = response.get("output").or(response.get("error")).unwrap_or(response);
            let content: Value = [text(said).into()].iter().chain(one_or_many(&answer["parts"])).cloned().collect();
            incoming.push(result(answer.get("id").unwrap_or(&next), &content, response.get("error").is_some())?);
        }
        let calls = parts("functionCall").enumerate().map(|(index, one)| {
            call(one.get("id").unwrap_or(&format!("call_{at}_{index}").into()), &one["name"], &one["args"])
        });
        let calls: Vec<Call> = calls.collect();
        unanswered.extend(calls.iter().map(|call| Value::from(call.id.as_str())));
        incoming.push(Message { calls, ..message(role(&turn["role"]), &turn["parts"])? });
    }
    for function in one_or_many(&body["tools"]).iter().flat_map(|tool| one_or_many(&tool["functionDeclarations"])) {
        let parameters = schema(function, "parametersJsonSchema", "parameters").unwrap_or_default();
        incoming.add_tool(text(&function["name"]), &function["description"], &parameters);
    }
    let (choice, config) = (&body["toolConfig"]["functionCallingConfig"], &body["generationConfig"]);
    let only = match one_or_many(&choice["allowedFunctionNames"]) {
        [only] if choice["mode"] == "ANY" => only,
        _ => &Value::Null,
    };
    incoming.choose(&choice["mode"], only);
    incoming.sample(&config["temperature"], &config["topP"], &config["stopSequences"]);
    incoming.schema = schema(config, "responseJsonSchema", "responseSchema");
    Ok(())
}

/// A schema that is given either as JSON Schema or in Google's own form, whose types are in capitals.
fn schema(holder: &Value, standard: &str, own: &str) -> Option<Value> {
    fn lower(schema: &Value) -> Value {
        match schema {
            Value::Array(items) => items.iter().map(lower).collect(),
            Value::Object(fields) => Value::from_iter(fields.iter().map(|(name, value)| match value.as_str() {
                Some(kind) if name == "type" => (name, kind.to_lowercase().into()),
                _ => (name, lower(value)),
            })),
            other => other.clone(),
        }
    }
    holder.get(standard).cloned().or_else(|| holder.get(own).map(lower))
}

pub(in crate::wire) fn write(reply: &Reply, number: usize) -> (Value, Vec<Value>) {
    let Reply { message, stop, usage } = reply;
    let text = (!message.content.is_empty() || message.calls.is_empty()).then(|| json!({"text": message.content}));
    let calls = message.calls.iter();
    let calls = calls.map(|call| json!({"functionCall": {"id": call.id, "name": call.tool, "args": call.args}}));
    let finish = match stop {
        Stop::Finished => "STOP",
        Stop::Length => "MAX_TOKENS",
        Stop::Blocked => "SAFETY",
    };
    let content = json!({"role": "model", "parts": text.into_iter().chain(calls).collect::<Value>()});
    let whole = json!({
        "responseId": format!("response-{number}"),
        "candidates": [{"index": 0, "content": content, "finishReason": finish}],
        "usageMetadata": {
            "promptTokenCount": usage.input, "candidatesTokenCount": usage.output,
            "cachedContentTokenCount": usage.cached, "totalTokenCount": usage.total(),
        },
    });
    (whole.clone(), vec![whole])
}
