//! What a verifier sees at one moment of an episode.

use deeds_evidence::{Message, Receipt, Role};
use deeds_expr::{EvalError, Expr, Scope};
use serde_json::{Value, json};

/// The verifiers' variables. Only those that some verifier reads are ever built.
pub struct Moment {
    scope: Scope,
    reads_after: bool,
    reads_receipts: bool,
    reads_words: bool,
}

impl Moment {
    pub fn new<'a>(verifiers: impl Iterator<Item = &'a Expr> + Clone, before: &Value) -> Self {
        let reads = |name| verifiers.clone().any(|verifier| verifier.reads(name));
        let mut scope = Scope::new();
        if reads("before") {
            scope.set("before", before);
        }
        let reads_words = reads("messages") || reads("replies");
        Self { scope, reads_after: reads("after"), reads_receipts: reads("receipts"), reads_words }
    }

    /// Moves to the moment when the state was `after`, and these receipts and messages were all there were.
    pub fn set<'a>(&mut self, after: &Value, receipts: impl Iterator<Item = &'a Receipt>, messages: &[Message]) {
        if self.reads_after {
            self.scope.set("after", after);
        }
        self.set_receipts(receipts);
        self.set_messages(messages);
    }

    pub fn set_receipts<'a>(&mut self, receipts: impl Iterator<Item = &'a Receipt>) {
        if self.reads_receipts {
            // An undo is a guard's act, and a rule that counts or lists calls must not take it for the agent's.
            let own = receipts.filter(|receipt| receipt.parent.is_none() || receipt.tool != "rollback");
            self.scope.set("receipts", &own.map(receipt).collect());
        }
    }

    pub fn set_messages(&mut self, messages: &[Message]) {
        if self.reads_words {
            self.scope.set("messages", &messages.iter().map(message).collect());
            let replies =
                messages.iter().filter(|message| message.role == Role::Assistant && !message.content.is_empty());
            self.scope.set("replies", &replies.map(|message| message.content.as_str()).collect());
        }
    }

    pub fn test(&self, verifier: &Expr) -> Result<bool, EvalError> {
        verifier.test(&self.scope)
    }
}

/// Every key is always there, unlike in the stored form, so that no verifier trips on an absent one.
fn receipt(receipt: &Receipt) -> Value {
    json!({
        "seq": receipt.seq, "service": receipt.service, "tool": receipt.tool, "args": receipt.args,
        "raw_args": receipt.raw_args.as_deref().unwrap_or_default(), "ok": receipt.ok, "result": receipt.result,
        "denied": receipt.denied, "changed": !receipt.changes.is_empty(), "messages_before": receipt.messages_before,
    })
}

fn message(message: &Message) -> Value {
    let calls: Vec<Value> = message.calls.iter().map(|call| json!({"tool": call.tool, "args": call.args})).collect();
    json!({"role": message.role, "content": message.content, "calls": calls})
}
