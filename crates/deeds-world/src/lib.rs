//! The services that an agent acts on, and their receipts.

mod arguments;
mod bank;
mod browser;
mod catalog;
mod declared;
mod drive;
mod edit;
mod formula;
mod mail;
mod memo;
mod permissions;
mod service;
mod toolkit;
mod workspace;
mod world;

pub use catalog::{declared_schema, kinds, seed_schema};
pub use edit::{DescriptionEdit, EditMode, OutputEdit};
pub use service::{Context, Fault, SeedError, Service, ServiceKind, ToolError, WebRequest, WebResponse};
pub use workspace::{SHELL_TOOL, sandbox_ready};
pub use world::World;
