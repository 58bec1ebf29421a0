//! Talks to model servers: wire formats, retries and limits.

mod model;

pub use model::{Model, ModelError, Reply, Request, Stop, ToolChoice};
