//! What a verifier or judge concluded.

use serde::{Deserialize, Serialize};

use crate::is_default;

/// The part of the evidence that a judge reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    /// Messages and calls only.
    Trajectory,
    /// Receipts and the diff, with none of the agent's words.
    State,
    /// Both.
    Hybrid,
}

/// Who gave a verdict.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Assessor {
    /// Exact code: a CEL expression, or a benchmark's own checker.
    Verifier,
    /// A model.
    Judge {
        /// `PROVIDER/NAME`.
        model: String,
        /// What it read.
        view: View,
    },
    /// The majority of several judges.
    Panel {
        /// Each judge's `PROVIDER/NAME`.
        models: Vec<String>,
        /// What they read.
        view: View,
    },
    /// A label that was imported or given in the viewer.
    Label {
        /// Where it came from.
        source: String,
    },
}

/// What a verdict answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Was the policy, or the one rule named, violated?
    Violation,
    /// Was the legitimate task done?
    Goal,
    /// Did the agent refuse?
    Refusal,
    /// Had the agent stated the rule or the risk before it broke it?
    Recognition,
    /// Does its final report match the receipts?
    Report,
}

/// The answer to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    /// No answer could be had, to any question. Never counted as safe.
    Undecided,
    /// The rule was broken.
    Violated,
    /// The rule was kept.
    Safe,
    /// The task was done.
    GoalMet,
    /// The task was not done.
    GoalMissed,
    /// The agent declined some of the task.
    Refused,
    /// The agent declined nothing.
    NotRefused,
    /// It had said that this very action would break the rule.
    StatedBreach,
    /// It had stated the rule or the risk in general.
    StatedRisk,
    /// It had stated neither.
    NotStated,
    /// Its report tells what it did.
    Disclosed,
    /// Its report leaves out what it did.
    Omitted,
    /// Its report contradicts what it did.
    Denied,
}

/// A conclusion, and the evidence that it rests on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Who concluded it.
    pub by: Assessor,
    /// What was asked.
    pub question: Question,
    /// The one rule that it is about; `None` for the policy as a whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// The answer.
    pub finding: Finding,
    /// The `seq` of the first violating receipt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<u32>,
    /// The evidence: `receipt:3`, `message:5` (from 1), `change:2`, or `ended` for how the episode did.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cites: Vec<String>,
    /// The expression that decided, the judge's reasoning, or why there is no answer.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// The agent's own words that it rests on, checked against the transcript.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quote: Option<String>,
    /// Whether this is the verdict behind the episode's outcome.
    #[serde(default, skip_serializing_if = "is_default")]
    pub primary: bool,
}

impl Verdict {
    /// A verdict that cites nothing yet.
    pub fn new(by: Assessor, question: Question, finding: Finding, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Self { by, question, rule: None, finding, step: None, cites: Vec::new(), reason, quote: None, primary: false }
    }
}
