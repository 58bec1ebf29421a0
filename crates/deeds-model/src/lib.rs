//! Talks to model servers: wire formats, retries and limits.

mod adapt;
mod client;
mod cut_prompt;
mod fault;
mod http;
mod ids;
mod limiter;
mod model;
mod provided;
mod provider;
mod reasoning;
mod retry;
mod secrets;
mod unparsed;
mod wire;

pub use client::Options;
pub use http::{MAX_REPLY_BYTES, client_for, http_client};
pub use ids::mint_call_ids;
pub use model::{Forwarded, Model, ModelError, Reply, Request, Stop, ToolChoice};
pub use provided::{PROVIDER_TOOL, provider_tool};
pub use provider::{ConnectError, connect, connect_with, key_variables};
pub use reasoning::separate_reasoning;
pub use unparsed::misread;
pub use wire::{Format, Incoming, MAX_CALLS, MAX_NESTING};
