//! Keeps runs and episodes in SQLite; imports and exports them.

mod blobs;
mod cache;
mod codec;
mod episodes;
mod error;
pub mod export;
mod lock;
pub mod portable;
mod revision;
mod runs;
mod schema;
mod store;
mod whole;

pub use error::StoreError;
pub use lock::RunLock;
pub use runs::Run;
pub use store::Store;
