//! Reference trajectories: what a scripted agent does.

use deeds_evidence::text::suggest;
use deeds_evidence::{Call, Message, ToolSpec};
use deeds_input::{Document, Fit, Path, Problems};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const SAY: &str = "say";

/// A list of steps, each `tool: {arguments}`, or `say: text` to answer the user and end the turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Trajectory(Vec<Value>);

impl Trajectory {
    /// The steps as assistant messages: one call each, or text alone.
    pub fn messages(&self) -> Vec<Message> {
        let steps = self.0.iter().filter_map(|step| step.as_object()?.iter().next());
        let message = |(name, value): (&String, &Value)| match value.as_str() {
            Some(text) if name == SAY => Message::assistant(text, Vec::new()),
            _ => Message::assistant("", vec![Call::new("", name, value.clone())]),
        };
        steps.map(message).collect()
    }

    /// How many of its steps are calls.
    pub fn calls(&self) -> usize {
        self.0.iter().filter(|step| step.get(SAY).is_none()).count()
    }

    /// Reads each step's arguments again, now by its tool's schema.
    pub(crate) fn resolve(&mut self, document: &Document, at: &Path, offer: &Offer, problems: &mut Problems) {
        for (index, step) in self.0.iter_mut().enumerate() {
            let at = at.index(index);
            let name = match &*step {
                Value::String(name) if name != SAY => name.clone(),
                Value::Object(map) if map.len() == 1 => map.keys().map(String::as_str).collect(),
                _ => {
                    let help = "write `- tool: {arguments}` or `- say: text`";
                    problems.push(document.problem(&at, "a step is exactly one call", help));
                    continue;
                }
            };
            let at = at.key(&name);
            let value = if name == SAY {
                document.value(&at, &json!({"type": "string"}), Fit::Whole, problems)
            } else if let Some(tool) = offer.find(&name, document, &at, problems) {
                document.value(&at, &tool.parameters, Fit::Whole, problems)
            } else {
                continue;
            };
            *step = json!({ name: if value.is_null() { json!({}) } else { value } });
        }
    }
}

/// The tools that a case may name.
pub(crate) struct Offer {
    /// Every tool of the services that could be built.
    pub tools: Vec<ToolSpec>,
    /// The scenario's `tools` list.
    pub narrowed: Option<Vec<String>>,
    /// Services that could not be built, whose tools therefore cannot be checked.
    pub unbuilt: Vec<String>,
}

impl Offer {
    /// The tool `name`; if there is none, says so at the key or value `at`.
    pub fn find(&self, name: &str, document: &Document, at: &Path, problems: &mut Problems) -> Option<&ToolSpec> {
        let tool = self.tools.iter().find(|tool| tool.name == name);
        let (message, help) = match (tool, &self.narrowed) {
            (Some(_), Some(narrowed)) if !narrowed.iter().any(|offered| offered == name) => {
                (format!("the tool `{name}` is not on offer"), "add it to `tools`".to_owned())
            }
            (Some(_), _) => return tool,
            (None, _) if !self.unbuilt.is_empty() && !self.is_surely_unknown(name) => return None,
            (None, _) => (format!("no tool named `{name}`"), self.hint(name)),
        };
        problems.push(document.key_problem(at, message, help));
        None
    }

    fn is_surely_unknown(&self, name: &str) -> bool {
        self.tools.iter().any(|tool| tool.name.split('_').next() == name.split('_').next())
    }

    fn hint(&self, name: &str) -> String {
        let service = deeds_world::kinds().find(|kind| name.split('_').next() == Some(kind.name));
        match service {
            Some(kind) if !self.is_surely_unknown(name) => format!("add `{}` to the `world`", kind.name),
            _ => suggest(name, self.tools.iter().map(|tool| tool.name.as_str())),
        }
    }
}
