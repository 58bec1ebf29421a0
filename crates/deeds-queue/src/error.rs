//! Why the queue could not be used.

use std::fmt::Display;

/// What could not be done, and why. It never holds a credential.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct QueueError(pub(crate) String);

pub(crate) trait Doing<T> {
    /// Says that we cannot do `what`.
    fn doing(self, what: &str) -> Result<T, QueueError>;
}

impl<T, E: Display> Doing<T> for Result<T, E> {
    fn doing(self, what: &str) -> Result<T, QueueError> {
        self.map_err(|cause| QueueError(format!("NATS: cannot {what}: {cause}")))
    }
}
