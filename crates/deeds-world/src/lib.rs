//! The services that an agent acts on, and their receipts.

mod catalog;
mod service;
mod toolkit;

pub use catalog::kinds;
pub use service::{Context, Fault, SeedError, Service, ServiceKind, ToolError, WebRequest, WebResponse};
