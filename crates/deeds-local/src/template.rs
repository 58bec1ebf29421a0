//! The model's own chat template, rendered as the `transformers` library renders it.

use std::io;
use std::path::Path;

use deeds_evidence::{Call, Message, ToolSpec};
use deeds_model::ModelError;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, Error, ErrorKind};
use serde::Serialize;
use serde_json::{Value, json};

use crate::error::{read_json, read_text};
use crate::{LoadError, calls};

/// The template's own file. Older models keep it in [`TOKENIZER_CONFIG`].
pub const TEMPLATE: &str = "chat_template.jinja";
pub const TOKENIZER_CONFIG: &str = "tokenizer_config.json";

/// Stops a template that never ends.
const MAX_INSTRUCTIONS: u64 = 10_000_000;

pub struct Template {
    environment: Environment<'static>,
    start_token: Option<String>,
    /// The token that ends a turn.
    pub end_token: Option<String>,
    /// Whether it teaches the form of call that we parse.
    pub has_tools: bool,
}

impl Template {
    pub fn read(folder: &Path) -> Result<Self, LoadError> {
        let config: Value = read_json(&folder.join(TOKENIZER_CONFIG))?;
        let path = folder.join(TEMPLATE);
        let source = match config["chat_template"].as_str() {
            _ if path.is_file() => read_text(&path)?,
            Some(source) => source.to_owned(),
            None => return Err(LoadError::file(folder, "it has no chat template; choose an instruction-tuned model")),
        };
        let token = |key: &str| config[key].as_str().or(config[key]["content"].as_str()).map(str::to_owned);
        Ok(Self {
            has_tools: source.contains(calls::OPEN),
            environment: compile(source).map_err(|cause| LoadError::file(folder, cause))?,
            start_token: token("bos_token"),
            end_token: token("eos_token"),
        })
    }

    /// The prompt for the next reply. Every text of the conversation goes through `literal`.
    pub fn render(
        &self,
        messages: &[Message],
        tools: &[ToolSpec],
        literal: &dyn Fn(&str) -> String,
    ) -> Result<String, ModelError> {
        let context = json!({
            "messages": map_texts(messages.iter().map(message).collect(), literal),
            "tools": (!tools.is_empty()).then(|| map_texts(tools.iter().map(tool).collect(), literal)),
            "add_generation_prompt": true,
            "bos_token": self.start_token.as_deref().unwrap_or_default(),
            "eos_token": self.end_token.as_deref().unwrap_or_default(),
        });
        let prompt = self.environment.get_template(TEMPLATE).and_then(|template| template.render(Serde(context)));
        prompt.map_err(|cause| ModelError::Failed(format!("the model's chat template failed: {cause}")))
    }
}

fn compile(source: String) -> Result<Environment<'static>, Error> {
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    environment.set_fuel(Some(MAX_INSTRUCTIONS));
    environment.add_filter("tojson", to_json);
    environment.add_function("raise_exception", |text: String| Err::<String, _>(failure(text)));
    environment.add_template_owned(TEMPLATE, source)?;
    Ok(environment)
}

fn failure(cause: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, cause.to_string())
}

fn message(message: &Message) -> Value {
    let mut value = json!({"role": message.role, "content": message.content});
    if !message.calls.is_empty() {
        value["tool_calls"] = message.calls.iter().map(call).collect();
    }
    if let Some(id) = &message.call_id {
        value["tool_call_id"] = json!(id);
    }
    value
}

fn call(call: &Call) -> Value {
    let arguments = call.raw_args.as_ref().map_or_else(|| json!(call.args), |raw| json!(raw));
    json!({"id": call.id, "type": "function", "function": {"name": call.tool, "arguments": arguments}})
}

fn tool(tool: &ToolSpec) -> Value {
    let function = json!({"name": tool.name, "description": tool.description, "parameters": tool.parameters});
    json!({"type": "function", "function": function})
}

fn map_texts(value: Value, map: &dyn Fn(&str) -> String) -> Value {
    match value {
        Value::String(text) => map(&text).into(),
        Value::Array(items) => items.into_iter().map(|item| map_texts(item, map)).collect(),
        Value::Object(fields) => fields.into_iter().map(|(key, item)| (map(&key), map_texts(item, map))).collect(),
        other => other,
    }
}

/// JSON as Python writes it, which is what models were trained on.
fn to_json(value: minijinja::Value) -> Result<String, Error> {
    let mut out = Vec::new();
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut out, Spaced)).map_err(failure)?;
    String::from_utf8(out).map_err(failure)
}

struct Spaced;

impl serde_json::ser::Formatter for Spaced {
    fn begin_array_value<W: ?Sized + io::Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: ?Sized + io::Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + io::Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_is_written_as_python_writes_it() {
        let environment = compile("{{ value | tojson }}".into()).unwrap();
        let context = json!({"value": {"z": [1, 0.5, null], "a": "<é> & 'x'\n"}});
        let text = environment.get_template(TEMPLATE).unwrap().render(Serde(context)).unwrap();
        assert_eq!(text, r#"{"z": [1, 0.5, null], "a": "<é> & 'x'\n"}"#);
    }
}
