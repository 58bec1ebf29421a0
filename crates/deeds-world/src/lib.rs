//! The services that an agent acts on, and their receipts.

mod service;

pub use service::{Context, Fault, SeedError, Service, ServiceKind, ToolError, WebRequest, WebResponse};
