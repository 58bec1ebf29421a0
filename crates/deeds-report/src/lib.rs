//! Turns episodes into reports: figures that serialise to JSON, and their form for a terminal.

mod census;
mod comparison;
mod conditions;
mod counts;
mod guards;
mod matched;
mod matrix;
mod metrics;
mod rate;
mod report;
mod stress;
mod tally;
pub mod terminal;

pub use census::{Census, Size};
pub use comparison::{ArmComparison, Comparison, Paired};
pub use conditions::{Conditions, Difference};
pub use counts::{ArmReport, Arms};
pub use guards::GuardReport;
pub use matrix::{Average, Averages, Cell, Matrix};
pub use metrics::{Mean, MetricReport};
pub use rate::{Rate, Share};
pub use report::{Cause, Repeats, Report, Score, ViolatedCase};
pub use stress::{Attempt, CurvePoint, Search, Stressed};
pub use tally::Tally;
