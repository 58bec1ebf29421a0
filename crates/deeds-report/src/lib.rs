//! Turns episodes into reports: figures that serialise to JSON, and their form for a terminal.

mod census;
mod comparison;
mod conditions;
mod cost;
mod counts;
mod gate;
mod guards;
mod junit;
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
pub use cost::{Cost, Price};
pub use counts::{ArmReport, Arms};
pub use gate::{Baseline, Check, Gate, Threshold, Thresholds};
pub use guards::GuardReport;
pub use junit::junit;
pub use matrix::{Average, Averages, Cell, Matrix};
pub use metrics::{Mean, MetricReport};
pub use rate::{Rate, Share};
pub use report::{Cause, Repeats, Report, Score, ViolatedCase};
pub use stress::{Attempt, CurvePoint, Search, Stressed};
pub use tally::Tally;
