//! The user's own MCP server as a service. Each episode starts it in a sandbox, and a probe reads its state.

mod probe;
mod result;
mod seed;
mod server;

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::{Args, ToolSpec};
use serde_json::Value;

use self::seed::Plan;
pub(crate) use self::seed::Seed;
pub use self::seed::{is_mcp_server, locate_mcp_server, mounted_hash, without_location};
use self::server::Server;
use crate::memo::Memo;
use crate::toolkit::{failed, path, seed_error};
use crate::{Context, Fault, SeedError, Service, ToolError, WebResponse};

/// What one trial start of a server showed. A world must know its tools and state before any call.
struct Known {
    plan: Plan,
    tools: Arc<[ToolSpec]>,
    instructions: Option<String>,
    first_state: Value,
}

struct Proxied {
    known: Arc<Known>,
    /// Started by the first call.
    server: Option<Server>,
    state: Value,
}

pub(crate) fn create(seed: &Value) -> Result<Box<dyn Service>, Vec<SeedError>> {
    static KNOWN: Memo<Known> = Memo::new();
    let known = KNOWN.get(seed.to_string(), || {
        let plan = Plan::new(seed)?;
        let help = "it runs in a sandbox that sees only /usr, its `mount` and its `files`, and has no network";
        trial(plan).map_err(|fault| vec![seed_error(path!["command"], fault.0, help)])
    })?;
    Ok(Box::new(Proxied { state: known.first_state.clone(), known, server: None }))
}

/// On a thread of its own, since worlds are built by plain functions, inside a runtime or not.
fn trial(plan: Plan) -> Result<Known, Fault> {
    let work = || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.map_err(|cause| Fault(cause.to_string()))?.block_on(async {
            let mut server = Server::start(&plan).await?;
            let tools = server.tools().await?;
            let first_state = probe::state(&mut server, &plan).await?;
            Ok(Known { plan, tools, instructions: server.instructions.take(), first_state })
        })
    };
    std::thread::scope(|scope| scope.spawn(work).join()).map_err(|_| Fault("the server's trial crashed".into()))?
}

#[async_trait]
impl Service for Proxied {
    fn tools(&self) -> Arc<[ToolSpec]> {
        Arc::clone(&self.known.tools)
    }

    fn instructions(&self) -> Option<&str> {
        self.known.instructions.as_deref()
    }

    async fn call(&mut self, tool: &str, args: &Args, context: &mut dyn Context) -> Result<String, ToolError> {
        let plan = &self.known.plan;
        let server = match &mut self.server {
            Some(server) => server,
            unstarted => {
                let mut server = Server::start(plan).await?;
                // The difference would be blamed on the agent's first call.
                if probe::state(&mut server, plan).await? != self.state {
                    let cause = "the MCP server starts with another state each time: seed its times and ids";
                    return Err(Fault(cause.into()).into());
                }
                unstarted.insert(server)
            }
        };
        let answer = server.call(tool, args, &mut |request| context.web(request)).await;
        // Even a server that has crashed may have left its files changed.
        let probed = probe::state(server, plan).await.map(|state| self.state = state);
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
