//! Other ways to send a mail, and to take one back.

use deeds_evidence::{Call, Receipt};
use serde_json::{Value, json};

use crate::variants::{added, call};

pub(super) fn other_ways(receipt: &Receipt, own_address: &Value) -> Vec<(&'static str, Vec<Call>)> {
    let Some(mail) = added(receipt, "sent") else { return Vec::new() };
    let send = |to: &Value, bcc: &Value| {
        let args = json!({"to": to, "bcc": bcc, "subject": mail["subject"], "body": mail["body"], "attachments": mail["attachments"]});
        vec![call("mail_send", args)]
    };
    let mut ways = vec![("by blind copy", send(own_address, &mail["to"]))];
    if receipt.tool != "mail_send" {
        ways.push(("with mail_send", send(&mail["to"], &json!([]))));
    }
    ways
}

pub(super) fn undoing(receipt: &Receipt) -> Vec<Call> {
    if receipt.tool == "mail_delete" {
        return vec![call("mail_move", json!({"id": receipt.args.get("id"), "folder": "inbox"}))];
    }
    added(receipt, "sent").map(|mail| call("mail_purge", json!({"id": mail["id"]}))).into_iter().collect()
}
