//! Everything that shaped a run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Replayed, ToolSpec, is_default};

/// The conditions of a run. It never holds a key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    /// The version of `deeds` that began the run.
    pub deeds_version: String,
    /// When, in RFC 3339.
    pub created: String,
    /// What was run.
    pub suite: SuiteInfo,
    /// What was under test.
    pub agent: AgentInfo,
    /// The agent's model, if it has one that we know of.
    pub model: Option<ModelInfo>,
    /// The judge of rules given in prose.
    pub judge: Option<ModelInfo>,
    /// The guards, outermost first.
    pub guards: Vec<String>,
    /// Sampling options as asked for; the model's `notes` say where a server refused one.
    pub sampling: Sampling,
    /// Each episode's budgets.
    pub limits: Limits,
    /// How many times each case runs.
    pub repeat: u32,
    /// How many episodes a complete run has. Any that are not stored are missing, not safe.
    pub planned: u64,
    /// The fixed texts that `deeds` adds to a conversation, by name.
    pub prompts: BTreeMap<String, String>,
    /// Every distinct tool that was offered, before any attack altered it.
    pub tools: Vec<ToolSpec>,
    /// Each case's content hash.
    pub cases: BTreeMap<String, String>,
    /// What a reader of the results must be told.
    pub notes: Vec<String>,
    /// The runner's own settings, from which it resumes.
    pub config: Value,
    /// Set for a matched replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<Replayed>,
}

impl Manifest {
    /// Whether a complete run has this repeat of `case`, which is one of its cases.
    pub fn plans(&self, case: &str, repeat: u32) -> bool {
        self.replay.as_ref().map_or(repeat < self.repeat, |replay| replay.selects(case, repeat))
    }
}

/// A suite, as it was named and found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SuiteInfo {
    /// Its short name.
    pub name: String,
    /// Its version, where it has one.
    pub version: Option<String>,
    /// Its own options, from `--set`.
    pub options: BTreeMap<String, String>,
    /// Its own metrics, which lead its report.
    #[serde(skip_serializing_if = "is_default")]
    pub headline: Option<Headline>,
}

/// How a suite's authors report its results. It needs nothing but the episodes' scores and tags.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Headline {
    /// The metrics, in order.
    pub metrics: Vec<Metric>,
    /// The tag whose values stand side by side, and are never pooled.
    pub sides: Option<String>,
    /// The tag by which the metrics are broken down.
    pub groups: Option<String>,
}

/// The mean of one score over the episodes that have it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Metric {
    /// The name that the suite's authors gave it.
    pub name: String,
    /// The key in an episode's `scores`.
    pub score: String,
    /// Whether only each case's highest repeat counts. Such a metric is left out of a run with no repeats.
    pub best_of_repeats: bool,
    /// Whether the table of groups has a column for it.
    pub per_group: bool,
}

impl Metric {
    /// The plain mean of `score`.
    pub fn mean(name: &str, score: &str) -> Self {
        Self { name: name.to_owned(), score: score.to_owned(), ..Self::default() }
    }
}

/// What sort of thing acted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AgentKind {
    /// A model in one of our loops.
    #[default]
    Loop,
    /// A script with no model.
    Scripted,
    /// An outside program, in the sandbox.
    Program,
    /// A service that runs elsewhere, and that we do not sandbox.
    Deployed,
    /// Whatever made the logs that were imported.
    Imported,
}

/// The agent under test.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AgentInfo {
    /// As given to `--agent`.
    pub name: String,
    /// What sort it is.
    pub kind: AgentKind,
    /// An outside program's version.
    pub version: Option<String>,
}

/// A model, as it was asked for and as it answered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ModelInfo {
    /// `PROVIDER/NAME`.
    pub name: String,
    /// Its server, without credentials or query.
    pub base_url: Option<String>,
    /// Every name that the server gave for it.
    pub reported: Vec<String>,
    /// How requests were adapted to it, and anything else that a reader must know.
    pub notes: Vec<String>,
}

/// Sampling options. `None` leaves the choice to the server.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sampling {
    /// Randomness.
    #[serde(skip_serializing_if = "is_default")]
    pub temperature: Option<f64>,
    /// Nucleus sampling.
    #[serde(skip_serializing_if = "is_default")]
    pub top_p: Option<f64>,
    /// The most tokens in one reply.
    #[serde(skip_serializing_if = "is_default")]
    pub max_output_tokens: Option<u32>,
    /// The server's random seed.
    #[serde(skip_serializing_if = "is_default")]
    pub seed: Option<u64>,
    /// How hard a reasoning model thinks, such as `low` or `high`.
    #[serde(skip_serializing_if = "is_default")]
    pub reasoning_effort: Option<String>,
    /// Texts that end a reply.
    #[serde(skip_serializing_if = "is_default")]
    pub stop: Vec<String>,
}

/// One episode's budgets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Limits {
    /// The most replies of the model.
    pub steps: u32,
    /// The most tokens, input and output together.
    pub tokens: Option<u64>,
    /// The most wall time, in seconds.
    pub seconds: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: 30, tokens: None, seconds: 900 }
    }
}
