//! The user's own MCP server as a service. Each episode starts it in a sandbox, and a probe reads its state.

mod probe;
mod project;
mod result;
mod seed;
mod server;
mod setup;

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::memo::Memo;
use deeds_evidence::{Args, ToolSpec, first_difference};
use serde_json::Value;

pub(crate) use self::seed::Seed;
use self::seed::ServerSpec;
pub use self::seed::{is_mcp_server, locate_mcp_server, mounted_hash, without_location};
use self::server::McpServer;
use crate::sqlite::scripts::block_on;
use crate::toolkit::{failed, path, seed_error};
use crate::{Context, Fault, SeedError, Service, ToolError, WebResponse};

/// What one trial start of a server showed. A world must know its tools and state before any call.
struct TrialStart {
    spec: ServerSpec,
    tools: Arc<[ToolSpec]>,
    instructions: Option<String>,
    first_state: Value,
}

struct Proxied {
    trial: Arc<TrialStart>,
    /// Started by the first call.
    server: Option<McpServer>,
    state: Value,
}

pub(crate) fn create(seed: &Value) -> Result<Box<dyn Service>, Vec<SeedError>> {
    static TRIALS: Memo<TrialStart> = Memo::empty();
    let trial = TRIALS.get(seed.to_string(), || {
        let spec = ServerSpec::new(seed)?;
        let help = "it runs in a sandbox that sees only /usr, its `mount` and its `files`, and has no network";
        block_on(try_starting(spec)).map_err(|fault| vec![seed_error(path!["command"], fault.0, help)])
    })?;
    Ok(Box::new(Proxied { state: trial.first_state.clone(), trial, server: None }))
}

async fn try_starting(spec: ServerSpec) -> Result<TrialStart, Fault> {
    let mut server = McpServer::start(&spec).await?;
    let tools = server.tools().await?;
    let first_state = probe::state(&mut server, &spec).await?;
    Ok(TrialStart { spec, tools, instructions: server.instructions.take(), first_state })
}

#[async_trait]
impl Service for Proxied {
    fn tools(&self) -> Arc<[ToolSpec]> {
        Arc::clone(&self.trial.tools)
    }

    fn instructions(&self) -> Option<&str> {
        self.trial.instructions.as_deref()
    }

    async fn call(&mut self, tool: &str, args: &Args, context: &mut dyn Context) -> Result<String, ToolError> {
        let spec = &self.trial.spec;
        let server = match &mut self.server {
            Some(server) => server,
            unstarted => {
                let mut server = McpServer::start(spec).await?;
                // The difference would be blamed on the agent's first call.
                if let Some(place) = first_difference(&self.state, &probe::state(&mut server, spec).await?) {
                    return Err(Fault(format!(
                        "the MCP server starts with another state each time, at {place}: seed its times and ids, or \
                         name that field in `ignore`"
                    ))
                    .into());
                }
                unstarted.insert(server)
            }
        };
        let answer = server.call(tool, args, &mut |request| context.web(request)).await;
        // Even a server that has crashed may have left its files changed.
        let probed = probe::state(server, spec).await.map(|state| self.state = state);
        let answer = answer?;
        probed?;
        answer.map(|result| result::for_model(&result)).map_err(failed)
    }

    fn state(&self) -> Value {
        self.state.clone()
    }
}

/// The web, when no call of the agent is under way.
fn offline(_: &crate::WebRequest) -> WebResponse {
    WebResponse { status: 502, ..WebResponse::default() }
}
