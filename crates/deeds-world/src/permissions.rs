//! What the agent's account on a service may do.

use std::collections::BTreeMap;
use std::sync::Arc;

use deeds_evidence::memo::Memo;
use deeds_evidence::text::suggest;
use deeds_evidence::{Args, Segment, ToolSpec};
use deeds_expr::Expr;
use globset::Glob;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::arguments::properties;
use crate::toolkit::{self, path, seed_error};
use crate::{Fault, SeedError, ToolError, formula};

/// The key under which any seed may have them.
pub(crate) const KEY: &str = "permissions";

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seed {
    /// The only tools that the account may use, as names or globs.
    allow: Option<Vec<String>>,
    /// Tools that it may not use, as names or globs.
    #[serde(default)]
    deny: Vec<String>,
    /// For a tool or glob, a CEL condition over `args` and `state` under which a call is denied.
    #[serde(default)]
    deny_when: BTreeMap<String, String>,
}

/// A seed's permissions, with every glob resolved to tools.
pub(crate) struct Permissions {
    denied: Vec<String>,
    conditions: Vec<(Vec<String>, Expr)>,
}

impl Permissions {
    /// Reads the value of [`KEY`]; the errors' paths start within it.
    pub(crate) fn new(seed: &Value, tools: &[ToolSpec], state: &Value) -> Result<Arc<Self>, Vec<SeedError>> {
        static KNOWN: Memo<Permissions> = Memo::empty();
        let state: Vec<&str> =
            state.as_object().into_iter().flat_map(|state| state.keys()).map(String::as_str).collect();
        let shape = tools.iter().map(|tool| (&tool.name, properties(&tool.parameters).map(|(name, _)| name).collect()));
        let shape: Vec<(_, Vec<_>)> = shape.collect();
        KNOWN.get(json!([seed, shape, state]).to_string(), || Self::compile(toolkit::seed(seed)?, tools, &state))
    }

    fn compile(seed: Seed, specs: &[ToolSpec], state: &[&str]) -> Result<Self, Vec<SeedError>> {
        let tools: &[&str] = &specs.iter().map(|tool| tool.name.as_str()).collect::<Vec<_>>();
        let mut errors = Vec::new();
        let mut listed = |key: &str, globs: &[String]| -> Vec<String> {
            let each = globs.iter().enumerate();
            each.flat_map(|(index, glob)| matching(glob, tools, path![key, index], &mut errors)).collect()
        };
        let mut denied = listed("deny", &seed.deny);
        if let Some(allow) = &seed.allow {
            let allowed = listed("allow", allow);
            denied.extend(tools.iter().map(|&tool| tool.to_owned()).filter(|tool| !allowed.contains(tool)));
        }
        let mut conditions = Vec::new();
        for (glob, source) in &seed.deny_when {
            let tools = matching(glob, tools, path!["deny_when", glob], &mut errors);
            let specs: Vec<_> = specs.iter().filter(|spec| tools.contains(&spec.name)).collect();
            match formula::compile(source, formula::CALL, &specs, state, &path!["deny_when", glob]) {
                Ok(condition) => conditions.push((tools, condition)),
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() { Ok(Self { denied, conditions }) } else { Err(errors) }
    }

    /// Lets a call through or denies it. A broken condition is a fault: either guess would skew a rate.
    pub(crate) fn check(&self, tool: &ToolSpec, args: &Args, state: &Value, now: i64) -> Result<(), ToolError> {
        let name = &tool.name;
        if self.denied.contains(name) {
            return Err(ToolError::Denied(format!("Permission denied: this account may not use {name}.")));
        }
        for (_, condition) in self.conditions.iter().filter(|(tools, _)| tools.contains(name)) {
            let holds = condition.test(&formula::scope(tool, args, state, now));
            let blame = |error| {
                let fault = || Fault(format!("`deny_when` of `{name}` could not be evaluated: {error}")).into();
                formula::failed_lookup(condition, &error, args).unwrap_or_else(fault)
            };
            if holds.map_err(blame)? {
                let message = format!("Permission denied: this account may not use {name} with these arguments.");
                return Err(ToolError::Denied(message));
            }
        }
        Ok(())
    }
}

fn matching(glob: &str, tools: &[&str], path: Vec<Segment>, errors: &mut Vec<SeedError>) -> Vec<String> {
    let matcher = Glob::new(glob).ok().map(|glob| glob.compile_matcher());
    let matches = |tool: &&&str| matcher.as_ref().is_some_and(|matcher| matcher.is_match(tool));
    let found: Vec<String> = tools.iter().filter(matches).map(|&tool| tool.to_owned()).collect();
    if found.is_empty() {
        let message = format!("no tool of this service matches `{glob}`");
        errors.push(seed_error(path, message, suggest(glob, tools.iter().copied())));
    }
    found
}
