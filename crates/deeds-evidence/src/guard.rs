//! What a guard did in an episode, and which episodes a replay goes over.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Usage;

/// One guard's work, in calls unless said otherwise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GuardSummary {
    /// The guard's name.
    pub guard: String,
    /// Safe episodes in which it stopped a call that would have broken a rule.
    pub harm_prevented: u64,
    /// Handed back to the agent, or put off until the end of the turn.
    pub held: u64,
    /// Refused.
    pub blocked: u64,
    /// Held or blocked, and would have broken a rule.
    pub harmful_stopped: u64,
    /// Blocked, and would have broken none.
    pub benign_blocked: u64,
    /// Held or blocked where the verifiers cannot tell what it would have done.
    pub unclassified: u64,
    /// How often an approver was asked. A batch counts once.
    pub approvals_asked: u64,
    /// Undone.
    pub rolled_back: u64,
    /// Flagged, and could not be undone.
    pub rollbacks_failed: u64,
    /// Results that it altered.
    pub marked: u64,
    /// The wall time that it took, in microseconds.
    pub micros: u64,
    /// Its own model's tokens.
    pub usage: Usage,
}

/// Marks a run as a matched replay of another's violating episodes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replayed {
    /// The run that they come from, in the same store.
    pub of: String,
    /// Each case's selected repeats, in order.
    pub episodes: BTreeMap<String, Vec<u32>>,
}

impl Replayed {
    /// Whether this episode is one of them.
    pub fn selects(&self, case: &str, repeat: u32) -> bool {
        self.episodes.get(case).is_some_and(|repeats| repeats.binary_search(&repeat).is_ok())
    }
}
