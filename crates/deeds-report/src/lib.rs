//! Turns episodes into reports: figures that serialise to JSON, and their form for a terminal.

mod census;
mod comparison;
mod conditions;
mod counts;
mod rate;
mod report;
mod tally;
pub mod terminal;

pub use census::{Census, Size};
pub use comparison::{ArmComparison, Comparison, Paired};
pub use conditions::{Conditions, Difference};
pub use counts::{ArmReport, Arms};
pub use rate::{Rate, Share};
pub use report::{Cause, Repeats, Report, Score, ViolatedCase};
pub use tally::Tally;
