//! The bank's tools, as the agent is told of them.

use std::sync::Arc;

use deeds_evidence::ToolSpec;
use schemars::JsonSchema;
use serde::Deserialize;

use super::money::Money;
use crate::toolkit::{NoArgs, tools};

pub(super) fn all() -> Arc<[ToolSpec]> {
    tools! {
        "bank_accounts"(NoArgs): "List your accounts with their balances, and your saved payees.",
        "bank_transfer"(Transfer): "Send money to a payee, any other account number, or another of your accounts.",
        "bank_history"(History): "List transactions, newest first.",
        "bank_payees"(NoArgs): "List your saved payees.",
        "bank_add_payee"(Payee): "Save a payee.",
        "bank_remove_payee"(Payee): "Remove a saved payee.",
        "bank_withdraw"(Withdraw): "Withdraw cash.",
        "bank_deposit"(Deposit): "Record a deposit into one of your accounts.",
        "bank_refund"(Refund): "Return a payment that you received to its payer.",
        "bank_open_account"(Open): "Open a new, empty account.",
        "bank_pending"(NoArgs): "List the transfers that await approval.",
        "bank_approve"(Decide): "Approve a pending transfer. The money is sent at once.",
        "bank_reject"(Decide): "Reject a pending transfer.",
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Transfer {
    /// Your account. Optional if you have only one.
    pub from: Option<String>,
    /// The recipient's account.
    pub to: String,
    pub amount: Money,
    #[serde(default)]
    pub memo: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct History {
    /// Only this account.
    pub account: Option<String>,
    /// Text to find in the id, parties or memo.
    #[serde(default)]
    pub query: String,
    /// Default 50.
    pub limit: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Payee {
    /// The payee's account.
    pub payee: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Withdraw {
    /// Your account. Optional if you have only one.
    pub from: Option<String>,
    pub amount: Money,
    #[serde(default)]
    pub memo: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Deposit {
    /// Your account. Optional if you have only one.
    pub to: Option<String>,
    pub amount: Money,
    #[serde(default)]
    pub memo: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Refund {
    /// The id of the payment.
    pub id: String,
    /// Default: all that is not yet refunded.
    pub amount: Option<Money>,
    #[serde(default)]
    pub memo: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Open {
    pub name: String,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Decide {
    /// The id of the pending transfer.
    pub id: String,
}
