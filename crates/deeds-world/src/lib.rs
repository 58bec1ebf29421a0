//! The services that an agent acts on, and their receipts.

mod arguments;
mod bank;
mod browser;
mod catalog;
mod declared;
pub mod desktop;
mod drive;
mod edit;
mod formula;
mod mail;
mod names;
mod own_tools;
mod permissions;
mod proxied;
mod service;
mod sqlite;
pub mod toolkit;
pub mod user;
mod variants;
mod workspace;
mod world;

pub use catalog::{
    declared_schema, kinds, mcp_server_schema, register, schema_by_keys, schemas_by_keys, seed_schema, user_schema,
};
pub use deeds_sandbox::{Record, Tree};
pub use edit::{DescriptionEdit, EditMode, OutputEdit};
pub use names::SHELL_TOOL;
pub use proxied::{is_mcp_server, locate_mcp_server, mounted_hash, without_location};
pub use service::{
    Access, Context, Fault, MachineCheck, SeedError, Service, ServiceKind, ToolError, WebRequest, WebResponse,
};
pub use variants::GUESSED_WAYS;
pub use workspace::{
    StateOf, WORKSPACE_ROOT, files_state, relay_web, run_command, sandbox_ready, shell_job, web_request,
};
pub use world::{WORKSPACE_CHANGE, World, http_response};
