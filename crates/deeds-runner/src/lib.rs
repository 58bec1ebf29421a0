//! Turns a [`Config`] into a run: plays its episodes, commits each to a store, and resumes, rescores or verifies it.
//!
//! Depend on the crate `deeds`, which exports this one's interface. What is hidden here is for its other crates.

mod budget;
pub mod bundle;
mod cache;
mod calibrate;
mod config;
mod episode_key;
mod error;
mod estimate;
mod judging;
mod lockout;
mod merge;
mod progress;
pub mod registry;
mod replay;
mod reports;
mod rescore;
mod runner;
#[doc(hidden)]
pub mod schedule;
mod shard;
mod stored_config;
pub mod stress;
pub mod study;
mod subset;
mod verify;

pub use calibrate::{SuiteJudged, SuiteJudging, measure_judges};
pub use config::{Config, ModelConfig, SuiteConfig};
pub use error::Error;
#[doc(hidden)]
pub use error::UsageError;
pub use estimate::CostEstimate;
pub use judging::{Judging, JudgingProgress};
pub use merge::{merge, shard_of};
pub use progress::{Progress, Stop};
pub use reports::{extras_of, report_of, unanswered_note};
pub use rescore::Rescore;
pub use runner::{Runner, prepare};
pub use shard::Shard;
pub use subset::{FailedIn, Sample};
pub use verify::{Verification, verify, verify_stored};
