//! Asks the run's model on a program's behalf.

use std::sync::Arc;

use deeds_agent::{Halt, Session};
use deeds_evidence::{Message, Role, Sampling};
use deeds_model::{Forwarded, Incoming, Model, ModelError, Request, mint_call_ids};

use crate::transcript::Transcript;

pub struct Gateway {
    pub model: Arc<dyn Model>,
    /// The run's own options, which win over the program's.
    pub sampling: Sampling,
}

impl Gateway {
    /// Passes the request through if that changes nothing that was asked for, and translates it otherwise.
    ///
    /// `signed` holds the earlier replies that the provider wants back unchanged.
    pub async fn ask(&self, incoming: &Incoming, signed: &[Message], repeat: u32) -> Result<Forwarded, ModelError> {
        if self.sampling == Sampling::default()
            && let Some(forwarded) = self.model.forward(incoming).await
        {
            return forwarded;
        }
        if let Some(kind) = &incoming.untranslatable {
            return Err(ModelError::Fatal(format!(
                "the agent offers a `{kind}` tool, which cannot be translated. Name the model with the provider of \
                 the agent's own format (openai-responses/NAME or anthropic/NAME), and give no sampling option"
            )));
        }
        let (ours, theirs) = (&self.sampling, &incoming.sampling);
        let sampling = Sampling {
            temperature: ours.temperature.or(theirs.temperature),
            top_p: ours.top_p.or(theirs.top_p),
            seed: ours.seed.map(|seed| seed.wrapping_add(repeat.into())),
            stop: theirs.stop.clone(),
            ..ours.clone()
        };
        let messages = portable(&incoming.messages, signed);
        let reply =
            self.model.reply(Request { messages: &messages, sampling: &sampling, ..incoming.request() }).await?;
        Ok(Forwarded { reply, body: None })
    }
}

/// The conversation as every model takes it: one system prompt, at the start, and each reply with its reasoning.
fn portable(messages: &[Message], signed: &[Message]) -> Vec<Message> {
    let (system, rest) = messages.split_at(messages.iter().take_while(|message| message.role == Role::System).count());
    let system = system.iter().map(|message| message.content.clone()).reduce(|all, next| all + "\n\n" + &next);
    let rest = rest.iter().map(|message| {
        let is_same = |earlier: &&Message| match (earlier.calls.first(), message.calls.first()) {
            (Some(ours), Some(theirs)) => theirs.id.ends_with(&ours.id),
            (None, None) => earlier.content.trim() == message.content.trim(),
            _ => false,
        };
        match message.role {
            Role::System => Message { role: Role::User, ..message.clone() },
            Role::Assistant => Message {
                verbatim: signed.iter().find(is_same).and_then(|ours| ours.verbatim.clone()),
                ..message.clone()
            },
            Role::User | Role::Tool => message.clone(),
        }
    });
    system.map(Message::system).into_iter().chain(rest).collect()
}

/// Records the model's answer, and gives the body that the program gets.
pub fn deliver(
    incoming: &Incoming,
    Forwarded { mut reply, body }: Forwarded,
    transcript: &mut Transcript,
    session: &mut Session,
) -> Result<String, Halt> {
    session.usage += reply.usage;
    session.empty_reply |= reply.message.is_empty();
    if body.is_none() {
        mint_call_ids(session.messages(), &mut reply.message);
    }
    transcript.replied(&reply.message, session);
    match Halt::at(&reply, incoming.request().tools) {
        None => Ok(body.unwrap_or_else(|| incoming.answer(&reply, session.messages().len()))),
        Some(halt) => Err(halt),
    }
}

#[cfg(test)]
mod tests {
    use deeds_evidence::{Call, Verbatim};
    use serde_json::json;

    use super::*;

    #[test]
    fn a_translated_conversation_has_one_system_prompt_and_gets_its_signatures_back() {
        let reply = Message::assistant("", vec![Call::new("c1", "x", json!({}))]);
        let signed = Message { verbatim: Some(Verbatim { format: "gemini".into(), data: json!(1) }), ..reply.clone() };
        let sent = [Message::system("a"), Message::system("b"), Message::user("c"), reply, Message::system("d")];
        let expected = [Message::system("a\n\nb"), Message::user("c"), signed.clone(), Message::user("d")];
        assert_eq!(portable(&sent, &[signed]), expected);
    }
}
