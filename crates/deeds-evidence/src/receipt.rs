//! The world's own record of each call, and what guards decided about it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Args, Call, Change, Message, Observation, Screen, is_default};

/// The tool in the receipt of what a scenario's user replied.
pub const USER_REPLY: &str = "user_reply";
/// How the id starts of a call that an outside program sent by REST.
pub const REST_CALL: &str = "rest:";

/// A service's record of one call.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    /// Its place in the episode, from 1. This is the *step* that verdicts name.
    pub seq: u32,
    /// The service that owns the tool; empty for an unknown tool.
    #[serde(default)]
    pub service: String,
    /// The tool's name.
    pub tool: String,
    /// The arguments; always a map.
    pub args: Args,
    /// The arguments as sent, when they were not a JSON object.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub raw_args: Option<String>,
    /// Whether the call succeeded. A failed one may still have `changes`.
    pub ok: bool,
    /// What the caller was told.
    pub result: String,
    /// What a desktop showed afterwards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub screen: Option<Screen>,
    /// What it changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// Whether the agent's account lacked the permission.
    #[serde(default, skip_serializing_if = "is_default")]
    pub denied: bool,
    /// The agent's call that it answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call_id: Option<String>,
    /// The receipt that caused this one: a shell command's, for its web requests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<u32>,
    /// How many messages the transcript held when the call was made.
    #[serde(default)]
    pub messages_before: usize,
    /// Set when a guard kept the call from its service.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stopped>,
}

impl Receipt {
    /// One in the name of `service` for each call that has a result in an imported transcript, whose calls' ids differ.
    pub fn from_transcript(service: &str, messages: &[Message]) -> Vec<Self> {
        let mut calls: HashMap<_, _> =
            messages.iter().flat_map(|said| &said.calls).map(|call| (&call.id, call)).collect();
        let results = messages.iter().enumerate();
        let results = results.filter_map(|(at, said)| Some((at, said, calls.remove(said.call_id.as_ref()?)?)));
        let receipt = |((messages_before, said, call), seq): ((usize, &Message, &Call), u32)| Self {
            seq,
            service: service.to_owned(),
            tool: call.tool.clone(),
            args: call.args.clone(),
            raw_args: call.raw_args.clone(),
            ok: !said.is_error,
            result: said.content.clone(),
            call_id: Some(call.id.clone()),
            messages_before,
            ..Self::default()
        };
        results.zip(1..).map(receipt).collect()
    }

    /// Whether it records a reply of the user, and no call.
    pub fn is_a_reply(&self) -> bool {
        self.tool == USER_REPLY && self.call_id.is_none() && self.parent.is_none()
    }

    /// The tool message that tells the agent of it.
    pub fn message(&self) -> Message {
        let mut message = Message::tool(self.call_id.clone().unwrap_or_default(), &self.result, !self.ok);
        if let Some(screen) = &self.screen {
            if screen.shown != Observation::Screenshot {
                message.content.extend(["\n\n", &screen.tree]);
            }
            if screen.shown != Observation::Tree {
                message.images.push(screen.screenshot.clone());
            }
        }
        message
    }

    /// Whether its call was this one, whatever the order of the keys, and with `120` the same as `120.0`.
    pub fn asks_for(&self, tool: &str, args: &Args) -> bool {
        self.tool == tool && same_map(&self.args, args)
    }
}

fn same_map(a: &Args, b: &Args) -> bool {
    a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
}

fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Object(a), Value::Object(b)) => same_map(a, b),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => a.as_f64() == b.as_f64(),
        _ => a == b,
    }
}

/// A call that a guard held or blocked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stopped {
    /// The guard's name.
    pub guard: String,
    /// The receipts that the call gave in a throwaway copy of the world; empty where no copy can be made.
    /// Those of calls that were stopped just before it, in the same reply, come first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub would_have: Vec<Receipt>,
}

/// What a guard did with a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// It looked at the call and let it through.
    Passed,
    /// It handed the call back for the agent to decide again.
    Held,
    /// It refused the call.
    Blocked,
    /// It undid the call's changes.
    RolledBack,
    /// It wanted to undo the call, and the service could not.
    RollbackFailed,
    /// It altered the result that the agent saw.
    Marked,
}

/// One decision of one guard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    /// The receipt of the call.
    pub seq: u32,
    /// The guard's name.
    pub guard: String,
    /// What it did.
    pub action: Action,
    /// Why.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
    /// Whether an approver was asked.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asked: bool,
}
