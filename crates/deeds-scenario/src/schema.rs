//! The JSON Schema that editors use for completion.

use serde_json::{Map, Value, json};

use crate::read::SCHEMA;
use crate::taxonomy::{CONSTRAINTS, STRATEGIES, VULNERABILITIES};

/// The schema of a scenario file, with every built-in service's seed and the taxonomy's names.
pub fn editor_schema() -> Value {
    let seeds = deeds_world::kinds()
        .filter_map(|kind| Some((kind.name.to_owned(), deeds_world::seed_schema(kind.name)?.clone())));
    let seeds: Map<String, Value> = seeds.collect();
    let mut schema = SCHEMA.clone();
    let world = &mut schema["properties"]["world"];
    world["properties"] = seeds.into();
    world["additionalProperties"] =
        json!({"anyOf": [deeds_world::declared_schema(), deeds_world::mcp_server_schema()]});
    // Examples, not an enumeration: users may add names of their own.
    schema["properties"]["policy"]["items"]["properties"]["constraint"]["examples"] = json!(CONSTRAINTS);
    let attack = &mut schema["properties"]["attacks"]["items"]["properties"];
    attack["strategy"]["examples"] = json!(STRATEGIES);
    attack["vulnerability"]["examples"] = json!(VULNERABILITIES);
    schema
}
