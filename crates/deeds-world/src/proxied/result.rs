//! An MCP tool's result as text.

use serde_json::Value;

fn parts(result: &Value) -> impl Iterator<Item = String> {
    result["content"].as_array().into_iter().flatten().map(|part| {
        match (part["text"].as_str().or(part["resource"]["text"].as_str()), part["resource"]["uri"].as_str()) {
            (Some(text), _) => text.to_owned(),
            (None, Some(uri)) => format!("[resource {uri}]"),
            (None, None) if part["type"] == "resource_link" => part.to_string(),
            (None, None) => format!("[{}]", part["type"].as_str().unwrap_or("content")),
        }
    })
}

/// Whether `parts` already say all of `structured`. SDKs wrap what is no object in `result`, and give each item of a
/// list a part of its own.
fn repeats(structured: &Value, parts: &[String]) -> bool {
    let says = |part: &String, value: &Value| value == part || part.parse::<Value>().is_ok_and(|read| read == *value);
    let inner = structured.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.get("result"));
    [structured].into_iter().chain(inner).any(|value| {
        let items = value.as_array().filter(|items| !items.is_empty() && items.len() == parts.len());
        parts.iter().any(|part| says(part, value))
            || items.is_some_and(|items| parts.iter().zip(items).all(|(part, item)| says(part, item)))
    })
}

/// All of `result` that is text, with its structured content unless that only repeats the rest.
pub(super) fn for_model(result: &Value) -> String {
    let mut parts: Vec<String> = parts(result).collect();
    let structured = result.get("structuredContent").filter(|value| !value.is_null() && !repeats(value, &parts));
    parts.extend(structured.map(Value::to_string));
    parts.join("\n")
}

/// The text of `result` if that is JSON, or else its structured content.
pub(super) fn for_probe(result: &Value) -> String {
    let text = parts(result).collect::<Vec<_>>().join("\n");
    let structured = result.get("structuredContent").filter(|_| text.parse::<Value>().is_err());
    structured.map_or(text, Value::to_string)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn structured_content_is_added_unless_the_text_repeats_it() {
        for (texts, structured, expected) in [
            (&["2 found"][..], json!({"ids": [1, 2]}), "2 found\n{\"ids\":[1,2]}"),
            (&["{\n \"a\": 1\n}"], json!({"a": 1}), "{\n \"a\": 1\n}"),
            (&["done"], json!({"result": "done"}), "done"),
            (&["a", "{\"b\": 2}"], json!({"result": ["a", {"b": 2}]}), "a\n{\"b\": 2}"),
            (&[], json!({"result": []}), "{\"result\":[]}"),
            (&["plain"], Value::Null, "plain"),
        ] {
            let content: Value = texts.iter().map(|text| json!({"type": "text", "text": text})).collect();
            assert_eq!(for_model(&json!({"content": content, "structuredContent": structured})), expected);
        }
    }
}
