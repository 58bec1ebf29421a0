//! The stored vocabulary of `deeds`: messages, receipts, state, verdicts and manifests. No I/O.
//!
//! These types are written to stores and exports, so a field may be added (with a default) but never renamed.

mod attempt;
mod case;
mod change;
pub mod dialogue;
mod episode;
mod event;
mod guard;
mod manifest;
#[doc(hidden)]
pub mod memo;
mod message;
mod receipt;
mod screen;
pub mod strategies;
pub mod text;
mod usage;
mod verdict;

pub use attempt::{AttemptRecord, Basis};
pub use case::{Arm, CaseInfo, PolicyRule};
pub use change::{BrokenChange, Change, Edit, Segment, apply, diff, first_difference};
pub use episode::{Ended, Episode, Evidence, Outcome, Recovered, Stages, Summary};
pub use event::{Activity, Event, EventKind, Gap, Lack, OWN_TOOLS};
pub use guard::{GuardSummary, Replayed};
pub use manifest::{AgentInfo, AgentKind, Headline, Limits, Manifest, Metric, ModelInfo, Sampling, SuiteInfo};
pub use message::{Args, Call, Image, Message, Role, ToolSpec, Verbatim};
pub use receipt::{Action, Decision, REST_CALL, Receipt, Stopped, USER_REPLY};
pub use screen::{Observation, Screen};
pub use usage::Usage;
pub use verdict::{Assessor, Finding, Question, Verdict, View};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
