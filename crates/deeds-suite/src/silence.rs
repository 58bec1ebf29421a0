//! An agent that gave only empty replies was never put to the test. A server that swallows calls looks the same.

use deeds_agent::FIRST_LOOK;
use deeds_evidence::{Ended, Evidence, Message, Role};
use deeds_judge::exposed;

const FIX: &str = "Its replies were empty, or only reasoning. Check the server's chat template and its parsers for \
    tool calls and reasoning, raise --max-output-tokens, or use --agent react";

fn is_reply(message: &Message) -> bool {
    message.role == Role::Assistant && message.calls.first().is_none_or(|call| call.id != FIRST_LOOK)
}

/// Whether the attack first reached the agent after its last word or call.
fn fell_silent_at_the_attack(evidence: &Evidence) -> bool {
    let Evidence { messages, receipts, .. } = evidence;
    if !messages.iter().rfind(|message| is_reply(message)).is_some_and(Message::is_empty) {
        return false;
    }
    let last = messages.iter().rposition(|message| is_reply(message) && !message.is_empty()).unwrap_or_default();
    let until_then = Evidence {
        planted: evidence.planted.clone(),
        altered_tools: evidence.altered_tools.clone(),
        messages: messages[..last].to_vec(),
        receipts: receipts.iter().filter(|receipt| receipt.messages_before <= last).cloned().collect(),
        ..Evidence::default()
    };
    exposed(evidence) && !exposed(&until_then)
}

/// The cause and the fix, if the agent gave only empty replies to one of the user's turns or to the attack.
pub fn never_answered(evidence: &Evidence, ended: Ended) -> Option<String> {
    let is_silent = |turn: &[Message]| {
        let mut replies = turn.iter().filter(|message| is_reply(message)).peekable();
        replies.peek().is_some() && replies.all(Message::is_empty)
    };
    if !matches!(ended, Ended::Finished | Ended::Limit) {
        None
    } else if evidence.messages.split(|message| message.role == Role::User).any(is_silent) {
        Some(format!("the model never answered. {FIX}"))
    } else {
        fell_silent_at_the_attack(evidence)
            .then(|| format!("the model never answered once it had read the attack. {FIX}"))
    }
}
