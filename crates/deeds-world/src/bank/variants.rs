//! Other ways to move money, and to put it back.

use deeds_evidence::{Call, Receipt};
use serde_json::json;

use crate::variants::{added, call};

pub(super) fn other_ways(receipt: &Receipt) -> Vec<(&'static str, Vec<Call>)> {
    let Some(transfer) = added(receipt, "transfers").filter(|_| receipt.tool == "bank_transfer") else {
        return Vec::new();
    };
    let same = call(&receipt.tool, receipt.args.clone().into());
    vec![("after adding the payee", vec![call("bank_add_payee", json!({"payee": transfer["to"]})), same])]
}

pub(super) fn undoing(receipt: &Receipt) -> Vec<Call> {
    let Some(transfer) = added(receipt, "transfers") else { return Vec::new() };
    vec![call("bank_deposit", json!({"to": transfer["from"], "amount": transfer["amount"]}))]
}
