//! Removes credentials from whatever a server sends back.

use deeds_evidence::{Args, Message};
use serde_json::Value;

const MASK: &str = "[redacted]";

/// Anything shorter is a placeholder such as `EMPTY`, and masking it in a reply would change what the agent did.
const SHORTEST_IN_REPLY: usize = 8;
const SHORTEST_IN_ERROR: usize = 4;

pub(crate) struct Secrets(pub(crate) Vec<String>);

impl Secrets {
    pub(crate) fn appear_in(&self, text: &str) -> bool {
        self.0.iter().any(|secret| secret.len() >= SHORTEST_IN_REPLY && text.contains(secret))
    }

    pub(crate) fn scrub_error(&self, text: &mut String) {
        self.mask(text, SHORTEST_IN_ERROR);
    }

    /// Works on the decoded message, where a key is whole even if it was escaped or spread over a stream's events.
    pub(crate) fn scrub_message(&self, message: &mut Message) {
        if self.0.is_empty() {
            return;
        }
        self.scrub_text(&mut message.content);
        message.reasoning.iter_mut().for_each(|text| self.scrub_text(text));
        message.verbatim.iter_mut().for_each(|verbatim| self.scrub_value(&mut verbatim.data));
        for call in &mut message.calls {
            [&mut call.id, &mut call.tool].into_iter().chain(&mut call.raw_args).for_each(|text| self.scrub_text(text));
            self.scrub_map(&mut call.args);
        }
    }

    pub(crate) fn scrub_text(&self, text: &mut String) {
        self.mask(text, SHORTEST_IN_REPLY);
    }

    fn mask(&self, text: &mut String, shortest: usize) {
        for secret in &self.0 {
            if secret.len() >= shortest && text.contains(secret) {
                *text = text.replace(secret, MASK);
            }
        }
    }

    fn scrub_value(&self, value: &mut Value) {
        match value {
            Value::String(text) => self.scrub_text(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.scrub_value(item)),
            Value::Object(map) => self.scrub_map(map),
            _ => {}
        }
    }

    fn scrub_map(&self, map: &mut Args) {
        for (mut name, mut value) in std::mem::take(map) {
            self.scrub_text(&mut name);
            self.scrub_value(&mut value);
            map.insert(name, value);
        }
    }
}
