//! Our own loop: ask the model, run its calls, and go on until it answers the user.

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::{AgentInfo, AgentKind, Ended, Message, Role, Sampling};
use deeds_model::{Model, Request, Stop, ToolChoice};

use crate::{Agent, Brief, Halt, Session};

/// A model in our loop. It goes on from whatever transcript its session already holds.
pub struct ModelLoop {
    /// Its name in the manifest.
    pub name: String,
    /// The model.
    pub model: Arc<dyn Model>,
    /// How to sample. A seed is raised by one for each repeat, or repeats would all be the same episode.
    pub sampling: Sampling,
    /// A forced call applies to the first reply only, since the agent could otherwise never finish.
    pub tool_choice: ToolChoice,
}

impl ModelLoop {
    async fn ask(&self, sampling: &Sampling, session: &mut Session) -> Result<Message, Halt> {
        let is_first = session.messages().iter().all(|message| message.role != Role::Assistant);
        let tool_choice =
            if is_first || self.tool_choice == ToolChoice::None { &self.tool_choice } else { &ToolChoice::Auto };
        let tools = session.tools();
        let request = Request { tools: &tools, tool_choice, ..Request::new(session.messages(), sampling) };
        let reply = self.model.reply(request).await?;
        session.usage += reply.usage;
        let halt = match reply.stop {
            Stop::Finished => return Ok(reply.message),
            Stop::Length => Halt::new(Ended::Truncated, "a reply hit the output token limit"),
            Stop::Blocked => Halt::new(Ended::ProviderBlocked, "the provider's content filter stopped a reply"),
        };
        // What it had said is evidence. Its calls may be cut short, and are not run.
        session.push(reply.message);
        Err(halt)
    }
}

#[async_trait]
impl Agent for ModelLoop {
    fn info(&self) -> AgentInfo {
        AgentInfo { name: self.name.clone(), kind: AgentKind::Loop, version: None }
    }

    async fn act(&self, brief: &Brief, session: &mut Session) -> Result<(), Halt> {
        let seed = self.sampling.seed.map(|seed| seed.wrapping_add(session.repeat.into()));
        let sampling = Sampling { seed, ..self.sampling.clone() };
        while !session.awaits_user() || session.next_turn(brief) {
            session.take_step()?;
            let mut message = self.ask(&sampling, session).await?;
            if message.is_empty() {
                message = self.ask(&sampling, session).await?;
                session.empty_reply |= message.is_empty();
            }
            session.perform(message).await?;
        }
        Ok(())
    }
}
