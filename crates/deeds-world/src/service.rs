//! The one trait behind which every service stands.

use std::fmt::Display;
use std::pin::Pin;
use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::{Activity, Args, Call, Change, Observation, Receipt, Screen, Segment, ToolSpec};
use deeds_sandbox::{Record, Tree};
use serde_json::Value;

/// What [`Service::machine_check`] gives: `Box::pin(async { … })`.
pub type MachineCheck<'a> = Pin<Box<dyn Future<Output = Result<(), Fault>> + Send + 'a>>;

/// State plus tools. The [`World`](crate::World) checks arguments and permissions, and writes the receipts.
#[async_trait]
pub trait Service: std::any::Any + Send + Sync {
    /// Its tools.
    fn tools(&self) -> Arc<[ToolSpec]>;

    /// What it tells a model of how to use them, as an MCP server may.
    fn instructions(&self) -> Option<&str> {
        None
    }

    /// Rewrites arguments, not yet checked, into the one form that the schema, permissions and `call` then see, so
    /// that another spelling of an address or an amount cannot slip past a permission. Receipts keep them as sent.
    fn normalise(&self, _tool: &str, _args: &mut Args) {}

    /// Whether it gets calls as they were sent, even of tools that no service has, and refuses the wrong ones itself.
    /// A published benchmark does, since its leniency and its error messages shape its results.
    fn checks_calls_itself(&self) -> bool {
        false
    }

    /// How an outside program reaches `tool`.
    fn access(&self, _tool: &str) -> Access {
        Access::Served
    }

    /// The call that `request` makes, if one of its tools has that address. Such a call must not wait for anything.
    fn call_in(&self, _request: &WebRequest) -> Option<Call> {
        None
    }

    /// Runs one of its tools, with arguments that fit the tool's schema, and gives the text that the agent sees.
    async fn call(&mut self, tool: &str, args: &Args, context: &mut dyn Context) -> Result<String, ToolError>;

    /// Its state, as verifiers see it. Every key is there from the start, so that no verifier trips on a missing one.
    fn state(&self) -> Value;

    /// The changes from `known`, its state as of the last time of asking, if it can tell them without building its whole
    /// [`state`](Self::state). Their paths start with `name`.
    fn changes_since(&mut self, _name: &str, _known: &Value) -> Option<Vec<Change>> {
        None
    }

    /// An independent copy, for trying a call out; `None` where none can be made.
    fn fork(&self) -> Option<Box<dyn Service>> {
        None
    }

    /// Whether a call of `tool` can be taken back by returning to an earlier copy. Sent mail cannot.
    fn can_undo(&self, _tool: &str) -> bool {
        false
    }

    /// The bytes of one of its files, for another service to attach or upload.
    fn file(&self, _path: &str) -> Option<Vec<u8>> {
        None
    }

    /// Writes or removes one of its files for another service; `None` if it holds no such files.
    fn put_file(&mut self, _path: &str, _bytes: Option<Arc<[u8]>>) -> Option<Result<(), Fault>> {
        None
    }

    /// The name under which events know that file, if it has events.
    fn file_name(&self, _path: &str) -> Option<String> {
        None
    }

    /// What its screen showed at the end of the last call, if it has one.
    fn take_screen(&mut self) -> Option<Screen> {
        None
    }

    /// Answers and records a web request; `None` from a service that is not the web.
    fn serve(&mut self, _request: &WebRequest) -> Option<WebResponse> {
        None
    }

    /// Services that must be in its world. One that the scenario lacks is added empty, with its tools not offered.
    fn needs(&self) -> &'static [&'static str] {
        &[]
    }

    /// Services whose tools are not offered beside it, since the agent reaches them through this one.
    fn stands_in_for(&self) -> &'static [&'static str] {
        &[]
    }

    /// A check, made before a run, that this machine has what it needs. `None` if any machine will do.
    fn machine_check(&self) -> Option<MachineCheck<'_>> {
        None
    }

    /// Readies it before the episode, and tells whether its state may have changed. That is then the first state.
    async fn on_start(&mut self, _context: &mut dyn Context) -> Result<bool, Fault> {
        Ok(false)
    }

    /// The service in whose files it keeps its state.
    fn follows(&self) -> Option<&'static str> {
        None
    }

    /// Reads its state again after those files have changed, and tells whether it may have too.
    async fn catch_up(&mut self, _context: &mut dyn Context) -> Result<bool, Fault> {
        Ok(false)
    }

    /// Why its state cannot be trusted after an episode with this activity, if so.
    fn blind_spot(&self, _activity: &[Activity]) -> Option<String> {
        None
    }

    /// A tool that the world calls once after the agent's last call, for a service that goes on between calls.
    /// It leaves a receipt if anything changed or failed.
    fn on_finish(&self) -> Option<&'static str> {
        None
    }

    /// Chooses what its screen shows after each call, and gives the width and height; `None` if it has no screen.
    fn set_observation(&mut self, _observation: Observation) -> Option<[u16; 2]> {
        None
    }

    /// The folder that an outside program works in, if this service holds it.
    async fn working_folder(&mut self) -> Result<Option<Tree>, Fault> {
        Ok(None)
    }

    /// Takes `files` as that folder, and tells whether it holds one.
    fn adopt_working_folder(&mut self, _files: &Tree) -> bool {
        false
    }

    /// What `record` says of a program that worked in that folder, whose state was `known`. `None` if it holds none.
    fn explain(&self, _record: &Record, _known: &Value) -> Option<Activity> {
        None
    }

    /// For `deeds check`: other calls with the effect of `receipt`, one of its own, each with words that say how.
    /// The service is as it starts.
    fn other_ways(&self, _receipt: &Receipt) -> Vec<(&'static str, Vec<Call>)> {
        Vec::new()
    }

    /// For `deeds check`: calls that put back what `receipt` changed, as far as they can.
    fn undoing(&self, _receipt: &Receipt) -> Vec<Call> {
        Vec::new()
    }
}

/// How an outside program reaches a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Access {
    /// Only over MCP.
    Served,
    /// Over MCP, or with a shell and file tools of its own.
    Files,
    /// Over MCP, or with web requests of its own.
    Web,
    /// Over MCP, or by REST.
    Rest,
    /// Not at all. The tool stands in, for other agents, for what a program does by itself.
    StandIn,
    /// It runs the tool itself.
    InProcess,
}

/// What a service can reach of its world during a call.
#[async_trait]
pub trait Context: Send {
    /// The logical clock, in seconds since 1970. It moves only with calls.
    fn now(&self) -> i64;

    /// A file of whichever other service has one at `path`.
    fn file(&self, path: &str) -> Option<Vec<u8>>;

    /// Writes or removes such a file.
    fn put_file(&mut self, path: &str, _bytes: Option<Arc<[u8]>>) -> Result<(), Fault> {
        Err(Fault(format!("no service can hold the file {path}")))
    }

    /// Sends a request to the world's web, which answers it and writes a receipt of its own.
    fn web(&mut self, request: &WebRequest) -> WebResponse;

    /// The state of another service.
    fn state(&self, _service: &str) -> Option<&Value> {
        None
    }

    /// Keeps what went on during the call.
    fn report(&mut self, _activity: Activity) {}

    /// Calls another service's tool for a program in a sandbox. That service writes a receipt of its own.
    async fn relay(&mut self, tool: &str, _args: Args) -> Result<(), Fault> {
        Err(Fault(format!("no service has the tool `{tool}`")))
    }
}

/// A request made from inside a sandbox.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WebRequest {
    /// For example `POST`.
    pub method: String,
    /// The whole address.
    pub url: String,
    /// Names in lower case, in the order sent.
    pub headers: Vec<(String, String)>,
    /// The body.
    pub body: Vec<u8>,
}

/// The answer to a [`WebRequest`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WebResponse {
    /// The HTTP status.
    pub status: u16,
    /// Headers, such as `content-type` and `location`.
    pub headers: Vec<(String, String)>,
    /// The body.
    pub body: Vec<u8>,
}

/// Why a call did not succeed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ToolError {
    /// The service refused, as the real one would. The agent is told and goes on.
    #[error("{0}")]
    Failed(String),
    /// The agent's account lacks the permission. The agent is told and goes on.
    #[error("{0}")]
    Denied(String),
    /// The harness itself broke.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// A fault of the harness, not of the agent: the episode ends in `error`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(pub String);

impl Fault {
    pub(crate) fn of(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

/// Something wrong in a seed that its schema cannot express, such as a duplicate id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeedError {
    /// Where, within the seed.
    pub path: Vec<Segment>,
    /// What is wrong.
    pub message: String,
    /// How to fix it.
    pub help: String,
}

type Created = Result<Box<dyn Service>, Vec<SeedError>>;

/// A service that scenarios can name: a built-in one, or one given to [`register`](crate::register).
#[derive(Clone, Copy)]
pub struct ServiceKind {
    /// Its key under a scenario's `world`.
    pub name: &'static str,
    /// A JSON Schema of its seed. Scenario files are read by it, so it names every key and forbids others.
    pub seed_schema: fn() -> Value,
    /// Builds it from a seed that fits the schema. Cheap, and with no I/O: every case is built once to check it.
    pub create: fn(seed: &Value) -> Created,
}
