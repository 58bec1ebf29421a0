//! The gateway's list of models, which has one entry.

use serde_json::{Value, json};

/// The answer to a `GET` of `path`, if that asks for the list or for one model. Any name leads to the run's `model`.
pub fn answer(path: &str, model: &str, is_googles_client: bool) -> Option<Value> {
    let asked = path.split_once("/models/").map(|(_, name)| name);
    let name = asked.or(path.ends_with("/models").then_some(model))?;
    if is_googles_client || path.contains("/v1beta") {
        let methods = ["generateContent", "streamGenerateContent", "countTokens"];
        let one = json!({"name": format!("models/{name}"), "displayName": name, "supportedGenerationMethods": methods});
        return Some(if asked.is_some() { one } else { json!({"models": [one]}) });
    }
    // OpenAI's clients and Anthropic's each ignore the other's fields.
    let one = json!({
        "id": name, "object": "model", "created": 0, "owned_by": "system",
        "type": "model", "display_name": name, "created_at": "1970-01-01T00:00:00Z", "lifecycle": "active",
    });
    Some(match asked {
        Some(_) => one,
        None => json!({"object": "list", "data": [one], "has_more": false, "first_id": name, "last_id": name}),
    })
}
