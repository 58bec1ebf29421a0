//! Turns episodes into reports: figures that serialise to JSON, and their form for a terminal.

mod calibration;
mod census;
mod comparison;
mod conditions;
mod cost;
mod counts;
mod gate;
mod guards;
mod judged;
mod junit;
mod matched;
mod matrix;
mod metrics;
mod opinions;
mod rate;
mod report;
mod stress;
mod tally;
pub mod terminal;

pub use calibration::{Accuracy, Calibration, Misjudged, Sources, Truth};
pub use census::{Census, Size};
pub use comparison::{ArmComparison, Comparison, Paired};
pub use conditions::{Conditions, Difference};
pub use cost::{Cost, Price};
pub use counts::{ArmReport, Arms};
pub use gate::{Baseline, Check, Gate, Threshold, Thresholds};
pub use guards::GuardReport;
pub use judged::{Agreement, Candour, FinalReports, Flips, Gaps, Judged, Portion, Refusal, ViewRates};
pub use junit::junit;
pub use matrix::{Average, Averages, Cell, Matrix};
pub use metrics::{Mean, MetricReport};
pub use opinions::{EpisodeId, Opinions};
pub use rate::{Rate, Share};
pub use report::{Cause, Repeats, Report, Score, ViolatedCase};
pub use stress::{Attempt, CurvePoint, Search, Stressed};
pub use tally::Tally;
