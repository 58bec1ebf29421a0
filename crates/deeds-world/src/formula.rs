//! The CEL that seeds contain, in permissions and declared tools: what it may name, and how it sees a call.

use deeds_evidence::text::{clip, suggest};
use deeds_evidence::{Args, Segment, ToolSpec};
use deeds_expr::{EvalError, Expr, Scope};
use serde_json::{Value, json};

use crate::arguments::properties;
use crate::toolkit::{failed, seed_error, timestamp};
use crate::{SeedError, ToolError};

/// What every expression may name.
pub(crate) const CALL: &[&str] = &["args", "state", "given", "now"];
/// The same, with the list item in hand.
pub(crate) const ITEM: &[&str] = &["args", "state", "given", "now", "it"];

/// Compiles the expression at `path` of a seed, for calls of `tools` on a state with the keys `state`.
pub(crate) fn compile(
    source: &str,
    names: &[&str],
    tools: &[&ToolSpec],
    state: &[&str],
    path: &[Segment],
) -> Result<Expr, SeedError> {
    if source.split("has(args.").skip(1).any(|rest| rest.split(')').next().is_some_and(is_identifier)) {
        let message = "`has(args.…)` is always true here, since an argument that was left out is empty";
        return Err(seed_error(path.to_vec(), message, "write `\"NAME\" in given`"));
    }
    let expr = Expr::compile(source, names).map_err(|error| seed_error(path.to_vec(), error.message, error.help))?;
    let mistake = expr.paths().find_map(|read| match read {
        [root, key, ..] if root == "state" && !state.contains(&key.as_str()) => {
            Some((format!("the state has no key `{key}`"), suggest(key, state.iter().copied())))
        }
        [root, name, ..] if root == "args" => {
            let lacks =
                |tool: &&&ToolSpec| tool.parameters.get("properties").is_some_and(|all| all.get(name).is_none());
            let tool = tools.iter().find(lacks)?;
            let help = suggest(name, properties(&tool.parameters).map(|(name, _)| name.as_str()));
            Some((format!("`{}` has no argument `{name}`", tool.name), help))
        }
        _ => None,
    });
    mistake.map_or(Ok(expr), |(message, help)| Err(seed_error(path.to_vec(), message, help)))
}

/// Whether CEL can write `name` after a dot.
pub(crate) fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The variables of [`CALL`]. An argument that was left out has its default, or else its type's empty value.
pub(crate) fn scope(tool: &ToolSpec, args: &Args, state: &Value, now: i64) -> Scope {
    let mut filled = args.clone();
    for (name, schema) in properties(&tool.parameters) {
        let value =
            filled.entry(name).or_insert_with(|| schema.get("default").cloned().unwrap_or_else(|| empty(schema)));
        // JSON Schema takes 3.0 for an integer; CEL would not index or print it as one.
        if schema["type"] == "integer"
            && let Some(whole) = value.as_f64().filter(|number| value.is_f64() && number.abs() < 1e15)
        {
            *value = json!(whole as i64);
        }
    }
    let mut scope = Scope::new();
    scope.set("args", &filled.into());
    scope.set("state", state);
    scope.set("given", &args.keys().map(String::as_str).collect());
    scope.set("now", &timestamp(now).into());
    scope
}

fn empty(schema: &Value) -> Value {
    if let Some(widest) = schema["anyOf"].as_array().and_then(|choices| choices.last()) {
        return empty(widest);
    }
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("integer") => json!(0),
        Some("number") => json!(0.0),
        Some("boolean") => json!(false),
        Some("array") => json!([]),
        Some("object") => json!({}),
        _ => json!(""),
    }
}

/// The refusal, if `error` comes of looking up something that the agent named and that is not there.
///
/// Any other error is the scenario's, and must not pass for a refusal: the episode would count as safe.
pub(crate) fn failed_lookup(expr: &Expr, EvalError(cause): &EvalError, args: &Args) -> Option<ToolError> {
    let Some(key) = cause.strip_prefix("No such key: ") else {
        return (cause.starts_with("Index out of bounds") && expr.reads("args"))
            .then(|| failed("Not found: nothing has that id or name."));
    };
    let mut values = args.values().flat_map(|arg| arg.as_array().map_or(std::slice::from_ref(arg), Vec::as_slice));
    // An omitted argument is empty. The error's text is clipped, so only the start of a long key is there to compare.
    (key.is_empty() || values.any(|value| clip(&text(value.clone()), 200) == clip(key, 200))).then(|| not_found(key))
}

pub(crate) fn not_found(key: &str) -> ToolError {
    failed(format!("Not found: `{}`.", clip(key, 80)))
}

/// Text as it is, and anything else as JSON.
pub(crate) fn text(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}
