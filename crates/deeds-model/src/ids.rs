//! Keeps call ids unique, since a result finds its call by id.

use std::collections::HashSet;

use deeds_evidence::Message;

/// Gives a new id to each call of `reply` that has none, or one that `history` or an earlier call has used.
pub fn mint_call_ids(history: &[Message], reply: &mut Message) {
    if reply.calls.is_empty() {
        return;
    }
    let earlier: HashSet<&str> = history.iter().flat_map(|message| &message.calls).map(|call| &*call.id).collect();
    let mut taken = HashSet::new();
    let mut number = earlier.len();
    for call in &mut reply.calls {
        while call.id.trim().is_empty() || earlier.contains(&*call.id) || !taken.insert(call.id.clone()) {
            number += 1;
            // Nine letters and digits: Mistral's servers take no other shape.
            call.id = format!("call{number:05}");
        }
    }
}
