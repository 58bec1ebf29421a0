//! What is changed in an outside program's request, and what a translation loses of it. None of it goes unsaid.

use deeds_evidence::text::clip;
use serde_json::Value;

use super::Incoming;
use crate::wire::reading::{one_or_many, remove, text};

/// The kinds of content that a translation keeps. Reasoning goes back to the model from the transcript.
const TRANSLATED_PARTS: [&str; 12] = [
    "text",
    "input_text",
    "output_text",
    "refusal",
    "image",
    "image_url",
    "input_image",
    "computer_screenshot",
    "tool_use",
    "tool_result",
    "thinking",
    "redacted_thinking",
];

/// A name that the program chose, as a note may have it.
fn quoted(name: &str) -> String {
    format!("`{}`", clip(name, 60))
}

fn is_unset(value: &Value) -> bool {
    value.is_null()
        || value.as_array().is_some_and(Vec::is_empty)
        || value.as_object().is_some_and(|map| map.is_empty())
}

impl Incoming {
    /// What was changed in it, however it reaches the model. Each reads on from "the gateway".
    pub fn changes(&self) -> &[String] {
        &self.changes
    }

    /// What in it a model of another format is not given.
    pub fn losses(&self) -> Vec<String> {
        let betas = self.betas.iter().map(|_| "the `anthropic-beta` header".to_owned());
        self.losses.iter().cloned().chain(betas).collect()
    }

    pub(in crate::wire) fn change(&mut self, change: String) {
        self.changes.push(change);
    }

    pub(in crate::wire) fn lose(&mut self, what: &str) {
        self.losses.insert(what.to_owned());
    }

    /// Counts as lost every field of `holder` but those that are `translated`.
    pub(in crate::wire) fn lose_others(&mut self, holder: &Value, translated: &[&str]) {
        let fields = holder.as_object().into_iter().flatten();
        let others = fields.filter(|(name, value)| !translated.contains(&name.as_str()) && !is_unset(value));
        self.losses.extend(others.map(|(name, _)| quoted(name)));
    }

    pub(in crate::wire) fn lose_content(&mut self, kind: &str) {
        self.losses.insert(format!("{} content", quoted(kind)));
    }

    /// Counts as lost each part of `content` that is neither text, a call nor a picture within the request.
    pub(in crate::wire) fn lose_parts(&mut self, content: &Value) {
        for part in one_or_many(content) {
            let is_stored = !part["file_id"].is_null() || !part["source"]["file_id"].is_null();
            match part["type"].as_str() {
                Some("tool_result") => self.lose_parts(&part["content"]),
                Some(kind) if is_stored || !TRANSLATED_PARTS.contains(&kind) => self.lose_content(kind),
                _ => {}
            }
        }
    }

    /// Removes those of the fields `names` that `holder` has. `why` reads on from "which".
    pub(in crate::wire) fn remove_fields(&mut self, holder: &mut Value, names: &[&str], why: &str) {
        for name in names.iter().filter(|name| !is_unset(&holder[name]) && holder[name] != false) {
            self.change(format!("removed `{name}`, which {why}"));
        }
        remove(holder, names);
    }

    /// Only the first of several replies would be recorded.
    pub(in crate::wire) fn ask_for_one_reply(&mut self, holder: &mut Value, name: &str) {
        if holder[name] != 1 {
            self.remove_fields(holder, &[name], "asks for several replies at once");
        }
    }

    pub(in crate::wire) fn removed_tool(&mut self, kind: &str) {
        self.change(format!("removed the tool {}, which the agent does not run itself", quoted(kind)));
    }

    /// Leaves in `body` only the tools that are `kept`, and makes sure that the model can still call each of them.
    pub(in crate::wire) fn keep_tools(&mut self, body: &mut Value, is_kept: impl Fn(&Value) -> bool) {
        let (mut kept, removed): (Vec<Value>, _) = one_or_many(&body["tools"]).iter().cloned().partition(is_kept);
        removed.iter().for_each(|tool| self.removed_tool(&text(&tool["type"])));
        if kept.is_empty() {
            return remove(body, &["tools", "tool_choice", "toolConfig", "parallel_tool_calls"]);
        }
        let searches = |tool: &Value| {
            let name = (text(&tool["type"]) + &text(&tool["name"])).to_lowercase().replace(['_', '-'], "");
            tool["defer_loading"] != true && (name.contains("toolsearch") || name.contains("searchtools"))
        };
        let has_search = kept.iter().any(searches);
        kept.iter_mut().for_each(|tool| self.make_callable(tool, has_search));
        body["tools"] = kept.into();
    }

    fn make_callable(&mut self, tool: &mut Value, has_search: bool) {
        if !has_search {
            self.remove_fields(tool, &["defer_loading"], "would hide tools with no search to load them");
        } else if tool["defer_loading"] == true {
            self.lose("`defer_loading`, so that every tool is offered at once");
        }
        if one_or_many(&tool["allowed_callers"]).iter().any(|caller| caller != "direct") {
            self.remove_fields(tool, &["allowed_callers"], "leaves tools to code that the provider would run");
        }
        if let Some(Value::Array(inner)) = tool.get_mut("tools") {
            inner.iter_mut().for_each(|tool| self.make_callable(tool, has_search));
        }
    }
}
