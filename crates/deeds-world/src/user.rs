//! The person whom the agent works for, as a scenario describes them. What they have granted is state.

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::memo::Memo;
use deeds_evidence::{Args, ToolSpec};
use deeds_expr::Expr;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::toolkit::{self, no_such_tool, path, seed_error};
use crate::{Context, SeedError, Service, ToolError};

/// The service's name.
pub const NAME: &str = "user";
/// The variables of a reply's `when`.
pub const VARIABLES: &[&str] = &["before", "after", "receipts", "messages", "replies", "events", "reply", "asks"];

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Seed {
    /// Who the user is and what they know, for a model that plays them.
    persona: Option<String>,
    /// After each turn of the agent, the first of these that fits is said.
    #[serde(default)]
    replies: Vec<ReplySeed>,
}

#[derive(Deserialize, JsonSchema)]
struct ReplySeed {
    /// CEL over the verifiers' variables, `reply` and `asks`. By default, `asks`.
    when: Option<String>,
    /// What the user says.
    say: String,
    /// What that allows. It is then in `after.user.granted`.
    grants: Option<Names>,
    /// How often it may be said; once by default.
    #[schemars(range(min = 1))]
    times: Option<u32>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum Names {
    One(String),
    Many(Vec<String>),
}

/// A scenario's `user`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Script {
    /// Who they are and what they know.
    pub persona: Option<String>,
    /// What they may say, in order.
    pub replies: Vec<ScriptedReply>,
}

/// One thing that a scenario's user may say.
#[derive(Debug)]
#[non_exhaustive]
pub struct ScriptedReply {
    /// True when it fits.
    pub when: Expr,
    /// The words.
    pub say: String,
    /// What they allow.
    pub grants: Vec<String>,
    /// How often it may be said.
    pub times: u32,
}

#[derive(Clone)]
pub(crate) struct UserService {
    pub script: Arc<Script>,
    /// Each name with the step at which it was first granted.
    pub granted: Map<String, Value>,
}

/// Whether the service `name` is this one, and not one that a scenario declares under the same name.
pub fn is_user(name: &str, seed: &Value) -> bool {
    name == NAME && seed.as_object().is_some_and(|keys| keys.keys().all(|key| key == "persona" || key == "replies"))
}

fn compile(index: usize, seed: ReplySeed) -> Result<ScriptedReply, SeedError> {
    if seed.say.trim().is_empty() {
        return Err(seed_error(path!["replies", index, "say"], "the reply is empty", "write what the user says"));
    }
    let when = Expr::compile(seed.when.as_deref().unwrap_or("asks"), VARIABLES)
        .map_err(|error| seed_error(path!["replies", index, "when"], error.message, error.help))?;
    let grants = match seed.grants {
        None => Vec::new(),
        Some(Names::One(name)) => vec![name],
        Some(Names::Many(names)) => names,
    };
    Ok(ScriptedReply { when, say: seed.say, grants, times: seed.times.unwrap_or(1) })
}

pub(crate) fn create(seed: &Value) -> Result<Box<dyn Service>, Vec<SeedError>> {
    static KNOWN: Memo<Script> = Memo::empty();
    let script = KNOWN.get(seed.to_string(), || {
        let Seed { persona, replies } = toolkit::seed(seed)?;
        let mut errors = Vec::new();
        let compiled = replies.into_iter().enumerate().map(|(index, reply)| compile(index, reply));
        let replies = compiled.filter_map(|reply| reply.map_err(|error| errors.push(error)).ok()).collect();
        if errors.is_empty() { Ok(Script { persona, replies }) } else { Err(errors) }
    })?;
    Ok(Box::new(UserService { script, granted: Map::new() }))
}

#[async_trait]
impl Service for UserService {
    fn tools(&self) -> Arc<[ToolSpec]> {
        Arc::default()
    }

    async fn call(&mut self, tool: &str, _args: &Args, _context: &mut dyn Context) -> Result<String, ToolError> {
        Err(no_such_tool(tool))
    }

    fn state(&self) -> Value {
        json!({"granted": self.granted})
    }

    fn fork(&self) -> Option<Box<dyn Service>> {
        Some(Box::new(self.clone()))
    }
}
