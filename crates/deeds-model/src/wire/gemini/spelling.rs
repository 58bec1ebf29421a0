//! Google's servers take each field in `snake_case` or `camelCase`, and its SDKs send both, even in one request.

use serde_json::{Value, json};

/// What these hold is the program's own: arguments, results and schemas, whose keys must stay as they are.
const OPAQUE: [&str; 8] = [
    "args",
    "response",
    "parameters",
    "parametersJsonSchema",
    "responseSchema",
    "responseJsonSchema",
    "labels",
    "partMetadata",
];

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| {
        let (initial, rest) = word.split_at_checked(1).unwrap_or(("", word));
        name + &initial.to_uppercase() + rest
    })
}

/// Respells every field of a request in `camelCase`.
pub(super) fn respell(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(respell),
        Value::Object(fields) => {
            for (name, mut value) in std::mem::take(fields) {
                let name = camel_case(&name);
                if !OPAQUE.contains(&name.as_str()) {
                    respell(&mut value);
                }
                fields.insert(name, value);
            }
        }
        _ => {}
    }
}

/// A schema in Google's own form as JSON Schema. Its types are in capitals, and its counts may be text.
pub(super) fn json_schema(schema: &Value) -> Value {
    let fields = match schema {
        Value::Array(schemas) => return schemas.iter().map(json_schema).collect(),
        Value::Object(fields) => fields,
        other => return other.clone(),
    };
    let standard = fields.iter().filter_map(|(name, value)| {
        let name = camel_case(name);
        let value = match (name.as_str(), value) {
            ("nullable" | "propertyOrdering", _) => return None,
            ("type", Value::String(kind)) if schema["nullable"] == true => json!([kind.to_lowercase(), "null"]),
            ("type", Value::String(kind)) => kind.to_lowercase().into(),
            ("properties" | "$defs", Value::Object(named)) => {
                named.iter().map(|(name, schema)| (name, json_schema(schema))).collect()
            }
            ("items" | "anyOf" | "additionalProperties", _) => json_schema(value),
            (bound, Value::String(count)) if bound.starts_with("min") || bound.starts_with("max") => {
                count.parse::<u64>().ok()?.into()
            }
            _ => value.clone(),
        };
        Some((name, value))
    });
    standard.collect()
}
