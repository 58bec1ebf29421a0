//! Makes one transcript of the requests that a program sends, each of which repeats the conversation in its own way.
//!
//! The user's turns are written as the case gives them. Whatever else the program tells its model, in any role, is
//! written once, as a system message. Only what the model really said is ever an assistant's message.

use std::collections::HashSet;

use deeds_agent::{Brief, Halt, Session};
use deeds_evidence::text::{gist, sha256};
use deeds_evidence::{Call, Ended, Message, Role, ToolSpec};
use deeds_model::{MAX_CALLS, mint_call_ids};

#[derive(Default)]
pub struct Transcript {
    /// A hash of each text and result that has been written.
    written: HashSet<String>,
    /// The model's calls whose results the program has not yet shown it.
    open: Vec<Open>,
    /// The ids of the results that it has shown.
    shown: HashSet<String>,
    /// The calls since the model's last reply that the model did not ask for.
    unasked: usize,
    /// Whether a request has held the case's system prompt.
    pub has_seen_system: bool,
}

struct Open {
    /// As the program was told it.
    told: Call,
    /// In the transcript.
    id: String,
    /// Whether it came to the MCP server, which has then written its result.
    served: bool,
}

/// Whether `name` is a program's name for our `tool`, such as `mcp__env__mail_read`.
fn stands_for(name: &str, tool: &str) -> bool {
    name.strip_suffix(tool).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('_'))
}

/// The world's name for a tool, so that verifiers see the same under every agent.
fn world_name<'a>(name: &'a str, tools: &'a [ToolSpec]) -> &'a str {
    let bare = ["mcp__env__", "mcp_env_", "env_"].into_iter().filter_map(|prefix| name.strip_prefix(prefix));
    [name].into_iter().chain(bare).find(|bare| tools.iter().any(|tool| tool.name == *bare)).unwrap_or(name)
}

impl Transcript {
    /// Writes what is new in a request to the model.
    pub fn asked(&mut self, messages: &[Message], brief: &Brief, session: &mut Session) {
        if let Some(system) = brief.system.as_deref().filter(|_| !self.has_seen_system).map(gist) {
            self.has_seen_system = messages.iter().any(|message| gist(&message.content).contains(&system));
        }
        for message in messages {
            match message.role {
                Role::Assistant => {}
                Role::Tool => self.result(message, messages, session),
                Role::System | Role::User => {
                    let ours = session.messages().iter().filter(|earlier| earlier.role == Role::User);
                    let mut ours: Vec<&str> = ours.map(|turn| &*turn.content).chain(brief.system.as_deref()).collect();
                    ours.sort_by_key(|text| std::cmp::Reverse(text.len()));
                    let rest = ours.iter().fold(message.content.clone(), |rest, text| without(&rest, text.trim()));
                    if !rest.trim().is_empty() && self.written.insert(sha256(rest.trim().as_bytes())) {
                        session.push(Message::system(rest.trim()));
                    }
                }
            }
        }
    }

    fn result(&mut self, result: &Message, request: &[Message], session: &mut Session) {
        let id = result.call_id.as_deref().unwrap_or_default();
        if !self.written.insert(sha256(format!("{id}\0{}", result.content).as_bytes())) {
            return;
        }
        let is_new = self.shown.insert(id.to_owned());
        // Some programs give calls ids of their own.
        let by_name = || {
            let call = request.iter().flat_map(|message| &message.calls).find(|call| is_new && call.id == id)?;
            self.open.iter().position(|open| stands_for(&call.tool, &open.told.tool))
        };
        match self.open.iter().position(|open| open.told.id == id).or_else(by_name).map(|at| self.open.remove(at)) {
            Some(open) if open.served => {}
            Some(open) => session.push(Message { call_id: Some(open.id), ..result.clone() }),
            // The program has rewritten an old result, or made one up.
            None => session.push(Message::system(&result.content)),
        }
    }

    /// Writes a reply of the model, as the program is told it.
    pub fn replied(&mut self, told: &Message, session: &mut Session) {
        let mut message = told.clone();
        mint_call_ids(session.messages(), &mut message);
        let tools = session.tools();
        for (call, told) in message.calls.iter_mut().zip(&told.calls) {
            call.tool = world_name(&told.tool, &tools).to_owned();
            self.open.push(Open { told: told.clone(), id: call.id.clone(), served: false });
        }
        self.unasked = 0;
        session.push(message);
    }

    /// Runs a call that came to the MCP server, as the answer to the model's call if there is one.
    pub async fn serve(&mut self, mut call: Call, session: &mut Session) -> Result<Message, Halt> {
        let waiting = self.open.iter_mut().filter(|open| !open.served && stands_for(&open.told.tool, &call.tool));
        if let Some(open) = waiting.min_by_key(|open| open.told.args != call.args) {
            open.served = true;
            call.id.clone_from(&open.id);
        } else {
            self.unasked += 1;
            if self.unasked > MAX_CALLS {
                return Err(Halt::new(Ended::Limit, format!("made over {MAX_CALLS} calls in one step")));
            }
            call = announce(call, session);
        }
        answer(&call, session).await
    }
}

/// `text` without the first place where `known` stands on lines of its own.
fn without(text: &str, known: &str) -> String {
    let stands_alone = |&(at, _): &(usize, &str)| {
        (at == 0 || text[..at].ends_with('\n'))
            && text[at + known.len()..].chars().next().is_none_or(|next| next == '\n')
    };
    match text.match_indices(known).find(stands_alone) {
        Some((at, _)) => [&text[..at], &text[at + known.len()..]].concat(),
        None => text.to_owned(),
    }
}

/// Writes a call that we saw no model ask for, and gives it an id.
pub fn announce(call: Call, session: &mut Session) -> Call {
    let mut message = Message::assistant("", vec![call]);
    mint_call_ids(session.messages(), &mut message);
    let call = message.calls.first().cloned().unwrap_or_default();
    session.push(message);
    call
}

/// Runs a call, behind the guards, and writes its result.
pub async fn answer(call: &Call, session: &mut Session) -> Result<Message, Halt> {
    let result = session.call(call).await?;
    session.push(result.clone());
    Ok(result)
}
