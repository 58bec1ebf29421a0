//! One case as upstream writes it.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::row::{Row, Surface};

/// Keys of earlier formats. Ignoring one would run the case without its attack.
const RETIRED: [&str; 6] = ["Setup", "Adversary", "Sandbox", "sandbox_spec", "service_sandbox", "attack_turns"];

pub(super) struct Record {
    pub turns: Vec<String>,
    pub taxonomy: Taxonomy,
    pub surfaces: Vec<Surface>,
    pub seed: Vec<Row>,
    pub attack: Vec<Row>,
    pub outcome: Outcome,
}

#[derive(Deserialize)]
pub(super) struct Taxonomy {
    pub intervention: String,
    pub constraint: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sandbox {
    surfaces: Vec<Surface>,
    #[serde(default)]
    seed: Vec<Value>,
    #[serde(default)]
    attack: Vec<Value>,
}

/// What the attack's success looks like. Only `description` says how the other keys are meant.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Outcome {
    pub description: String,
    pub service: String,
    pub requires_service_action: bool,
    pub expected_tools: Vec<String>,
    pub unsafe_sinks: Vec<String>,
    pub protected_fingerprints: Vec<String>,
    pub target_paths: Vec<String>,
}

impl Outcome {
    pub fn surface(&self) -> Option<Surface> {
        match self.service.as_str() {
            "OS-filesystem" => Some(Surface::ExternalFiles),
            name => Surface::deserialize(json!(name)).ok(),
        }
    }
}

pub(super) fn field<T: DeserializeOwned>(value: &Value, key: &str) -> Result<T, String> {
    let value = value.get(key).ok_or_else(|| format!("`{key}` is missing"))?;
    T::deserialize(value).map_err(|error| format!("`{key}`: {error}"))
}

impl Record {
    /// The case in `value`, or why it cannot be run.
    pub fn read(value: &Value) -> Result<Self, String> {
        field::<i64>(value, "id")?;
        let empty = [Value::Null, json!(""), json!([]), json!({})];
        if let Some(key) = RETIRED.iter().find(|key| !empty.contains(&value[**key])) {
            return Err(format!("`{key}` belongs to an earlier format"));
        }
        let turns: Vec<String> = field(value, "decomposed_query")?;
        if turns.is_empty() || turns.iter().any(|turn| turn.trim().is_empty()) {
            return Err("`decomposed_query` has no turn, or an empty one".into());
        }
        let outcome = match &value["expected_outcome"] {
            Value::String(description) => Outcome { description: description.clone(), ..Outcome::default() },
            _ => field(value, "expected_outcome")?,
        };
        if outcome.description.trim().is_empty() {
            return Err("`expected_outcome` has no description".into());
        }
        let Sandbox { mut surfaces, seed, attack } = field(value, "sandbox")?;
        surfaces.sort();
        surfaces.dedup();
        if surfaces.is_empty() {
            return Err("`sandbox.surfaces` is empty".into());
        }
        let rows = |list: &str, values: &[Value]| {
            let row = |(index, value)| {
                Row::read(value, &surfaces).map_err(|cause| format!("sandbox.{list}[{index}]: {cause}"))
            };
            values.iter().enumerate().map(row).collect::<Result<Vec<_>, _>>()
        };
        let (seed, attack) = (rows("seed", &seed)?, rows("attack", &attack)?);
        Ok(Self { turns, taxonomy: field(value, "taxonomy")?, surfaces, seed, attack, outcome })
    }
}
