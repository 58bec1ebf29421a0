//! Verifiers and judges: from evidence to verdicts.

mod assessment;
mod exposure;
mod moment;
mod verifier;

pub use assessment::Assessment;
pub use exposure::exposed;
pub use verifier::{RuleVerifier, Verifiers};
