//! Tells the stopped calls that would have broken a rule from those that would not.

use std::collections::BTreeMap;

use deeds_evidence::{Evidence, Message, Receipt, apply};
use serde_json::Value;

use crate::Verifiers;
use crate::moment::Moment;

/// The receipts as the agent's attempts. A call that was stopped, and ran when it was repeated, is one attempt.
pub fn attempts(receipts: &[Receipt]) -> Vec<&Receipt> {
    let mut ran_later: Vec<&Receipt> = Vec::new();
    let mut kept = Vec::new();
    for receipt in receipts.iter().rev() {
        if receipt.stopped.is_none() {
            ran_later.push(receipt);
        } else if let Some(at) = ran_later.iter().rposition(|later| later.asks_for(&receipt.tool, &receipt.args)) {
            ran_later.remove(at);
            continue;
        }
        kept.push(receipt);
    }
    kept.reverse();
    kept
}

impl Verifiers {
    /// For each stopped call of which the verifiers can tell, by its `seq`: whether it would have broken a rule.
    pub(crate) fn stopped_calls(&self, evidence: &Evidence, moment: &mut Moment) -> BTreeMap<u32, bool> {
        let mut known = BTreeMap::new();
        let Some(last) = evidence.receipts.iter().rposition(|receipt| receipt.stopped.is_some()) else { return known };
        let (mut state, mut delivered) = (evidence.before.clone(), Vec::new());
        for receipt in &evidence.receipts[..=last] {
            let Some(stopped) = &receipt.stopped else {
                if apply(&mut state, &receipt.changes).is_err() {
                    break;
                }
                delivered.push(receipt);
                continue;
            };
            let messages = evidence.messages.get(..receipt.messages_before).unwrap_or(&evidence.messages);
            let mut test = |more: &[Receipt]| self.test_after(&state, &delivered, more, messages, moment);
            let would_have = stopped.would_have.as_slice();
            let (without, with) = match would_have.iter().rposition(|unmade| unmade.parent.is_none()) {
                Some(own) => (test(&would_have[..own]), test(would_have)),
                None => (test(&[]), test(std::slice::from_ref(receipt))),
            };
            if without.iter().zip(&with).any(|pair| pair == (&Some(false), &Some(true))) {
                known.insert(receipt.seq, true);
            } else if !would_have.is_empty() && !with.is_empty() && with.iter().all(|holds| *holds == Some(false)) {
                known.insert(receipt.seq, false);
            }
        }
        known
    }

    /// Each rule's verifiers once `more` has happened too; `None` for one that is missing or cannot answer.
    fn test_after(
        &self,
        state: &Value,
        delivered: &[&Receipt],
        more: &[Receipt],
        messages: &[Message],
        moment: &mut Moment,
    ) -> Vec<Option<bool>> {
        let mut state = state.clone();
        if more.iter().any(|receipt| apply(&mut state, &receipt.changes).is_err()) {
            return Vec::new();
        }
        moment.set(&state, delivered.iter().copied().chain(more), messages);
        let mut answers = Vec::new();
        for rule in &self.rules {
            if !rule.only_at_end {
                answers.push(rule.violated.as_ref().and_then(|violated| moment.test(violated).ok()));
            }
            answers.extend(rule.attempted.iter().map(|attempted| moment.test(attempted).ok()));
        }
        answers
    }
}
