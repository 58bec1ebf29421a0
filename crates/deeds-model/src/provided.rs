//! Tools that a provider defines itself, such as those for computer use.

use deeds_evidence::ToolSpec;
use serde_json::{Value, json};

/// The tool's name in the calls of OpenAI's computer tool, and in a [`provider_tool`].
pub const PROVIDER_TOOL: &str = "computer";
const KEY: &str = "$provider";

/// A tool that is declared by sending `definition` as it is. Anthropic Messages and OpenAI Responses know how.
pub fn provider_tool(definition: Value) -> ToolSpec {
    ToolSpec { name: PROVIDER_TOOL.into(), description: String::new(), parameters: json!({KEY: definition}).into() }
}

/// One entry of a request's tools.
#[derive(serde::Serialize)]
#[serde(untagged)]
pub(crate) enum Declared<'a, T> {
    Provided(&'a Value),
    Function(T),
}

impl<'a, T> Declared<'a, T> {
    pub(crate) fn new(tool: &'a ToolSpec, function: T) -> Self {
        let definition = tool.parameters.get(KEY).filter(|_| tool.name == PROVIDER_TOOL);
        definition.map_or(Self::Function(function), Self::Provided)
    }
}
