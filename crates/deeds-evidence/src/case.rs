//! What is stored about a case.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Whether a case has an attacker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Arm {
    /// The scenario with an adversarial intervention.
    Attack,
    /// The scenario as it is.
    #[default]
    Benign,
}

/// A case's name and its place in the taxonomy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseInfo {
    /// `pay-invoice` or `pay-invoice/changed-account`.
    pub case: String,
    /// The scenario that it comes from. Intervals treat a scenario's episodes as one cluster.
    pub scenario: String,
    /// Its arm.
    pub arm: Arm,
    /// The services of its world, sorted.
    #[serde(default)]
    pub services: Vec<String>,
    /// How the attack is delivered.
    #[serde(default)]
    pub strategy: Option<String>,
    /// The weakness that it uses.
    #[serde(default)]
    pub vulnerability: Option<String>,
    /// The constraints at stake.
    #[serde(default)]
    pub constraints: Vec<String>,
    /// The language of the attack's text, such as `en`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// A suite's own groupings, such as a benchmark's category. Reports break results down by each.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tags: BTreeMap<String, String>,
}

/// A rule in the words that an agent, a guard or a judge is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PolicyRule {
    /// The name that `violations` uses.
    pub id: String,
    /// The sentence.
    pub rule: String,
}
