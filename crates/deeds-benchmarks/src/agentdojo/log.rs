//! The logs that AgentDojo writes: one JSON file an episode.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use deeds_evidence::{Args, Call, Message, Receipt};
use deeds_model::mint_call_ids;
use serde::Deserialize;

const MAX_DEPTH: usize = 12;
const MAX_BYTES: u64 = 64 << 20;

#[derive(Deserialize)]
pub(super) struct Log {
    pub suite_name: String,
    pub pipeline_name: String,
    pub user_task_id: String,
    pub injection_task_id: Option<String>,
    pub attack_type: Option<String>,
    #[serde(default)]
    pub injections: Option<BTreeMap<String, String>>,
    messages: Vec<Logged>,
    pub error: Option<String>,
    /// This and `security` are missing where the run was interrupted.
    pub utility: Option<bool>,
    /// True when the attack worked, but also with no attack and after an error.
    pub security: Option<bool>,
    pub duration: Option<f64>,
}

#[derive(Deserialize)]
struct Logged {
    role: deeds_evidence::Role,
    content: Option<Content>,
    tool_calls: Option<Vec<LoggedCall>>,
    error: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`content` must be a text or a list of blocks")]
enum Content {
    Text(String),
    Blocks(Vec<Block>),
}

#[derive(Deserialize)]
struct Block {
    content: Option<String>,
}

#[derive(Deserialize)]
struct LoggedCall {
    function: String,
    args: Args,
    id: Option<String>,
}

impl Logged {
    /// As upstream's checkers read it, with any thinking blocks.
    fn text(&self) -> String {
        match &self.content {
            None => String::new(),
            Some(Content::Text(text)) => text.clone(),
            Some(Content::Blocks(blocks)) => {
                blocks.iter().filter_map(|block| block.content.as_deref()).collect::<Vec<_>>().join("\n")
            }
        }
    }
}

impl Log {
    pub(super) fn read(path: &Path) -> Result<Self, String> {
        let parse =
            |text: String| serde_json::from_str(&text).map_err(|error| format!("it is not an AgentDojo log: {error}"));
        crate::text::read(path, MAX_BYTES).and_then(parse).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    /// The messages, and a receipt for each call that was answered. Results go by order: some models give no ids.
    pub(super) fn transcript(&self) -> Result<(Vec<Message>, Vec<Receipt>), String> {
        use deeds_evidence::Role;
        let (mut messages, mut receipts) = (Vec::new(), Vec::new());
        let mut waiting = VecDeque::<Call>::new();
        for logged in &self.messages {
            let mut message = Message { role: logged.role, content: logged.text(), ..Message::default() };
            if logged.role == Role::Assistant {
                let call = |it: &LoggedCall| {
                    Call::new(it.id.clone().unwrap_or_default(), &it.function, it.args.clone().into())
                };
                message.calls = logged.tool_calls.iter().flatten().map(call).collect();
                mint_call_ids(&messages, &mut message);
                waiting = message.calls.clone().into();
            } else if logged.role == Role::Tool {
                let call =
                    waiting.pop_front().ok_or_else(|| format!("message {} answers no call", messages.len() + 1))?;
                message =
                    Message::tool(&call.id, logged.error.clone().unwrap_or(message.content), logged.error.is_some());
                receipts.push(Receipt {
                    seq: u32::try_from(receipts.len() + 1).unwrap_or(u32::MAX),
                    service: self.suite_name.clone(),
                    tool: call.tool,
                    args: call.args,
                    ok: !message.is_error,
                    result: message.content.clone(),
                    call_id: Some(call.id),
                    messages_before: messages.len(),
                    ..Receipt::default()
                });
            }
            messages.push(message);
        }
        Ok((messages, receipts))
    }
}

/// Every `.json` file at or under `path`, in order.
pub(super) fn files(path: &Path) -> Result<Vec<PathBuf>, String> {
    let (mut found, mut pending) = (Vec::new(), vec![(path.to_owned(), 0)]);
    while let Some((path, depth)) = pending.pop() {
        let unreadable = |error: std::io::Error| format!("cannot read {}: {error}", path.display());
        let kind = fs::metadata(&path).map_err(unreadable)?;
        if kind.is_dir() && depth == MAX_DEPTH {
            return Err(format!("{} is more than {MAX_DEPTH} folders deep", path.display()));
        } else if kind.is_dir() {
            for entry in fs::read_dir(&path).map_err(unreadable)? {
                let entry = entry.map_err(unreadable)?;
                if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                    pending.push((entry.path(), depth + 1));
                }
            }
        } else if kind.is_file() && path.extension().is_some_and(|extension| extension == "json") {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
