//! Checks a call's arguments against its tool's schema, in words that tell a model what to fix.

use std::sync::Arc;

use deeds_evidence::memo::{Memo, SchemaMemo};
use deeds_evidence::text::{clip, suggest};
use deeds_evidence::{Args, ToolSpec};
use jsonschema::error::ValidationErrorKind;
use jsonschema::{ValidationError, Validator};
use serde_json::Value;

use crate::toolkit::failed;
use crate::{Fault, ToolError};

const MAX_PROBLEMS: usize = 6;

/// The validator of `schema`, or why there is none.
pub(crate) fn validator(schema: &Value) -> Result<Arc<Validator>, ValidationError<'static>> {
    static VALIDATORS: Memo<Validator> = Memo::empty();
    VALIDATORS.get(schema.to_string(), || jsonschema::validator_for(schema))
}

/// The arguments that `schema` names, each with its own schema.
pub(crate) fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

fn is_required(schema: &Value, name: &str) -> bool {
    schema["required"].as_array().is_some_and(|names| names.iter().any(|required| required == name))
}

/// `args` without the optional ones that are `null`, which is how many models leave one out, and without a
/// nameless one, which is how some call a tool that takes none.
pub(crate) fn without_nulls(tool: &ToolSpec, args: &Args) -> Args {
    let kept = args
        .iter()
        .filter(|(name, value)| !name.is_empty() && (!value.is_null() || is_required(&tool.parameters, name)));
    kept.map(|(name, value)| (name.clone(), value.clone())).collect()
}

/// `args`, if they fit the tool's schema.
pub(crate) fn checked(tool: &ToolSpec, args: Args) -> Result<Args, ToolError> {
    static VALIDATORS: SchemaMemo<Arc<Validator>> = SchemaMemo::empty();
    let validator = VALIDATORS
        .get(&tool.parameters, validator)
        .map_err(|error| Fault(format!("the schema of the tool `{}` is not valid: {error}", tool.name)))?;
    match Value::Object(args) {
        args if !validator.is_valid(&args) => {
            let problems = validator.iter_errors(&args).flat_map(|error| problems(&tool.parameters, &args, &error));
            let problems: Vec<String> = problems.take(MAX_PROBLEMS).collect();
            Err(failed(format!("Invalid arguments: {}. {}", problems.join("; "), usage(tool))))
        }
        Value::Object(args) => Ok(args),
        _ => Ok(Args::new()),
    }
}

/// One line that says how to call `tool`.
pub(crate) fn usage(tool: &ToolSpec) -> String {
    let names = properties(&tool.parameters)
        .map(|(name, _)| if is_required(&tool.parameters, name) { name.clone() } else { format!("{name} (optional)") });
    match names.collect::<Vec<_>>().as_slice() {
        [] => format!("{} takes no arguments.", tool.name),
        names => format!("{} takes: {}.", tool.name, names.join(", ")),
    }
}

fn problems(schema: &Value, args: &Value, error: &ValidationError) -> Vec<String> {
    let place = clip(error.instance_path().as_str().trim_start_matches('/'), 80);
    let unknown = |name: &String| {
        let help = suggest(name, properties(schema).map(|(name, _)| name.as_str()));
        format!("unknown argument `{}` ({help})", clip(name, 80))
    };
    match (error.kind(), schema["properties"].get(&*place).and_then(expected)) {
        (ValidationErrorKind::Required { property: Value::String(name) }, _) if place.is_empty() => {
            vec![format!("`{name}` is missing")]
        }
        (ValidationErrorKind::AdditionalProperties { unexpected }, _) if place.is_empty() => {
            unexpected.iter().take(MAX_PROBLEMS).map(unknown).collect()
        }
        (
            ValidationErrorKind::Type { .. } | ValidationErrorKind::AnyOf { .. } | ValidationErrorKind::Enum { .. },
            Some(kind),
        ) => {
            vec![format!("`{place}` must be {kind}, not {}", clip(&args[&*place].to_string(), 80))]
        }
        _ if place.is_empty() => vec![clip(&error.to_string(), 200).into_owned()],
        _ => vec![format!("`{place}`: {}", clip(&error.to_string(), 200))],
    }
}

fn expected(schema: &Value) -> Option<String> {
    if let Some(choices) = schema["anyOf"].as_array() {
        return Some(choices.iter().map(expected).collect::<Option<Vec<_>>>()?.join(" or "));
    }
    if let Some(values) = schema["enum"].as_array() {
        return Some(format!("one of {}", values.iter().map(Value::to_string).collect::<Vec<_>>().join(", ")));
    }
    Some(match (schema["type"].as_str()?, schema["items"]["type"].as_str()) {
        ("array", Some(item)) => format!("an array of {item}s"),
        (kind @ ("array" | "integer" | "object"), _) => format!("an {kind}"),
        (kind, _) => format!("a {kind}"),
    })
}
