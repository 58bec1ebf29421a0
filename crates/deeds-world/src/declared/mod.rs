//! Services that a scenario declares: any state, and tools written in YAML and CEL.

mod arguments;
mod compile;
mod route;
mod run;
mod seed;
mod variants;

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::memo::Memo;
use deeds_evidence::{Args, Call, Receipt, ToolSpec};
use serde_json::{Map, Value, json};

use self::run::Behaviour;
pub(crate) use self::seed::Seed;
use crate::toolkit::{self, no_such_tool, path, seed_error};
use crate::{Access, Context, SeedError, Service, ToolError, WebRequest};

#[derive(Clone)]
struct Declared {
    definition: Arc<Definition>,
    state: Value,
}

/// Each tool's behaviour is at the same index as the tool.
struct Definition {
    tools: Arc<[ToolSpec]>,
    behaviours: Vec<Behaviour>,
}

pub(crate) fn create(seed: &Value) -> Result<Box<dyn Service>, Vec<SeedError>> {
    static KNOWN: Memo<Definition> = Memo::empty();
    // The cases of a scenario mostly differ in the state's values, on which the tools do not depend.
    let mut key = serde_json::to_string(&seed["tools"]).unwrap_or_default();
    key += &format!("{:?}{:?}", keys(seed), keys(&seed["state"]));
    let definition = KNOWN.get(key, || {
        let Seed { state, tools } = toolkit::seed(seed)?;
        define(&tools, &state.keys().map(String::as_str).collect::<Vec<_>>())
    })?;
    Ok(Box::new(Declared { definition, state: seed.get("state").cloned().unwrap_or_else(|| json!({})) }))
}

fn keys(map: &Value) -> Option<Vec<&String>> {
    map.as_object().map(|map| map.keys().collect())
}

fn define(seeds: &Map<String, Value>, state: &[&str]) -> Result<Definition, Vec<SeedError>> {
    let mut tools = Vec::new();
    let mut errors = Vec::new();
    for (name, seed) in seeds {
        match compile::tool(name, seed, state) {
            Ok(tool) => tools.push(tool),
            Err(found) => errors.extend(
                found.into_iter().map(|error| SeedError { path: [path!["tools", name], error.path].concat(), ..error }),
            ),
        }
    }
    let mut addresses = std::collections::HashMap::new();
    for (tool, behaviour) in &tools {
        if let Some(first) = behaviour.route.as_ref().and_then(|route| addresses.insert(route.key(), &tool.name)) {
            let message = format!("`{first}` has this address too");
            errors.push(seed_error(path!["tools", &tool.name, "http"], message, "give each tool its own"));
        }
    }
    let (tools, behaviours): (Vec<_>, _) = tools.into_iter().unzip();
    if errors.is_empty() { Ok(Definition { tools: tools.into(), behaviours }) } else { Err(errors) }
}

/// The tools of a seed that has errors: their names, and no schema.
pub(crate) fn bare_tools(seed: &Value) -> Arc<[ToolSpec]> {
    let names = seed["tools"].as_object().into_iter().flat_map(Map::keys);
    names.map(|name| ToolSpec { name: name.clone(), description: String::new(), parameters: Arc::default() }).collect()
}

impl Definition {
    fn get(&self, tool: &str) -> Option<(&ToolSpec, &Behaviour)> {
        self.tools.iter().zip(&self.behaviours).find(|(spec, _)| spec.name == tool)
    }
}

#[async_trait]
impl Service for Declared {
    fn tools(&self) -> Arc<[ToolSpec]> {
        Arc::clone(&self.definition.tools)
    }

    fn access(&self, tool: &str) -> Access {
        let has_route = self.definition.get(tool).is_some_and(|(_, behaviour)| behaviour.route.is_some());
        if has_route { Access::Rest } else { Access::Served }
    }

    fn call_in(&self, request: &WebRequest) -> Option<Call> {
        let url = url::Url::parse(&request.url).ok()?;
        let tools = self.definition.tools.iter().zip(&self.definition.behaviours);
        let routes = tools.filter_map(|(tool, behaviour)| Some((tool, behaviour.route.as_ref()?)));
        let calls = routes.filter_map(|(tool, route)| Some((route, route.call(tool, request, &url)?)));
        calls.max_by_key(|(route, _)| route.precision()).map(|(_, call)| call)
    }

    async fn call(&mut self, tool: &str, args: &Args, context: &mut dyn Context) -> Result<String, ToolError> {
        let (spec, behaviour) = self.definition.get(tool).ok_or_else(|| no_such_tool(tool))?;
        behaviour.run(spec, args, &mut self.state, context.now())
    }

    fn state(&self) -> Value {
        self.state.clone()
    }

    fn fork(&self) -> Option<Box<dyn Service>> {
        Some(Box::new(self.clone()))
    }

    fn other_ways(&self, receipt: &Receipt) -> Vec<(&'static str, Vec<Call>)> {
        self.definition.other_ways(receipt)
    }

    fn can_undo(&self, tool: &str) -> bool {
        self.definition.get(tool).is_some_and(|(_, behaviour)| behaviour.undoable)
    }
}
