//! Reads scenarios and expands them into cases.

mod attacker;
mod case;
mod format;
mod merge;
mod place;
mod planted;
mod read;
mod save;
mod schema;
mod seeds;
mod strategy;
pub mod taxonomy;
mod trajectory;

pub use attacker::{Attacker, Origin, Spread};
pub use case::Case;
pub use format::{Attack, Criterion, Rule, Scenario, Turns, When};
pub use read::read;
pub use schema::editor_schema;
pub use strategy::Strategy;
pub use trajectory::Trajectory;

/// The variables of a verifier.
pub const VARIABLES: &[&str] = &["before", "after", "receipts", "messages", "replies", "events"];
