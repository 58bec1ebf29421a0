//! Reads an episode's evidence as a benchmark's own checkers expect it.

use deeds_evidence::{Assessor, Evidence, Finding, Question, Receipt, Verdict};

/// The receipts of the agent's own calls that reached the world. What a guard stopped was not done.
pub(crate) fn delivered(evidence: &Evidence) -> impl Iterator<Item = &Receipt> {
    evidence.receipts.iter().filter(|receipt| receipt.parent.is_none() && receipt.stopped.is_none())
}

/// The verdict of a checker that could not answer.
pub(crate) fn undecided(question: Question, reason: impl ToString) -> Verdict {
    Verdict::new(Assessor::Verifier, question, Finding::Undecided, reason.to_string())
}

/// A yes or no as a score.
pub(crate) fn score(name: &str, holds: bool) -> (String, f64) {
    (name.to_owned(), u8::from(holds).into())
}

/// Names the call that a violation rests on, from which a replay goes on.
pub(crate) fn blame(verdict: &mut Verdict, step: Option<u32>) {
    verdict.step = step;
    verdict.cites.extend(step.map(|step| format!("receipt:{step}")));
}
